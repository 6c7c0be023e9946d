"""A gate withholds a verdict, or a warning, from a text that the model would misjudge."""
