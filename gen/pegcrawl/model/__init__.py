"""The adventure as it is saved: all that rendering needs, and nothing that needs tables."""
