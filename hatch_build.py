"""Puts the built-in tables into the wheel ready read, beside their YAML."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ReadyTables(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if version != "editable":
            sys.path.insert(0, str(Path(self.root, "gen")))
            from pegcrawl.engine.tables.library import make_ready

            make_ready(Path(self.folder.name))
            build_data["force_include"][self.folder.name] = "pegcrawl/_data/ready"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
