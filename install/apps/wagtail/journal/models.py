"""Two kinds of page, a snippet and a setting."""

# Django is not in the checker's environment, so its classes are Any there.
# mypy: allow-subclassing-any
from django.db import models
from wagtail.contrib.settings.models import BaseGenericSetting, register_setting
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet


class Section(Page):
    intro = models.CharField(max_length=250, blank=True)

    template = "page.html"
    content_panels = [*Page.content_panels, "intro"]


class Article(Page):
    intro = models.CharField(max_length=250, blank=True)
    body = RichTextField(blank=True)

    template = "page.html"
    content_panels = [*Page.content_panels, "intro", "body"]


@register_snippet
class Author(models.Model):
    name = models.CharField(max_length=100)
    town = models.CharField(max_length=100, blank=True)

    def __str__(self) -> str:
        return str(self.name)


@register_setting
class ContactDetails(BaseGenericSetting):
    phone = models.CharField(max_length=30, blank=True)
    email = models.EmailField(blank=True)
    show_in_footer = models.BooleanField(default=True)

    class Meta:
        verbose_name = "Contact details"
