"""MiniWoB++ as a suite: wob.py PACKAGES_FOLDER PORT tuning|reported."""

import json
import re
import sys
import threading
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any

from suite import Handler, serve

STEPS = 10
SEED = 1

# Starts one seeded episode with no time limit. As under BrowserGym, the agent gets the
# instruction as its task and does not see the score board.
EPISODE = """<style>
#reward-display, #click-canvas, #sync-task-cover, #query { display: none !important }
</style>
<script>
addEventListener("load", () => setTimeout(() => {
  const tell = (news) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/news", false);
    request.send(JSON.stringify(news));
  };
  const end = core.endEpisode;
  core.endEpisode = (reward, ...rest) => {
    tell({ over: true, success: reward > 0 });
    end(reward, ...rest);
  };
  Math.seedrandom(%d);
  core.EPISODE_MAX_TIME = 1e9;
  core.startEpisodeReal();
  core.clearTimer();
  const announce = () => {
    if (!WOB_TASK_READY) return setTimeout(announce, 50);
    const said = core.getUtterance();
    tell({ task: said.utterance ?? said });
  };
  announce();
}));
</script>"""


class MiniWoB:
    def __init__(self, packages: Path, half: str) -> None:
        self.name = f"miniwob-{half}"
        self.html = packages / "miniwob" / "html"
        listed = (packages / "browsergym" / "miniwob" / "all.py").read_text()
        tasks = sorted(re.findall(r'subdomain = "(.+)"', listed))
        self.tasks = tasks[{"tuning": 0, "reported": 1}[half] :: 2]
        self.news: dict[str, Any] = {}
        self.announced = threading.Event()

    def cases(self) -> list[str]:
        return self.tasks

    def start(self, case: str, url: str) -> dict[str, Any]:
        self.news = {}
        self.announced.clear()
        return {"url": f"{url}/miniwob/{case}.html", "max_steps": STEPS}

    def state(self, case: str) -> dict[str, Any]:
        self.announced.wait(20)
        return self.news

    def page(self, request: Handler) -> None:
        case = request.path.removeprefix("/miniwob/").removesuffix(".html")
        if request.path == "/news":
            # The first verdict stands, as an episode ends only once.
            self.news = (
                json.loads(request.rfile.read(int(request.headers["Content-Length"]))) | self.news
            )
            self.announced.set()
            request.reply(b"{}")
        elif case in self.tasks:
            html = (self.html / "miniwob" / f"{case}.html").read_text()
            request.reply(
                html.replace("</head>", EPISODE % SEED + "</head>", 1).encode(),
                "text/html; charset=utf-8",
            )
        else:
            SimpleHTTPRequestHandler.do_GET(request)


if __name__ == "__main__":
    miniwob = MiniWoB(Path(sys.argv[1]), sys.argv[3])
    serve(miniwob, int(sys.argv[2]), str(miniwob.html))
