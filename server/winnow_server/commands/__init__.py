"""One module for each `winnow` command. Each imports what is slow inside its function."""
