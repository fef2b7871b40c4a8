"""Writing results: from played matches, from paper, and in batches."""
