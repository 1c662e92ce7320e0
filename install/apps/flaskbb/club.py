"""Seeds a new FlaskBB forum and serves it: club.py HOME PORT USER PASSWORD."""

import secrets
import sys
from typing import Any

from flaskbb.app import create_app
from flaskbb.extensions import cache, db
from flaskbb.forum.models import Category, Forum, Post, Topic
from flaskbb.management.models import Setting
from flaskbb.plugins.models import PluginRegistry
from flaskbb.utils import populate
from sqlalchemy.orm import AppenderQuery

PEOPLE = {
    "marta": "Coimbra",
    "martin": "Leeds",
    "oskar": "Uppsala",
    "priya": "Bristol",
    "dealz4u": "London",
}
FORUMS = {
    "Announcements": ("Club", "News from the committee"),
    "Rides": ("Club", "Where and when we meet"),
    "Repairs": ("Bikes", "Ask for help with a fault"),
    "For Sale": ("Bikes", "Bikes and parts from members"),
}
# A forum, a title, and the posts as "AUTHOR: TEXT".
TOPICS = (
    ("Announcements", "Membership fees", "marta: A year costs 38 euros, or 19 for students."),
    ("Announcements", "Helmet rules", "marta: Wear one on every club ride."),
    ("Announcements", "Anual dinner", "oskar: We have booked the boathouse for 14 November."),
    ("Announcements", "Winter timetable", "marta: Rides start an hour later until March."),
    (
        "Rides",
        "Saturday coast ride",
        "priya: We meet at the lighthouse at nine.",
        "martin: Count me in.",
    ),
    ("Rides", "Sunday hill ride", "oskar: We meet at the old mill at eight."),
    ("Rides", "Night ride photos", "martin: Send me yours and I will make an album."),
    (
        "Repairs",
        "Squeaky disc brakes",
        "martin: They howl whenever it rains.",
        "oskar: Clean the rotors with alcohol.",
        "dealz4u: Cheap watches, message me today.",
    ),
    (
        "Repairs",
        "Chain keeps slipping",
        "marta: It jumps in the two smallest gears.",
        "priya: Your cassette is worn, so replace it.",
    ),
    ("For Sale", "Blue tandem", "oskar: Ten years old and well kept, 420 euros."),
    ("For Sale", "Child seat", "priya: Fits most racks, 25 euros."),
    ("For Sale", "Child trailer", "martin: Takes two children, 90 euros."),
)


def forum_at(home: str) -> Any:
    class Config:
        SECRET_KEY = WTF_CSRF_SECRET_KEY = secrets.token_hex()
        SQLALCHEMY_DATABASE_URI = f"sqlite:///{home}/forum.db"
        WHOOSHEE_DIR = f"{home}/index"
        USE_DEFAULT_LOGGING = False
        MAIL_SUPPRESS_SEND = True
        CELERY_CONFIG = {"broker_url": "memory://", "task_always_eager": True}
        # A suite logs in once and hands the cookie to a browser.
        SESSION_PROTECTION = None

    return create_app(Config, home)


def seed(admin: str, password: str) -> None:
    populate.create_latest_db()
    populate.create_default_groups()
    populate.create_default_settings()
    populate.run_plugin_migrations()
    for plugin in ("conversations", "portal"):
        PluginRegistry(name=plugin).save()
    Setting.update({"project_title": "Riverside Cyclists", "project_subtitle": "A club forum"})
    populate.create_user(admin, password, f"{admin}@example.com", "admin")
    users = {}
    for name, town in PEOPLE.items():
        users[name] = populate.create_user(name, password, f"{name}@example.com", "member")
        users[name].notes = f"I live in {town}."
    categories = {
        title: Category(title=title, position=position).save()
        for position, title in enumerate(("Club", "Bikes"), 1)
    }
    forums = {}
    for position, (title, (category, description)) in enumerate(FORUMS.items(), 1):
        forums[title] = Forum(
            title=title,
            description=description,
            position=position,
            category_id=categories[category].id,
        ).save()
    for forum, title, *posts in TOPICS:
        (author, text), *replies = (post.split(": ", 1) for post in posts)
        topic = Topic(title=title)
        topic.locked = title == "Night ride photos"
        topic.save(users[author], forums[forum], Post(content=text))
        for author, text in replies:
            Post(content=text).save(users[author], topic)
    db.session.commit()


def forget() -> None:
    """A suite replaces the database while the server runs."""
    cache.clear()


def keep_local(response: Any) -> Any:
    """The theme would fetch pictures of emoji from another host."""
    response.headers["Content-Security-Policy"] = "img-src 'self' data:"
    return response


if __name__ == "__main__":
    home, port, admin, password = sys.argv[1:]
    # FlaskBB 2.2.0 calls this missing method whenever an administrator saves a user.
    AppenderQuery.select = lambda query: query.statement
    app = forum_at(home)
    with app.app_context():
        seed(admin, password)
    app.before_request_funcs[None].insert(0, forget)
    app.after_request(keep_local)
    app.run("127.0.0.1", int(port))
