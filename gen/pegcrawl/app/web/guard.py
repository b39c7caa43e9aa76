"""Keeps the page to this computer and to itself."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "font-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """A foreign Host is another site's name pointed at this computer; a foreign Origin is another site's script."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.hosts = {
            name + suffix for name in ("127.0.0.1", "localhost") for suffix in (f":{port}", *[""] * (port == 80))
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        ours = host in self.hosts and headers.get("origin", f"http://{host}") == f"http://{host}"
        app = self.app if ours else PlainTextResponse("pegcrawl answers only its own page, on this computer.", 403)
        await app(scope, receive, send_with_headers)
