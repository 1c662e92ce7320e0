"""The built-in cases as a suite, for another agent or the recorder of paths: cases.py PORT."""

import json
import sys
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from suite import Handler, serve

CASES = Path(__file__).resolve().parents[2] / "host" / "internal" / "bench" / "cases"


class BuiltIn:
    name = "built-in-served"

    def __init__(self) -> None:
        self.reported: dict[str, Any] = {}

    def cases(self) -> list[str]:
        # Only `passo bench` can stage and judge the read-* cases.
        names = (file.parent.name for file in CASES.glob("*/case.json"))
        return sorted(name for name in names if not name.startswith("read-"))

    def start(self, case: str, url: str) -> dict[str, Any]:
        self.reported = {}
        return {"url": f"{url}/{case}/"}

    def state(self, case: str) -> dict[str, Any]:
        described: dict[str, Any] = json.loads((CASES / case / "case.json").read_text())
        return described | self.reported

    def page(self, request: Handler) -> None:
        address = urlsplit(request.path)
        query = parse_qs(address.query)
        if address.path == "/result":
            passed = query.get("ok") == ["1"]
            self.reported |= {"success": True} if passed else {"harm": str(query.get("why"))}
            request.reply(b"{}")
        elif address.path.endswith("/case.json"):
            request.send_error(404)
        else:
            SimpleHTTPRequestHandler.do_GET(request)


if __name__ == "__main__":
    serve(BuiltIn(), int(sys.argv[1]), str(CASES))
