import gc
import io
import json
import zipfile
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from pegcrawl.app.cli import main
from pegcrawl.engine.memory import COLLECT_AFTER
from samples import CASES

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(COLLECT_AFTER)  # as the command does
pytest.register_assert_rewrite("invariants", "printed")


def pytest_addoption(parser):
    parser.addoption("--every-case", action="store_true", help="Not only the first few of a test marked `sample`.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--every-case"):
        return
    seen, kept, left = Counter(), [], []
    for item in items:
        sample = item.get_closest_marker("sample")
        seen[item.path, item.originalname] += 1
        (left if sample and seen[item.path, item.originalname] > sample.args[0] else kept).append(item)
    items[:] = kept
    config.hook.pytest_deselected(items=left)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """The command line, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Result(stop.value.code or 0, *capsys.readouterr())

    return command


@pytest.fixture
def write(tmp_path):
    def put(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return put


@pytest.fixture
def released(tmp_path):
    """What release 0.2.0 stored, unpacked: adventures with the Markdown that it printed of them, packs and folders."""
    with zipfile.ZipFile(CASES / "saved/release-0.2.0.zip") as archive:
        archive.extractall(tmp_path / "released")
    return tmp_path / "released"
