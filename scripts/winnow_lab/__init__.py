"""Training, evaluation and the `winnow-lab` command."""
