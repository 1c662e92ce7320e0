"""A running application that can be read as records and put back as it was seeded."""

import re
import shutil
import sqlite3
import subprocess
import sys
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.cookiejar import CookieJar
from pathlib import Path
from typing import ClassVar
from urllib.parse import urlencode

from .case import Case, Records, plain

Row = tuple[str, object, dict[str, str]]
"""A record's kind, an identity that outlasts renaming, and its fields, `name` among them."""

ASSET = r"\.(css|js|json|map|png|jpe?g|gif|svg|ico|woff2?|ttf)(\?|$)"


class App:
    name: ClassVar[str]
    """Its script in install/apps, without the ending."""
    cases: ClassVar[dict[str, Case]]
    home: ClassVar[str] = ""
    login_page: ClassVar[str]
    login_fields: ClassVar[tuple[str, str]]
    """The login form's names for the user and the password."""
    database: ClassVar[str] = ""
    """Its SQLite file. This, `sessions` and `folders` lie in its data folder."""
    sessions: ClassVar[str] = ""
    """The SQLite file of its sessions, where `database` and `folders` do not hold them."""
    folders: ClassVar[tuple[str, ...]] = ()
    views: ClassVar[dict[str, str]] = {}
    """A query for each kind of record, giving `id`, `name` and the fields that a user can set."""
    background: ClassVar[str] = ASSET
    """Matches the addresses that a page fetches by itself."""

    def __init__(self, port: int, running: ExitStack) -> None:
        self.told = self.launch(port, running)
        self.url, self.data = self.told["ready"], Path(self.told["data"])
        self.cookies = CookieJar()
        self.web = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        )
        self.seed()
        self.log_in()
        self.names = {(kind, key): fields["name"] for kind, key, fields in self.rows()}
        self.seeded = self.records()
        self.copy(self.data, self.data / "seeded")
        self.log_start = 0

    def launch(self, port: int, running: ExitStack) -> dict[str, str]:
        """What the application's script prints, by each line's first word."""
        script = Path(__file__).parents[2] / "apps" / f"{self.name}.sh"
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

    def seed(self) -> None:
        """Adds what the tasks need to what the script has seeded."""

    def fetch(self, path: str, data: bytes | None = None) -> str:
        with self.web.open(self.url + path, data) as response:
            return str(response.read().decode())

    def log_in(self) -> None:
        page = self.fetch(self.login_page)
        form = dict(re.findall(r'name="(\w*csrf\w*)"(?: type="hidden")? value="([^"]*)"', page))
        form |= zip(self.login_fields, self.told["login"].split(), strict=True)
        if 'type="password"' in self.send_login(form):
            sys.exit(f"{self.name} refused the login that its script printed")

    def send_login(self, form: dict[str, str]) -> str:
        return self.fetch(self.login_page, urlencode(form).encode())

    def copy(self, source: Path, target: Path) -> None:
        target.mkdir(exist_ok=True)
        for folder in self.folders:
            shutil.rmtree(target / folder, ignore_errors=True)
            shutil.copytree(source / folder, target / folder, symlinks=True, dirs_exist_ok=True)
        for file in filter(None, (self.database, self.sessions)):
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            # Unlike a copy of the file, a backup is safe while the server has the database open.
            with self.connect(source, file) as old, self.connect(target, file) as new:
                old.backup(new)

    def connect(self, folder: Path, file: str = "") -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(folder / (file or self.database), timeout=30))

    def reset(self) -> None:
        self.copy(self.data / "seeded", self.data)
        self.log_start = (self.data / "server.log").stat().st_size

    def rows(self) -> Iterator[Row]:
        with self.connect(self.data) as database:
            database.row_factory = sqlite3.Row
            for kind, query in self.views.items():
                for row in database.execute(query):
                    fields = {k: "" if v is None else str(v) for k, v in dict(row).items()}
                    yield kind, fields.pop("id"), fields

    def records(self) -> Records:
        records: Records = {}
        for kind, key, fields in self.rows():
            name = plain(f"{kind}:{self.names.get((kind, key), fields['name'])}")
            while name in records:
                name += " again"
            records[name] = fields
        return records

    def last_page(self) -> str:
        """The address of the last page served since the reset, from the server's log."""
        with (self.data / "server.log").open("rb") as log:
            log.seek(self.log_start)
            addresses: list[str] = re.findall(r"GET (/\S*)", log.read().decode(errors="replace"))
        return next((a for a in reversed(addresses) if not re.search(self.background, a)), "")
