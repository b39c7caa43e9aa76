"""The lattice planner: from a sketch of rooms and ways to a floor plan."""
