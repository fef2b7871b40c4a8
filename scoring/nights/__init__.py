"""Stores club nights and their rounds, and starts their matches. `scoring.seating` draws the rounds."""
