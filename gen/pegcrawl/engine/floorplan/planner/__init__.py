"""From a sketch of rooms and ways to a floor plan. `passes.py` has the steps in order."""
