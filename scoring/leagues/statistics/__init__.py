"""What the results say of a player, and of the club. Void matches are left out."""
