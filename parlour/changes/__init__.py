"""The log behind the change feed: what has changed, in an order that a reader can follow without gaps."""
