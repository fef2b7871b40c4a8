"""Matches and their ledger."""
