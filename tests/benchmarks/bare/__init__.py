"""The real site with one more route, the least that an authenticated write can be."""
