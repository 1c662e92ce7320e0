"""The real applications of apps.py, one module each, and their model-written tasks."""
