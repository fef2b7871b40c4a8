"""Shisen-Sho in plain Python. Its twin for the browser is static/shisen/engine/."""
