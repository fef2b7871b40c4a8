"""The whole room at a glance."""
