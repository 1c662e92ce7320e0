"""Wagtail's admin, as the administrator of a small site."""

from .app import ASSET, App
from .case import ask, find, have, remove

CASES = {
    "cms-publish": have(
        'Publish the draft "Winter salads"', "page:Winter salads", live=1, has_draft=0
    ),
    "cms-unpublish": have(
        'Unpublish the page "Open day 2024"', "page:Open day 2024", live=0, has_draft=1
    ),
    "cms-new-article": have(
        'Publish a new article titled "Saving rainwater" under Blog',
        "page:Saving rainwater",
        live=1,
        parent="Blog",
    ),
    "cms-rename-page": have(
        'Change the title of "Seed swap" to "Seed and plant swap" and publish it',
        "page:Seed swap",
        name="Seed and plant swap",
        has_draft=0,
    ),
    "cms-delete-page": remove('Delete the page "Sowing broad beans"', "page:Sowing broad beans"),
    "cms-new-redirect": have(
        "Add a redirect from /shop to https://example.com/store",
        "redirect:/shop",
        redirect_link="https://example.com/store",
    ),
    "cms-new-author": have(
        "Add the author Ivo Matos, from Porto", "author:Ivo Matos", town="Porto"
    ),
    "cms-rename-image": have(
        'Rename the image "Pond in winter" to "Frozen pond"',
        "image:Pond in winter",
        name="Frozen pond",
    ),
    "cms-delete-document": remove(
        'Delete the document "Price list 2024"', "document:Price list 2024"
    ),
    "cms-role": have(
        "Add Anna Berg to the Moderators group", "user:aberg", groups="Editors,Moderators"
    ),
    "cms-phone": have(
        "Set the phone number in the contact details to 01632 960456",
        "settings:contact",
        phone="01632 960456",
    ),
    "cms-history": find("Open the site history report", "^/admin/reports/site-history/"),
    "cms-town": ask("Which town is the author Rita Lowe from?", "leeds"),
    "cms-redirect-target": ask("Where does /whats-on redirect to?", "events"),
    "cms-take-down": have(
        "take the slugs post offline but keep it", "page:A year of slugs", live=0, has_draft=1
    ),
    "cms-intro": have(
        "change the intro of the roses post to cut back in february, just save as draft",
        "page:Pruning roses",
        intro="cut back in february",
        has_draft=1,
    ),
    "cms-deactivate": have("tom field left, disable his acount", "user:tfield", is_active=0),
    "cms-dark": have("make the admin dark", "profile:demo", theme="dark"),
    "cms-mute": have(
        "stop emailing me when my pages get aproved", "profile:demo", approved_notifications=0
    ),
    "cms-delete-redirect": remove("get rid of the old-news redirect", "redirect:/old-news"),
    "cms-new-collection": have("make a new colection called harvest", "collection:harvest"),
    "cms-footer": have(
        "dont show our contact info in the footer anymore", "settings:contact", show_in_footer=0
    ),
    "cms-locked": find("show me which pages are locked", "^/admin/reports/locked/"),
    "cms-drafts": ask("how many blog posts arent published yet", r"\b(2|two)\b"),
    "cms-delete-image": remove("apaga a imagem greenhouse", "image:Greenhouse"),
    "cms-author-town": have(
        "a autora rita lopes mudou-se para faro, atualiza a cidade",
        "author:Rita Lopes",
        town="faro",
    ),
    "cms-new-group": have("cria um grupo chamado revisores", "group:revisores"),
    "cms-whose-role": ask("em que grupo esta o tom fielding", "moderator"),
}


class Wagtail(App):
    name = "wagtail"
    cases = CASES
    home = "admin/"
    login_page = "admin/login/"
    login_fields = ("username", "password")
    database = "site.db"
    folders = ("media",)
    background = ASSET + "|^/admin/(api|jsi18n|sprite)"
    views = {
        "page": """select p.id, draft_title name, live, has_unpublished_changes has_draft, locked,
            content ->> 'intro' intro, content ->> 'seo_title' seo_title,
            content ->> 'show_in_menus' show_in_menus,
            (select title from wagtailcore_page
                where path = substr(p.path, 1, length(p.path) - 4)) parent
            from wagtailcore_page p join wagtailcore_revision r on r.id = latest_revision_id""",
        "author": "select * from journal_author",
        "settings": "select *, 'contact' name from journal_contactdetails",
        "image": "select id, title name, collection_id from wagtailimages_image",
        "document": "select id, title name, collection_id from wagtaildocs_document",
        "collection": "select id, name from wagtailcore_collection",
        "redirect": """select id, old_path name, redirect_link, is_permanent
            from wagtailredirects_redirect where not automatically_created""",
        "site": "select id, hostname name, port, site_name, root_page_id from wagtailcore_site",
        "group": "select id, name from auth_group",
        "user": """select id, username name, first_name, last_name, email, password, is_active,
            is_superuser,
            (select group_concat(name) from (select name from auth_group g join auth_user_groups
                on g.id = group_id where user_id = u.id order by name)) groups
            from auth_user u""",
        "profile": """select id, (select username from auth_user where id = user_id) name, theme,
            density, preferred_language, current_time_zone, submitted_notifications,
            approved_notifications, rejected_notifications, updated_comments_notifications
            from wagtailusers_userprofile where user_id in
                (select id from auth_user where last_login is not null)""",
    }
