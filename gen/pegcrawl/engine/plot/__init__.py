"""What any kind needs to lay a plot on its graph."""
