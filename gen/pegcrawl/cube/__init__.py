"""The Rubik's Cube dungeon."""
