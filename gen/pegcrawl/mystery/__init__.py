"""The mystery: ten suspects from two grids."""
