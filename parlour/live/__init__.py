"""Publishes changes and streams them to screens."""
