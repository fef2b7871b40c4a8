"""Tables, their caps and their tablets."""
