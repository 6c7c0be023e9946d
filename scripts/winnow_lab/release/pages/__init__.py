"""Fitting and scoring the page gate and the extractor on saved pages."""
