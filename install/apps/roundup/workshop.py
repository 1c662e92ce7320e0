"""Seeds a new Roundup tracker and serves it: workshop.py HOME PORT."""

import sys
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from roundup import date, instance
from roundup.cgi.wsgi_handler import RequestDispatcher

PEOPLE = {
    "pnunes": ("Paula Nunes", "555 0142"),
    "pnunez": ("Paulo Nunez", "555 0187"),
    "kwright": ("Kim Wright", "555 0163"),
    "lchen": ("Leo Chen", "555 0119"),
}
ISSUES = (
    ("Lathe belt is slipping", "urgent", "in-progress", "kwright"),
    ("Lathe guard is cracked", "bug", "chatting", None),
    ("Laser cutter loses focus", "bug", "chatting", "pnunez"),
    ("Laser printer is out of toner", "bug", "chatting", None),
    ("Front door lock sticks", "bug", "in-progress", "lchen"),
    ("Back door lock sticks", "bug", "in-progress", "pnunes"),
    ("Buy a second soldering station", "wish", "chatting", None),
    ("Dust extracter is noisy", "feature", "chatting", None),
    ("Kiln trips the breaker", "critical", "in-progress", "pnunes"),
)


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


def seed(home: str) -> None:
    db = instance.open(home).open("admin")
    db.tx_Source = "cli"
    db.user.set("1", address="admin@example.com")
    for login, (name, phone) in PEOPLE.items():
        address = f"{login}@example.com"
        db.user.create(username=login, realname=name, phone=phone, address=address, roles="User")
    for name in ("electrics", "safety", "woodwork"):
        db.keyword.create(name=name)
    for title, priority, status, owner in ISSUES:
        message = db.msg.create(content="Seen on the weekly round.", author="1", date=date.Date())
        db.issue.create(
            title=title, priority=priority, status=status, assignedto=owner, messages=[message]
        )
    db.commit()
    db.close()


if __name__ == "__main__":
    home, port = sys.argv[1:]
    seed(home)
    make_server("127.0.0.1", int(port), RequestDispatcher(home), Server).serve_forever()
