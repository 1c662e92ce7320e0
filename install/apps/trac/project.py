"""Creates and seeds the Trac project of an invented theatre: project.py HOME USER PASSWORD."""

import sys
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from hashlib import sha1
from pathlib import Path

from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Component, Milestone, Ticket, Version
from trac.web.session import DetachedSession
from trac.wiki.model import WikiPage

OPTIONS = [
    ("project", "name", "Moonmoth Puppet Theatre"),
    ("project", "descr", "Jobs and notes of an invented theatre"),
    ("header_logo", "src", "common/trac_banner.png"),
    ("header_logo", "alt", "Trac"),
    ("components", "tracopt.ticket.deleter.*", "enabled"),
]
PEOPLE = {"ines": "Ines Exemplo", "ivo": "Ivo Sample", "nadia": "Nadia Madeup", "otto": "Otto Mock"}
COMPONENTS = {"Box office": "nadia", "Lighting": "ivo", "Puppets": "ines", "Stage": "otto"}
MILESTONES = {
    "Spring tour": datetime(2031, 4, 14, 18, tzinfo=UTC),
    "Summer fair": datetime(2031, 7, 5, 18, tzinfo=UTC),
    "Winter show": datetime(2031, 12, 9, 18, tzinfo=UTC),
    "Winter workshop": None,
}
# A summary, a component, a milestone, an owner and a description.
TICKETS = (
    ("Dragon's jaw is stuck", "Puppets", "Spring tour", "ines", "It stays open in act two."),
    ("Dragon's tail needs paint", "Puppets", "Spring tour", "ines", "The green is flaking."),
    ("Left spotlight flickers", "Lighting", "Winter show", "ivo", "Worst when it is dimmed."),
    ("Right spotlight flickers", "Lighting", "Winter show", "ivo", "Only once it is warm."),
    ("Curtain rail squeaks", "Stage", "Summer fair", "otto", "The back row can hear it."),
    ("Print the progamme", "Box office", "Spring tour", "nadia", "We need 300 copies."),
    ("Card reader drops payments", "Box office", "Summer fair", "nadia", "Twice last Saturday."),
    ("Trapdoor hinge is loose", "Stage", "Spring tour", "otto", "Two screws are missing."),
    ("Fog machine leaks", "Stage", "Winter show", "ivo", "There is a puddle after each show."),
    ("Restring the pirate marionette", "Puppets", "Summer fair", "otto", "Both knees are slack."),
    ("Test entry, please ignore", "Stage", "", "otto", "Trying out the tracker."),
    ("Test the fire alarm", "Stage", "Winter show", "nadia", "Due before opening night."),
)
CLOSED = {"Trapdoor hinge is loose"}
COMMENTS = {
    "Dragon's jaw is stuck": [("ivo", "Oil did not help.")],
    "Fog machine leaks": [
        ("otto", "The tank has a crack near the valve."),
        ("nadia", "A new tank would cost 64 euros."),
    ],
}
PAGES = {
    "WikiStart": """= Moonmoth Puppet Theatre

Jobs are kept as tickets, and notes on these pages:

 * RehearsalTimes
 * PackingList
 * SupplierList
 * OldSupplierList
""",
    "RehearsalTimes": """= Rehearsal times

||= Group =||= Day =||= Room =||
|| Marionettes || Tuesday || Attic ||
|| Shadow puppets || Thursday || Cellar ||
|| Musicians || Saturday || Foyer ||
""",
    "PackingList": "= Packing list\n\n * Folding booth\n * Spare strings\n * Cash box\n",
    "SupplierList": "= Suppliers\n\n * Felt: Example Fabrics, 555 0131\n",
    "OldSupplierList": "= Former suppliers\n\n * Felt: Placeholder Cloth, 555 0178\n",
}


def seed_people(env: Environment, user: str) -> None:
    PermissionSystem(env).grant_permission(user, "TRAC_ADMIN")
    for login, name in (PEOPLE | {user: "Demo"}).items():
        session = DetachedSession(env, login)
        session.update(name=name, email=f"{login}@example.com")
        session.save()


def seed_fields(env: Environment) -> None:
    for model in (Component, Milestone, Version):
        for sample in list(model.select(env)):
            sample.delete()
    for name, owner in COMPONENTS.items():
        component = Component(env)
        component.name, component.owner = name, owner
        component.insert()
    for name, due in MILESTONES.items():
        milestone = Milestone(env)
        milestone.name, milestone.due = name, due
        milestone.insert()


def seed_tickets(env: Environment) -> None:
    opened = datetime.now(UTC) - timedelta(days=7)
    for summary, component, milestone, owner, description in TICKETS:
        ticket = Ticket(env)
        ticket.populate(
            {
                "summary": summary,
                "description": description,
                "component": component,
                "milestone": milestone,
                "owner": owner,
                "reporter": "nadia",
                "status": "assigned",
                "type": "task",
            }
        )
        ticket.insert(opened)
        for day, (author, text) in enumerate(COMMENTS.get(summary, ()), 1):
            ticket.save_changes(author, text, opened + timedelta(days=day))
        if summary in CLOSED:
            ticket.populate({"status": "closed", "resolution": "fixed"})
            ticket.save_changes(owner, when=opened + timedelta(days=5))


def seed_pages(env: Environment) -> None:
    for name, text in PAGES.items():
        page = WikiPage(env, name)
        page.text = text
        page.save("nadia", "")


if __name__ == "__main__":
    home, user, password = sys.argv[1:]
    env = Environment(home, create=True, options=OPTIONS)
    seed_people(env, user)
    seed_fields(env)
    seed_tickets(env)
    seed_pages(env)
    env.shutdown()
    digest = b64encode(sha1(password.encode()).digest()).decode()
    Path(home, "htpasswd").write_text(f"{user}:{{SHA}}{digest}\n")
    # Trac would make it with the first attachment, but a reset copies it.
    Path(home, "files").mkdir(exist_ok=True)
