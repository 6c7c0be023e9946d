"""The linguistic features."""
