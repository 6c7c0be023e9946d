"""From files, as people keep them, to labelled examples."""
