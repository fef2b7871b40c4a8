"""The change feed, by which an app keeps its copy in step."""
