"""The kinds of adventure, a folder each, and what some of them share."""
