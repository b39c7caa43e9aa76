"""From a graph of rooms to squares, and from squares to walls."""
