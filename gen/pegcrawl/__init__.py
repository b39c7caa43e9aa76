"""Printable adventures from Battleship grids and Rubik's Cubes."""
