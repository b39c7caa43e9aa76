"""Where an installed `pegcrawl` command starts."""

from pegcrawl.app.cli import main

__all__ = ["main"]
