"""Starts the page's server, on this computer only."""

import os
import socket
import webbrowser
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from pegcrawl.app.api import WORKSHOP
from pegcrawl.app.web.routes import make_app
from pegcrawl.engine.errors import PegcrawlError

HOST = "127.0.0.1"


def serve_page(port: int, open_browser: bool, tables: tuple[str, ...], say: Callable[[str], None]) -> None:
    WORKSHOP.bookcase.open(tables)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise PegcrawlError(
            f"Cannot use port {port}: {cause}. Is pegcrawl already running? Choose another with --port."
        ) from None
    with listener:
        # asyncio does this only for sockets of its own making. Without it, the end of an answer can wait 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = listener.getsockname()[1]
        address = f"http://{HOST}:{port}/"
        say(f"pegcrawl is at {address} (Ctrl-C stops it)")
        if open_browser:
            webbrowser.open(address)
        config = uvicorn.Config(
            make_app(port, tables), log_level="warning", lifespan="off", ws="none", server_header=False
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
