"""The table engine: its language, the files and packs that hold tables, and rolling on them."""
