"""Template tags for the staff pages."""
