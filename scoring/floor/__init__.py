"""The floor page and the wall display, which show every table at once."""
