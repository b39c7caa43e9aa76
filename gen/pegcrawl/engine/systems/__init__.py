"""Game systems: creatures and fights in no system's terms, and the files that put them into one's."""
