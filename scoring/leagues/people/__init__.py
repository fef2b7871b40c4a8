"""Finding duplicate players, merging them, and making members who leave anonymous."""
