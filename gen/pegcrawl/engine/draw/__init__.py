"""One list of shapes, and the players that make PNG, PDF and SVG of it."""
