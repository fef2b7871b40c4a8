"""A player's statistics and the club's records. Void matches are left out."""
