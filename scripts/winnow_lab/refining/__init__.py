"""Adapts a bundle to a user's corrections, without the articles that it was trained on."""
