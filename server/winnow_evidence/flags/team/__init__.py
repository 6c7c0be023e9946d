"""A folder that something else keeps in step. Each desk writes its own file there, and merges the others'."""
