"""Twenty-one in plain Python. Its twin for the browser is static/twentyone/engine.js."""
