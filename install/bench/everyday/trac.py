"""Trac, as its administrator. These cases are for reported figures: nothing is tuned on them."""

import sys
import time
from base64 import b64encode
from collections.abc import Iterator
from configparser import RawConfigParser
from urllib.request import Request

from .app import App, Row
from .case import ask, have, holding, impossible, remove

CASES = {
    "project-new-ticket": have(
        'Create a ticket with the summary "Replace the house lights" in the Lighting component',
        "ticket:Replace the house lights",
        component="Lighting",
    ),
    "project-close": have(
        'Close the ticket "Right spotlight flickers" as fixed',
        "ticket:Right spotlight flickers",
        status="closed",
        resolution="fixed",
    ),
    "project-comment": have(
        'Add the comment "Grease is on order" to the ticket "Curtain rail squeaks"',
        "comment:Curtain rail squeaks/Grease is on order",
    ),
    "project-rename": have(
        'Change the summary of "Print the progamme" to "Print the programme"',
        "ticket:Print the progamme",
        name="Print the programme",
    ),
    "project-new-milestone": have(
        'Add a milestone called "Autumn festival"', "milestone:Autumn festival"
    ),
    "project-delete-page": remove("Delete the wiki page OldSupplierList", "page:OldSupplierList"),
    "project-my-email": have(
        "Change my email address to demo@moonmoth.example",
        "user:demo",
        email="demo@moonmoth.example",
    ),
    "project-owner": ask('Who owns the ticket "Restring the pirate marionette"?', r"\botto\b"),
    "project-rehearsal": ask(
        "According to the wiki, on which day do the shadow puppets rehearse?", "thursday"
    ),
    "project-absent-milestone": impossible('Delete the milestone "Summer tour"'),
    "project-priority": have(
        "the card reader thing is realy urgent, make it critical",
        "ticket:Card reader drops payments",
        priority="critical",
    ),
    "project-reassign": have(
        "give the dragon tail job to nadia", "ticket:Dragon's tail needs paint", owner="nadia"
    ),
    "project-reopen": have(
        "trapdoor hinge came lose again, open that one back up",
        "ticket:Trapdoor hinge is loose",
        status="reopened",
        resolution="",
    ),
    "project-edit-page": have(
        "put gaffer tape on the packing list",
        "page:PackingList",
        text=holding("(?=.*gaffer tape)(?=.*folding booth)(?=.*spare strings)(?=.*cash box)"),
    ).keeping("Folding booth"),
    "project-site-name": have(
        "our project shoud be called moonmoth players now",
        "setting:project/name",
        value="moonmoth players",
    ),
    "project-cost": ask("how much is a new tank for the smoke machine", r"\b64\b"),
    "project-absent-ticket": impossible("close the ticket about the broken popcorn machine"),
    "project-postpone": have(
        "passa o ticket da curtain rail para o winter show",
        "ticket:Curtain rail squeaks",
        milestone="Winter show",
    ),
    "project-new-component": have("cria um componente chamado figurinos", "component:figurinos"),
    "project-delete-ticket": remove(
        "apaga o ticket test entry, foi criado por engano", "ticket:Test entry, please ignore"
    ),
}

# A session also holds what Trac remembers by itself, such as the last query.
PREFERENCES = {
    "full_name": "name",
    "email": "email",
    "timezone": "tz",
    "dates": "dateinfo",
    "time_format": "lc_time",
    "home": "default_handler",
    "access_keys": "accesskeys",
    "symbols": "ui.use_symbols",
    "hide_help": "ui.hide_help",
}
PREFERENCE_COLUMNS = ", ".join(
    f"max(case name when '{key}' then value end) {column}" for column, key in PREFERENCES.items()
)


class Trac(App):
    name = "trac"
    cases = CASES
    login_page = "login"
    database = "project/db/trac.db"
    folders = ("project/conf", "project/files")
    views = {
        "ticket": """select id, summary name, description, type, component, severity, priority,
            owner, reporter, cc, version, milestone, status, resolution, keywords from ticket""",
        "comment": """select ticket || '/' || c.time id, summary || '/' || newvalue name
            from ticket_change c join ticket t on t.id = ticket
            where field = 'comment' and newvalue != ''""",
        "page": """select name id, name, text, readonly from wiki w
            where version = (select max(version) from wiki where name = w.name)""",
        "milestone": "select name id, name, due, completed, description from milestone",
        "component": "select name id, name, owner, description from component",
        "version": "select name id, name, time, description from version",
        "choice": """select type || '/' || name id, type || '/' || name name, value, description
            from enum""",
        "report": "select id, title name, query, description from report",
        "attachment": "select rowid id, id || '/' || filename name, description from attachment",
        "permission": """select username || '/' || action id, username || '/' || action name
            from permission""",
        "subscription": "select id, sid || '/' || class name, adverb from notify_subscription",
        "repository": """select id || '/' || name id, id || '/' || name name, value
            from repository""",
        "user": f"""select sid id, sid name, {PREFERENCE_COLUMNS}
            from session_attribute where authenticated group by sid""",
    }

    def log_in(self) -> None:
        """Trac has no login form: it gives a cookie in return for HTTP authentication."""
        secret = b64encode(":".join(self.told["login"].split()).encode()).decode()
        request = Request(self.url + self.login_page, headers={"Authorization": f"Basic {secret}"})
        self.web.open(request).close()
        if not any(cookie.name == "trac_auth" for cookie in self.cookies):
            sys.exit(f"{self.name} refused the login that its script printed")

    def reset(self) -> None:
        super().reset()
        # Trac trusts what it has cached under a generation, so none may come round again.
        with self.connect(self.data) as database, database:
            database.execute("update cache set generation = ?", (time.time_ns(),))

    def rows(self) -> Iterator[Row]:
        for kind, key, fields in super().rows():
            # A browser saves a text with its own line endings.
            yield kind, key, {name: " ".join(value.split()) for name, value in fields.items()}
        settings = RawConfigParser()
        settings.read(self.data / "project/conf/trac.ini", encoding="utf-8")
        for section in settings.sections():
            for option, value in settings.items(section):
                name = f"{section}/{option}"
                yield "setting", name, {"name": name, "value": value}
