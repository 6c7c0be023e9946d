"""The trained stack: its inputs, scorers, bundle and explanations."""
