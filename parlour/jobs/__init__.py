"""Background work that outlives a crash."""
