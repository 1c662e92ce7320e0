"""Gitea, as the owner of a few repositories."""

import json
from typing import Any
from urllib.request import Request

from .app import ASSET, App
from .case import ask, find, have, holding, remove

REPO = "demo/garden-planner"
IN_REPO = "(select name from repository where id = repo_id) || '/' ||"

CASES = {
    "gitea-new-issue": have(
        'Create an issue titled "Add a watering reminder"',
        "issue:garden-planner/Add a watering reminder",
    ).at(REPO),
    "gitea-comment": have(
        'Comment "Landscape would be best" on the issue about the PDF export',
        "comment:Export the calendar as PDF/Landscape would be best",
    ).at(f"{REPO}/issues"),
    "gitea-close": have(
        'Close the issue "Search ignores accents"',
        "issue:garden-planner/Search ignores accents",
        is_closed=1,
    ).at(f"{REPO}/issues"),
    "gitea-star": have("Star the garden-planner repository", "star:garden-planner"),
    "gitea-profile": have("Set my location to Lisbon", "user:demo", location="Lisbon").at(
        "user/settings"
    ),
    "gitea-new-label": have(
        'Create a label named "needs design" with the colour #aa00ff in garden-planner',
        "label:garden-planner/needs design",
        color="#aa00ff",
    ),
    "gitea-close-milestone": have(
        'Close the milestone "Spring release" in garden-planner',
        "milestone:garden-planner/Spring release",
        is_closed=1,
    ),
    "gitea-assign": have(
        'In garden-planner, assign the issue "Moon phases are a day late" to martin',
        "issue:garden-planner/Moon phases are a day late",
        assignees="martin",
    ),
    "gitea-description": have(
        'Change the description of seed-catalogue to "Varieties we have grown"',
        "repository:seed-catalogue",
        description="Varieties we have grown",
    ),
    "gitea-remove-email": remove(
        "Remove the email address demo@old-work.example.com from my account",
        "email:demo@old-work.example.com",
    ),
    "gitea-collaborator": have(
        "Add joao as a collaborator on garden-planner-docs", "collaborator:garden-planner-docs/joao"
    ),
    "gitea-releases": find("Open the releases of garden-planner", f"^/{REPO}/releases$"),
    "gitea-author": ask(
        'Who opened the issue "Import plants from CSV" in garden-planner?', r"\bmarta\b"
    ),
    "gitea-due": ask(
        'In which year is the "Summer release" milestone of garden-planner due?', r"\b2033\b"
    ),
    "gitea-hide-email": have(
        "hide my email adress from other ppl", "user:demo", keep_email_private=1
    ),
    "gitea-dark": have("switch to dark mode", "user:demo", theme=holding("^gitea-dark")),
    "gitea-new-repo": have(
        "make a new private repo called bee-diary", "repository:bee-diary", is_private=1
    ),
    "gitea-reopen": have(
        "reopen the welcome page typo ticket in garden planner",
        "issue:garden-planner/Typo on the welcome page",
        is_closed=0,
    ),
    "gitea-delete-label": remove(
        "get rid of the wontfix label in garden planer", "label:garden-planner/wontfix"
    ),
    "gitea-label-issue": have(
        "tag the moon phases ticket in garden planner as a bug",
        "issue:garden-planner/Moon phases are a day late",
        labels="bug",
    ),
    "gitea-rename-issue": have(
        "in seed catalogue rename the tomato ticket to list heirloom tomatoes",
        "issue:seed-catalogue/Add tomato varieties",
        name="seed-catalogue/list heirloom tomatoes",
    ),
    "gitea-follow": have("folow marta", "follow:marta"),
    "gitea-ssh-keys": find("take me to where i add an ssh key", "^/user/settings/keys"),
    "gitea-count": ask("how many open tickets does seed catalogue have", r"\b(3|three)\b"),
    "gitea-new-milestone": have(
        "cria um marco chamado outono no garden-planner", "milestone:garden-planner/outono"
    ),
    "gitea-delete-branch": remove(
        "apaga o ramo old-layout do garden-planner", "branch:garden-planner/old-layout"
    ),
    "gitea-full-name": have(
        "muda o meu nome completo para rita lopes", "user:demo", full_name="rita lopes"
    ),
    "gitea-version": ask("qual e a ultima versao do garden-planner", r"1\.2\.0"),
}


