"""The one trainer, which fits every recipe."""
