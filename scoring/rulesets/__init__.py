"""Versioned house rules, and the presets."""
