"""From a feed or a file into the store."""
