"""The parlour itself: its name, clock and address."""
