"""Lays out a level that is too tangled for an axis. Its corridors may wander, and at worst pass under each other."""
