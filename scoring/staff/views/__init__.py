"""One module for each page of the staff menu."""
