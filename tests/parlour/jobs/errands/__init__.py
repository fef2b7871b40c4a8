"""An app with one job that tests can hold and release, and settings that install it."""
