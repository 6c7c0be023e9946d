"""The work of `winnow check`: inputs become items, which are judged on all cores and then reported."""
