"""Days, rankings and streaks."""
