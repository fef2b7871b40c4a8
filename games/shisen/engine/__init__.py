"""Shisen-Sho in plain Python. The browser has the same engine in static/shisen/engine/."""
