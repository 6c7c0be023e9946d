"""Flags to and from files: one module for each format, and the merge that any import goes through."""