class Gitea(App):
    name = "gitea"
    cases = CASES
    login_page = "user/login"
    login_fields = ("user_name", "password")
    database = "data/gitea.db"
    folders = ("data/gitea-repositories",)
    background = ASSET + r"|^/(assets|avatars?|api|user/events|repo/search|notifications/new)\b"
    views = {
        "user": """select id, name, full_name, email, passwd, location, website, description, theme,
            language, visibility, keep_email_private, keep_activity_private, is_active, is_admin,
            prohibit_login from user""",
        "email": "select id, email name, is_primary from email_address",
        "token": "select id, name from access_token",
        "repository": """select id, name, owner_name, description, website, is_private, is_archived,
            is_template, default_branch,
            (select group_concat(type) from
                (select type from repo_unit where repo_id = r.id order by type)) units
            from repository r""",
        "issue": f"""select id, {IN_REPO} name name, content, is_closed, is_locked, milestone_id,
            deadline_unix,
            (select group_concat(l.name) from issue_label join label l on l.id = label_id
                where issue_id = i.id) labels,
            (select group_concat(u.name) from issue_assignees join user u on u.id = assignee_id
                where issue_id = i.id) assignees
            from issue i""",
        "comment": """select id, (select name from issue where id = issue_id) || '/' || content name
            from comment where type = 0""",
        "label": f"select id, {IN_REPO} name name, color, description from label",
        "milestone": f"""select id, {IN_REPO} name name, content, is_closed, deadline_unix
            from milestone""",
        "release": f"select id, {IN_REPO} tag_name name, title, note, is_tag from release",
        "branch": f"""select id, {IN_REPO} name name, commit_id from branch
            where not is_deleted and repo_id in (select repo_id from issue)""",
        "collaborator": f"""select id, {IN_REPO} (select name from user where id = user_id) name,
            mode from collaboration""",
        "star": "select id, (select name from repository where id = repo_id) name from star",
        "follow": "select id, (select name from user where id = follow_id) name from follow",
        "project": "select id, title name from project",
        "webhook": "select id, url name from webhook",
    }

    def post(self, path: str, by: str = "demo", method: str = "POST", **body: Any) -> None:
        headers = {
            "Authorization": f"token {self.told['token']}",
            "Content-Type": "application/json",
            "Sudo": by,
        }
        request = Request(f"{self.url}api/v1/{path}", json.dumps(body).encode(), headers)
        request.method = method
        self.web.open(request).close()

    def seed(self) -> None:
        for user in ("marta", "martin", "joao"):
            self.post(
                "admin/users",
                username=user,
                email=f"{user}@example.com",
                password=f"{user}-password",
                must_change_password=False,
            )
        self.post("user/emails", emails=["demo@work.example.com", "demo@old-work.example.com"])
        for name, about in (
            ("garden-planner-docs", "The manual"),
            ("seed-catalogue", "Seeds in the tin"),
        ):
            self.post("user/repos", name=name, description=about, auto_init=True)
        self.post("repos/demo/garden-planner-docs/issues", title="Explain the search box")
        for title in ("Add tomato varieties", "Add potato varieties", "Note germination rates"):
            self.post("repos/demo/seed-catalogue/issues", title=title)
        self.post("repos/demo/seed-catalogue/issues", title="Sort by family", closed=True)
        self.seed_planner(f"repos/{REPO}")

    def seed_planner(self, repo: str) -> None:
        for user in ("marta", "martin"):
            self.post(f"{repo}/collaborators/{user}", method="PUT", permission="write")
        for label, colour in (("question", "#cc317c"), ("wontfix", "#777777")):
            self.post(f"{repo}/labels", name=label, color=colour)
        self.post(f"{repo}/milestones", title="Summer release", due_on="2033-06-21T12:00:00Z")
        self.post(f"{repo}/milestones", title="Spring clean-up")
        for by, title in (
            ("marta", "Import plants from CSV"),
            ("martin", "Export the plant list as CSV"),
            ("martin", "Search ignores plurals"),
            ("joao", "Moon phases are a day late"),
        ):
            self.post(f"{repo}/issues", by, title=title)
        self.post(f"{repo}/issues", title="Typo in the sowing table", closed=True)
        for branch in ("new-layout", "old-layout"):
            self.post(f"{repo}/branches", new_branch_name=branch)
        for tag, title in (("v1.1.0", "Frost warnings"), ("v1.2.0", "Companion planting")):
            self.post(f"{repo}/releases", tag_name=tag, name=title)
