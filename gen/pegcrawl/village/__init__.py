"""The village, set up from a Battleship board."""
