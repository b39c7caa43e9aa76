"""The Battleship board and the Rubik's Cube."""
