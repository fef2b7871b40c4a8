"""What all API routes share: problem responses, paging, strict input and rate limits."""
