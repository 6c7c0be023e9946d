"""The files that articles come in: tables, saved pages and texts."""
