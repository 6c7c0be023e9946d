"""One module for each `winnow-lab` command. Heavy imports wait inside it, so that --help is instant."""
