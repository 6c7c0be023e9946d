"""The work of `winnow check`: answers for its inputs, written in the chosen form."""
