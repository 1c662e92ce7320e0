"""FlaskBB, as its administrator."""

import pickle
from collections.abc import Iterator

from .app import App, Row
from .case import ask, have, remove

CASES = {
    "forum-new-topic": have(
        'In the Rides forum, start a topic titled "Easter tour" with the text "Who wants to come?"',
        "topic:Easter tour",
        forum="Rides",
        text="Who wants to come?",
    ).causing("tracked:easter tour/demo"),
    "forum-reply": have(
        'Reply "Is it still available?" to the topic "Blue tandem" in For Sale',
        "reply:Blue tandem/Is it still available?",
    ).causing("tracked:blue tandem/demo"),
    "forum-lock": have('Lock the topic "Child seat" in For Sale', "topic:Child seat", locked=1),
    "forum-rename": have(
        'In Announcements, change the title of "Anual dinner" to "Annual dinner"',
        "topic:Anual dinner",
        name="Annual dinner",
    ).causing("tracked:anual dinner/demo"),
    "forum-delete-topic": remove(
        'Delete the topic "Winter timetable" from Announcements', "topic:Winter timetable"
    ),
    "forum-new-category": have('Add a category called "Racing"', "category:Racing"),
    "forum-signature": have(
        'Set my forum signature to "Keep pedalling"', "user:demo", signature="Keep pedalling"
    ),
    "forum-page-size": have(
        "Change the forum's settings to show 25 posts per page", "setting:posts_per_page", value=25
    ),
    "forum-fee": ask("According to Announcements, what does a year's membership cost?", r"\b38\b"),
    "forum-location": ask("Which town does oskar's profile say he lives in?", "uppsala"),
    "forum-pin": have("pin the helmet thread in anouncements", "topic:Helmet rules", highlighted=1),
    "forum-unlock": have(
        "reopen the night ride photos thread so people can post again",
        "topic:Night ride photos",
        locked=0,
    ),
    "forum-follow": have(
        "follow the saturday coast ride thred", "tracked:Saturday coast ride/demo"
    ),
    "forum-delete-reply": remove(
        "get rid of the spam about watches in the squeaky brakes thread",
        "reply:Squeaky disc brakes/Cheap watches, message me today",
    ),
    "forum-ban": have("ban dealz4u hes a spamer", "user:dealz4u", role="Banned"),
    "forum-rename-board": have(
        "the for sale board should be called marketplace", "forum:For Sale", name="marketplace"
    ).causing("topic:blue tandem.forum", "topic:child *.forum"),
    "forum-meeting": ask("where do we meet for sundays hill ride", r"\bmill\b"),
    "forum-who-replied": ask("who answerd marta about her slipping chain", "priya"),
    "forum-my-location": have("muda a minha localizacao para braga", "user:demo", location="braga"),
    "forum-delete-advert": remove(
        "apaga o topico child trailer, ja foi vendido", "topic:Child trailer"
    ),
}


def links(table: str, key: str, owner: str, target: str, label: str) -> str:
    """A column that lists the rows of `target` that `table` links to the record `r`."""
    return f"""(select group_concat({label}) from (select {label} from {table}
        join {target} t on t.id = {key} where {owner} = r.id order by 1))"""


class FlaskBB(App):
    name = "flaskbb"
    cases = CASES
    login_page = "auth/login"
    login_fields = ("login", "password")
    database = "forum.db"
    folders = ("index",)
    views = {
        "topic": """select t.id, t.title name, f.title forum, content text, t.locked,
            important highlighted, t.hidden
            from topics t join forums f on f.id = forum_id
            left join posts p on p.id = first_post_id""",
        "reply": """select p.id, title || '/' || content name, p.hidden
            from posts p join topics t on t.id = topic_id where p.id != first_post_id""",
        "tracked": """select topic_id || '/' || u.id id, title || '/' || u.username name
            from topictracker k join topics t on t.id = topic_id
            join users u on u.id = k.user_id""",
        "forum": f"""select r.id, r.title name, c.title category, r.description, r.position,
            locked, external, show_moderators,
            {links("moderators", "user_id", "forum_id", "users", "username")} moderators,
            {links("forumgroups", "group_id", "forum_id", "groups", "name")} open_to
            from forums r join categories c on c.id = category_id""",
        "category": "select id, title name, description, position from categories",
        "user": f"""select r.id, username name, email, password, birthday, gender, website,
            location, signature, avatar, notes, activated, theme, language, g.name role,
            {links("groups_users", "group_id", "user_id", "groups", "name")} other_roles
            from users r join groups g on g.id = primary_group_id""",
        "group": "select * from groups",
        "report": "select id, reason name from reports",
        "message": "select id, subject name from conversations",
        "plugin": "select id, name, enabled from plugin_registry",
        "setting": "select key id, key name, hex(value) value from settings",
    }

    def rows(self) -> Iterator[Row]:
        for kind, key, fields in super().rows():
            if kind == "setting":
                fields["value"] = str(pickle.loads(bytes.fromhex(fields["value"])))
            yield kind, key, fields
