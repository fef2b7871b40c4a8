"""Serving, first-run set-up, health and backups."""
