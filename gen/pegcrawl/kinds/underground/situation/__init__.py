"""A place, a peril and a plot, composed so that each depends on the others."""
