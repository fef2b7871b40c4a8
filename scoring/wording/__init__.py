"""Puts the engine's keys and refusals into words."""
