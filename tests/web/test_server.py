import io
import json
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest


def request(address, path, body=None, **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=120)
    data = body if isinstance(body, bytes | None) else json.dumps(body)
    connection.request("GET" if body is None else "POST", path, data, headers)
    response = connection.getresponse()
    return response.status, response.read(), response.headers


def test_a_download_has_the_command_lines_bytes(run, tmp_path, address):
    run("dungeon", "--seed", 7, "--style", "blueprint", "--paper", "letter")
    look = {"style": "blueprint", "paper": "letter"}
    shown = json.loads(request(address, "/api/show", {"seed": "7", **look})[1])
    pack = zipfile.ZipFile(
        io.BytesIO(request(address, "/api/download", {"adventure": shown["adventure"], "download": "pack", **look})[1])
    )
    assert {name: pack.read(name) for name in pack.namelist()} == {
        f"dungeon-7/{path.name}": path.read_bytes() for path in (tmp_path / "dungeon-7").glob("[!.]*")
    }


@pytest.mark.sample(0)
def test_twenty_requests_at_once_all_get_right_answers(run, tmp_path, address):
    for seed in range(4):
        run("cube", "--rooms", 2, "--seed", seed, "--format", "pdf")
    with ThreadPoolExecutor(20) as pool:
        answers = pool.map(
            lambda n: request(
                address, "/api/download", {"kind": "cube", "rooms": 2, "seed": str(n % 4), "download": "gm.pdf"}
            )[1],
            range(20),
        )
    assert list(answers) == [(tmp_path / f"cube-{n % 4}/gm.pdf").read_bytes() for n in range(20)]


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("/", None, {"Host": "example.invalid"}, 403),
        ("/api/choices", {}, {"Origin": "http://example.invalid"}, 403),
        ("/api/choices", {}, {"Origin": "null"}, 403),
        ("/../routes.py", None, {}, 404),
        ("/api/show", {"style": "examples/night.yaml"}, {}, 400),
        ("/api/show", {"tables": ["examples/icehouse"]}, {}, 400),
        ("/api/show", {"board": "examples/boards/dungeon.yaml"}, {}, 400),
        ("/api/show", b"\xff{", {}, 400),
        ("/api/open", b" " * (2 * 1024 * 1024 + 1), {}, 413),
        ("/", None, {}, 200),
    ],
    ids=range(10),
)
def test_the_guard(address, path, body, headers, status):
    answer = request(address, path, body, **headers)
    assert answer[0] == status and "default-src 'none'" in answer[2]["Content-Security-Policy"]


def test_a_busy_port_and_a_missing_extra_get_plain_messages(run, address, monkeypatch):
    busy = run("serve", "--port", urlsplit(address).port, "--no-open")
    assert busy.status == 1 and "Choose another with --port" in busy.err
    monkeypatch.delitem(sys.modules, "pegcrawl.app.web.server")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert 'pipx install --force ".[web]"' in run("serve").err
