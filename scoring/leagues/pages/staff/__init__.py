"""The pages of staff who run leagues."""
