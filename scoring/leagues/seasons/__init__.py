"""Leagues, seasons, and what staff do to them."""
