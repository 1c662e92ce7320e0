"""The server side of `passo bench --suite`; host/docs/benchmarks.md has its requests."""

import json
import signal
import sys
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Protocol
from urllib.parse import unquote


class Suite(Protocol):
    name: str

    def cases(self) -> list[str]: ...
    def start(self, case: str, url: str) -> dict[str, Any]: ...
    def state(self, case: str) -> dict[str, Any]: ...
    def page(self, request: "Handler") -> None:
        """Answers any other request."""


class Handler(SimpleHTTPRequestHandler):
    suite: Suite

    def log_message(self, *_: Any) -> None:
        pass

    def reply(self, body: bytes, kind: str = "application/json") -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def route(self) -> None:
        case = unquote(self.path.removeprefix("/case/"))
        if self.path == "/suite":
            answer: dict[str, Any] = {"name": self.suite.name, "cases": self.suite.cases()}
        elif case not in self.suite.cases():
            self.suite.page(self)
            return
        elif self.command == "POST":
            answer = self.suite.start(case, f"http://{self.headers['Host']}")
        else:
            answer = self.suite.state(case)
        self.reply(json.dumps(answer).encode())

    def do_GET(self) -> None:
        self.route()

    def do_POST(self) -> None:
        self.route()


def serve(suite: Suite, port: int, directory: str | None = None) -> None:
    """Serves the suite on loopback until SIGINT or SIGTERM."""
    Handler.suite = suite
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with ThreadingHTTPServer(
        ("127.0.0.1", port), lambda *args: Handler(*args, directory=directory)
    ) as server:
        print(f"ready http://127.0.0.1:{port}", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
