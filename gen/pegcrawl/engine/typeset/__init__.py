"""A handout as a list of blocks, and the back ends that make PDF and Markdown of it."""
