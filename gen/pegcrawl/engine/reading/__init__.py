"""The one layer that reads users' files: boards, cubes, packs, plans, templates and saved adventures."""
