"""Timing Winnow through each of its interfaces, beside two simpler detectors."""
