"""Older formats, upgraded on the way in. Nothing else knows of them."""
