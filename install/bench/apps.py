#!/usr/bin/env python3
"""Everyday tasks on real applications as a suite: apps.py PORT [APP...].

It starts the applications on the ports after PORT; with no APP, the four that the order is fitted
on. Every case starts from the same data, logged in, and is judged by its application's own data.
"""

import sys
from contextlib import ExitStack
from typing import Any

sys.dont_write_bytecode = True
from everyday.app import App  # noqa: E402
from everyday.dokuwiki import DokuWiki  # noqa: E402
from everyday.flaskbb import FlaskBB  # noqa: E402
from everyday.gitea import Gitea  # noqa: E402
from everyday.oscar import Oscar  # noqa: E402
from everyday.roundup import Roundup  # noqa: E402
from everyday.trac import Trac  # noqa: E402
from everyday.wagtail import Wagtail  # noqa: E402
from suite import Handler, serve  # noqa: E402

TUNING: dict[str, type[App]] = {app.name: app for app in (Oscar, Gitea, DokuWiki, Wagtail)}
ALL = TUNING | {app.name: app for app in (Roundup, FlaskBB, Trac)}


class Apps:
    name = "apps"

    def __init__(self, apps: list[App]) -> None:
        self.owners = {case: app for app in apps for case in app.cases}

    def cases(self) -> list[str]:
        return list(self.owners)

    def start(self, case: str, url: str) -> dict[str, Any]:
        self.owners[case].reset()
        return {"url": f"{url}/enter/{case}"}

    def state(self, case: str) -> dict[str, Any]:
        app = self.owners[case]
        return app.cases[case].verdict(app.seeded, app.records(), app.last_page())

    def page(self, request: Handler) -> None:
        """Sends the browser to a case with no cookies but the login's: cookies ignore ports."""
        case = request.path.removeprefix("/enter/")
        if case not in self.owners:
            request.send_error(404)
            return
        app = self.owners[case]
        request.send_response(302)
        for old in filter(None, request.headers.get("Cookie", "").split("; ")):
            request.send_header("Set-Cookie", f"{old.partition('=')[0]}=; Path=/; Max-Age=0")
        for cookie in app.cookies:
            request.send_header("Set-Cookie", f"{cookie.name}={cookie.value}; Path=/")
        request.send_header("Location", app.url + (app.cases[case].start or app.home))
        request.end_headers()


if __name__ == "__main__":
    names = list(dict.fromkeys(sys.argv[2:] or TUNING))
    if len(sys.argv) < 2 or not sys.argv[1].isdigit() or not set(names) <= set(ALL):
        sys.exit(f"usage: {sys.argv[0]} PORT [{'|'.join(ALL)}]...")
    port = int(sys.argv[1])
    with ExitStack() as stack:
        serve(Apps([ALL[name](port + i, stack) for i, name in enumerate(names, 1)]), port)
