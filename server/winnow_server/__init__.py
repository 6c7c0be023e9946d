"""The local server and the `winnow` command."""
