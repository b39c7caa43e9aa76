"""The map of a village: its land, its steadings and their names."""
