"""A gardening journal made with Wagtail."""
