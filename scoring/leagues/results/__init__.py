"""Results: from played matches, from paper, and in batches."""
