"""From a page or a claim to the checks of that very claim."""
