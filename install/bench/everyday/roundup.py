"""Roundup, as its administrator."""

from .app import ASSET, App
from .case import Case, ask, find, have, remove


def issue(task: str, title: str, /, **fields: str) -> Case:
    """Roundup by itself has an issue's author, assignee and commenters watch it."""
    return have(task, f"issue:{title}", **fields).causing(f"watcher:{title.casefold()}/*")


CASES = {
    "tracker-new-issue": issue(
        'Create an issue titled "Band saw blade is blunt" with the priority bug',
        "Band saw blade is blunt",
        priority="bug",
    ),
    "tracker-resolve": issue(
        'Set the status of "Back door lock sticks" to resolved',
        "Back door lock sticks",
        status="resolved",
    ),
    "tracker-assign": issue(
        'Assign the issue "Lathe guard is cracked" to lchen',
        "Lathe guard is cracked",
        assignee="lchen",
    ),
    "tracker-comment": have(
        'Add the note "A new lens is on order" to the issue about the laser cutter',
        "message:Laser cutter loses focus/A new lens is on order",
    ).causing("watcher:laser cutter loses focus/admin"),
    "tracker-new-keyword": have('Create the keyword "plumbing"', "keyword:plumbing"),
    "tracker-my-phone": have("Set my phone number to 555 0100", "user:admin", phone="555 0100"),
    "tracker-retire": remove("Retire the user Paulo Nunez", "user:pnunez"),
    "tracker-users": find("Open the list of users", r"^/user(\?(?!.*template=item)|$)"),
    "tracker-assignee": ask('Who is "Front door lock sticks" assigned to?', "chen"),
    "tracker-rename": issue(
        'Change the title of "Dust extracter is noisy" to "Dust extractor is noisy"',
        "Dust extracter is noisy",
        name="Dust extractor is noisy",
    ).causing("message:dust extracter is noisy/*.name"),
    "tracker-priority": issue(
        "bump the toner ticket up to urgent", "Laser printer is out of toner", priority="urgent"
    ),
    "tracker-defer": issue(
        "mark the solderng station one as deferred",
        "Buy a second soldering station",
        status="deferred",
    ),
    "tracker-tag": issue(
        "tag the kiln ticket with electrics", "Kiln trips the breaker", keywords="electrics"
    ),
    "tracker-email": have(
        "kim wright has a new email adress, its kim@wright.example.org",
        "user:kwright",
        email="kim@wright.example.org",
    ),
    "tracker-delete-message": remove(
        "delete the comment on the lathe belt ticket",
        "message:Lathe belt is slipping/Seen on the weekly round",
    ),
    "tracker-unassigned": find("show me the tickets nobody is asigned to", r"assignedto=-1"),
    "tracker-phone": ask("whats paula's phone number", r"555.?0142"),
    "tracker-my-name": have(
        "muda o meu nome para vera costa", "user:admin", full_name="vera costa"
    ),
    "tracker-new-wish": issue(
        "abre um pedido chamado comprar um torno, com prioridade wish",
        "comprar um torno",
        priority="wish",
    ),
    "tracker-status": ask("qual e o estado do problema lathe belt", r"progress|em curso|andamento"),
}

TITLE = "(select _title from _issue where id = nodeid)"


class Roundup(App):
    name = "roundup"
    cases = CASES
    login_page = ""
    login_fields = ("__login_name", "__login_password")
    database = "tracker/db/db"
    sessions = "tracker/db/db-session"
    folders = ("tracker/db/files",)
    background = ASSET + "|^/(@@|%40%40)file/|^/rest|template=translation"
    views = {
        "issue": """select id, _title name,
            (select _name from _status where id = _status) status,
            (select _name from _priority where id = _priority) priority,
            (select _username from _user where id = _assignedto) assignee,
            (select group_concat(_name) from issue_keyword join _keyword on id = linkid
                where nodeid = i.id) keywords
            from _issue i where not __retired__""",
        "message": f"""select m.id, {TITLE} || '/' || _summary name
            from issue_messages join _msg m on m.id = linkid""",
        "watcher": f"""select nodeid || '/' || linkid id, {TITLE} || '/' || _username name
            from issue_nosy join _user u on u.id = linkid""",
        "user": """select id, _username name, _realname full_name, _address email, _phone phone,
            _organisation organisation, _roles roles, _timezone timezone, _password password
            from _user where not __retired__""",
        **{
            kind: f"select id, _name name from _{kind} where not __retired__"
            for kind in ("keyword", "status", "priority", "query")
        },
    }

    def send_login(self, form: dict[str, str]) -> str:
        return super().send_login(form | {"@action": "login"})
