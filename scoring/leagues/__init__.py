"""Seasons, results, standings and ratings."""
