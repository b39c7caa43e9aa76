"""Handouts that look like the things that they are."""
