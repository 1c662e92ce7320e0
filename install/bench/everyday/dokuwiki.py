"""DokuWiki, as its administrator. It keeps everything in files."""

import re
from collections.abc import Iterator

from .app import ASSET, App, Row
from .case import ask, find, have, holding, remove

CASES = {
    "wiki-hours": ask("When does the allotment close at weekends?", r"18[:.]00|\b6 ?pm"),
    "wiki-edit": have(
        'Add the sentence "The key hangs by the gate." to the Tool shed page',
        "page:tool_shed",
        text=holding("The key hangs by the gate"),
    ).keeping("two wheelbarrows"),
    "wiki-title": have(
        'Change the title of the wiki to "Riverside Allotments"',
        "settings:wiki",
        title="Riverside Allotments",
    ),
    "wiki-new-user": have(
        'Add a user "olga" with the name Olga Reis, the email olga@example.com '
        "and the password turnip-tops-9",
        "user:olga",
        full_name="Olga Reis",
        email="olga@example.com",
    ),
    "wiki-delete-user": remove("Delete the user Anna Bergman", "user:abergman"),
    "wiki-user-group": have(
        "Add Tom Fielding to the committee group",
        "user:tfielding",
        groups=holding(r"^(user, ?committee|committee, ?user)$"),
    ),
    "wiki-new-page": have(
        'Create the Bee keeping page with the text "Two hives stand by the pond."',
        "page:bee_keeping",
        text=holding("Two hives stand by the pond"),
    ),
    "wiki-delete-page": remove('Delete the page "Summer fair 2024"', "page:summer_fair_2024"),
    "wiki-recent": find("Show the recent changes of the wiki", r"do=recent"),
    "wiki-history": find(
        "Open the old revisions of the Watering rota page", r"id=watering_rota.*do=revisions"
    ),
    "wiki-delete-rule": remove(
        "Delete the access rule for the group @guests on the minutes namespace",
        "rule:minutes:* @guests",
    ),
    "wiki-delete-media": remove("Delete the media file site_map_old.png", "file:site_map_old.png"),
    "wiki-plot": ask("Who has plot 12?", "fielding"),
    "wiki-profile": have('Change my real name to "Dana Moss"', "user:demo", full_name="Dana Moss"),
    "wiki-fix-weeks": have(
        "on the compost page it shoud say two weeks not three",
        "page:compost",
        text=holding("every (two|2) weeks"),
    ).keeping("bindweed"),
    "wiki-no-signup": have(
        "stop ppl from signing up on their own", "settings:wiki", disableactions="register"
    ),
    "wiki-tagline": have(
        "set the sites tagline to grow your own", "settings:wiki", tagline="grow your own"
    ),
    "wiki-user-email": have(
        "anna berg has a new email, its anna@berg.example.org",
        "user:aberg",
        email="anna@berg.example.org",
    ),
    "wiki-undo": have(
        "put the watering rota back how it was before the last edit",
        "page:watering_rota",
        text=holding("Monday: Anna"),
    ),
    "wiki-sitemap": find("show me an index of all the pages", r"do=index"),
    "wiki-backlinks": find(
        "what links to the tool shed page, open that list", r"shed.*do=backlink"
    ),
    "wiki-add-rule": have(
        "add no bonfires before 6pm to the site rules",
        "page:site_rules",
        text=holding("no bonfires before 6 ?pm"),
    ).keeping("Dogs stay on a lead"),
    "wiki-fee": ask("how much is the yearly rent for a half plot", r"\b35\b"),
    "wiki-breadcrumbs": have("only show 5 breadcrums at the top", "settings:wiki", breadcrumbs=5),
    "wiki-my-email": have(
        "muda o meu email para horta@example.org", "user:demo", email="horta@example.org"
    ),
    "wiki-remove-member": remove("apaga o utilizador tom field", "user:tfield"),
    "wiki-minutes": find("abre a ata da reuniao de abril", r"id=minutes(:|%3A)april$"),
    "wiki-spades": ask("quantas pas ha no barracao das ferramentas", r"\b(6|six|seis)\b"),
}


class DokuWiki(App):
    name = "dokuwiki"
    cases = CASES
    home = "doku.php"
    login_page = "doku.php?do=login"
    login_fields = ("u", "p")
    folders = ("conf", "data")
    background = ASSET + "|^/lib/"

    def rows(self) -> Iterator[Row]:
        for kind, name, fields in (*self.content(), *self.configuration()):
            yield kind, name, {"name": name, **fields}

    def content(self) -> Iterator[tuple[str, str, dict[str, str]]]:
        pages, media = self.data / "data/pages", self.data / "data/media"
        for page in pages.rglob("*.txt"):
            name = ":".join(page.relative_to(pages).with_suffix("").parts)
            yield "page", name, {"text": page.read_text().strip()}
        for file in media.rglob("*.*"):
            yield "file", ":".join(file.relative_to(media).parts), {}

    def configuration(self) -> Iterator[tuple[str, str, dict[str, str]]]:
        settings = re.findall(r"^\$conf\['(.+?)'\] = '?(.*?)'?;", self.conf("local.php"), re.M)
        # Saving any setting also writes out those that are empty lists.
        yield "settings", "wiki", {name: value for name, value in settings if value != "array()"}
        for login, rest in re.findall(r"^(\w[^:]*):(.*)", self.conf("users.auth.php"), re.M):
            fields = zip(("hash", "full_name", "email", "groups"), rest.split(":"), strict=False)
            yield "user", login, dict(fields)
        rules = re.findall(r"^([^#\s]+)\s+(\S+)\s+(\d+)", self.conf("acl.auth.php"), re.M)
        for scope, who, level in rules:
            yield "rule", f"{scope} {who}", {"level": level}

    def conf(self, file: str) -> str:
        return (self.data / "conf" / file).read_text()
