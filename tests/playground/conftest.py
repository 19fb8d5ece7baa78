from tests.playground.browser import chromium, visit

__all__ = ["chromium", "visit"]
