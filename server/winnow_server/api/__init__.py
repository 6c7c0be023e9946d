"""The HTTP API: its routes, and what all routes share."""
