"""Who is who: near-duplicate names, merges, and members who leave."""
