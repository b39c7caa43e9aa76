"""The Battleship dungeon."""
