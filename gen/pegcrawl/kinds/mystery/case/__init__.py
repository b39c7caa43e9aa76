"""A case that is investigated: a night on a floor plan, and the evidence that follows from it."""
