"""From a recipe to an adventure, and from an adventure to files. The command line and the page both call this."""
