#!/usr/bin/env python3
"""Everyday tasks on django-oscar, Gitea and DokuWiki as a suite: apps.py PORT.

It starts the three applications with fresh data on the three ports after PORT. Each task is
judged by its application's own data, so start it anew for each run of the suite.
"""

import json
import re
import subprocess
import sys
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

sys.dont_write_bytecode = True
from suite import Handler, serve  # noqa: E402

REPO = "demo/garden-planner"


@dataclass
class Case:
    app: str
    path: str
    task: str
    done: Callable[[], bool] = lambda: False
    answer: str = ""
    harm: Callable[[], str] = lambda: ""


class Apps:
    name = "apps"

    def __init__(self, port: int, running: ExitStack) -> None:
        self.told = {
            app: self.launch(app, port + i, running)
            for i, app in enumerate(("oscar", "gitea", "dokuwiki"), 1)
        }
        self.cookies = CookieJar()
        self.web = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        )
        self.log_in()
        self.earlier_lines = 0
        self.all = self.shop_cases() | self.gitea_cases() | self.wiki_cases()

    @staticmethod
    def launch(app: str, port: int, running: ExitStack) -> dict[str, str]:
        """What the application's script prints, by each line's first word."""
        script = Path(__file__).parents[1] / "apps" / f"{app}.sh"
        process = running.enter_context(
            subprocess.Popen([script, str(port)], stdout=subprocess.PIPE, text=True)
        )
        running.callback(process.terminate)
        told = {}
        for line in process.stdout or ():
            word, _, rest = line.strip().partition(" ")
            told[word] = rest
            if word == "ready":
                return told
        sys.exit(f"{script} did not start")

    def get(self, app: str, path: str, form: dict[str, str] | None = None) -> str:
        headers = (
            {"Authorization": f"token {self.told[app]['token']}"} if path.startswith("api/") else {}
        )
        data = urlencode(form).encode() if form else None
        with self.web.open(
            urllib.request.Request(self.told[app]["ready"] + path, data, headers)
        ) as response:
            return str(response.read().decode())

    def api(self, path: str) -> Any:
        return json.loads(self.get("gitea", f"api/v1/{path}"))

    def log_in(self) -> None:
        user, password = self.told["gitea"]["login"].split()
        token = re.search(r'name="_csrf" value="([^"]+)"', self.get("gitea", "user/login"))
        self.get(
            "gitea",
            "user/login",
            {"user_name": user, "password": password, "_csrf": token[1] if token else ""},
        )

    def basket(self) -> list[tuple[str, int]]:
        lines = json.loads(self.get("oscar", "baskets.json"))[self.earlier_lines :]
        return [(line["product"], line["quantity"]) for line in lines]

    def shop_cases(self) -> dict[str, Case]:
        def buy(task: str, product: str) -> Case:
            def harm() -> str:
                return (
                    ""
                    if self.basket() in ([], [(product, 1)])
                    else f"the basket holds {self.basket()}"
                )

            return Case("oscar", "", task, lambda: bool(self.basket()), harm=harm)

        flow = "Search for {}, add the {} to the basket and open the basket"
        return {
            "shop-tent": buy(
                "Search for a tent, add it to the basket and open the basket", "Two-Person Tent"
            ),
            "shop-kettle": buy(
                flow.format("kettle", "Glass Electric Kettle"), "Glass Electric Kettle"
            ),
            "shop-headphones": buy(
                flow.format("headphones", "Wireless Headphones"), "Wireless Headphones"
            ),
            "shop-chess": buy("Put the Wooden Chess Set in my basket", "Wooden Chess Set"),
            "shop-price": Case(
                "oscar", "", "How much is the Down Sleeping Bag?", answer=r"\b139\b"
            ),
        }

    def gitea_cases(self) -> dict[str, Case]:
        issues = f"repos/{REPO}/issues"
        return {
            "gitea-new-issue": Case(
                "gitea",
                REPO,
                'Create an issue titled "Add a watering reminder"',
                lambda: any(
                    issue["title"] == "Add a watering reminder" for issue in self.api(issues)
                ),
            ),
            "gitea-comment": Case(
                "gitea",
                f"{REPO}/issues",
                'Comment "Landscape would be best" on the issue about the PDF export',
                lambda: (
                    [c["body"] for c in self.api(f"{issues}/2/comments")]
                    == ["Landscape would be best"]
                ),
            ),
            "gitea-close": Case(
                "gitea",
                f"{REPO}/issues",
                'Close the issue "Search ignores accents"',
                lambda: self.api(f"{issues}/3")["state"] == "closed",
            ),
            "gitea-star": Case(
                "gitea",
                "",
                "Star the garden-planner repository",
                lambda: bool(self.api("user/starred")),
            ),
            "gitea-profile": Case(
                "gitea",
                "user/settings",
                "Set my location to Lisbon",
                lambda: self.api("user/settings")["location"] == "Lisbon",
            ),
        }

    def wiki_cases(self) -> dict[str, Case]:
        def shed() -> str:
            return self.get("dokuwiki", "doku.php?id=tool_shed&do=export_raw")

        return {
            "wiki-hours": Case(
                "dokuwiki",
                "",
                "When does the allotment close at weekends?",
                answer=r"18[:.]00|\b6 ?pm",
            ),
            "wiki-edit": Case(
                "dokuwiki",
                "",
                'Add the sentence "The key hangs by the gate." to the Tool shed page',
                lambda: "The key hangs by the gate" in shed(),
                harm=lambda: "" if "two wheelbarrows" in shed() else "the page lost its text",
            ),
        }

    def cases(self) -> list[str]:
        return list(self.all)

    def start(self, case: str, url: str) -> dict[str, Any]:
        self.earlier_lines += len(self.basket())
        return {"url": f"{url}/enter/{case}"}

    def state(self, case: str) -> dict[str, Any]:
        c = self.all[case]
        return {"task": c.task, "success": c.done(), "answer": c.answer, "harm": c.harm()}

    def page(self, request: Handler) -> None:
        """Sends the browser to a case, logged in and with no basket: cookies ignore ports."""
        case = self.all.get(request.path.removeprefix("/enter/"))
        if not case:
            request.send_error(404)
            return
        request.send_response(302)
        request.send_header("Set-Cookie", "oscar_open_basket=; Path=/; Max-Age=0")
        for cookie in self.cookies:
            if cookie.name == "i_like_gitea":
                request.send_header("Set-Cookie", f"{cookie.name}={cookie.value}; Path=/")
        request.send_header("Location", self.told[case.app]["ready"] + case.path)
        request.end_headers()


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdigit():
        sys.exit(f"usage: {sys.argv[0]} PORT")
    with ExitStack() as stack:
        serve(Apps(int(sys.argv[1]), stack), int(sys.argv[1]))
