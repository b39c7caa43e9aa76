"""Exports for virtual tabletops."""
