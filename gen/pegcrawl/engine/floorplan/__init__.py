"""A floor plan as a value of its own: its regions, portals and overlays, and their geometry."""
