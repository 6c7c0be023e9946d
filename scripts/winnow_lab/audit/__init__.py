"""Finds what makes a score too good to be true."""
