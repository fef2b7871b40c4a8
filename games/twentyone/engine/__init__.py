"""Twenty-one in plain Python. The browser has the same engine in static/twentyone/engine.js."""
