"""Who sits with whom on a club night."""
