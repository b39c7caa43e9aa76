"""Where the built-in tables and templates are, in a wheel or in a checkout."""

from pathlib import Path

RELEASE = "0.3.0"

_HERE = Path(__file__).resolve().parent.parent
_ROOT = _HERE / "_data" if (_HERE / "_data").is_dir() else _HERE.parent.parent

TABLES = _ROOT / "tables"
READY = _ROOT / "ready"  # only a wheel has it
TEMPLATES = _ROOT / "templates"
FONTS = TEMPLATES / "fonts"
