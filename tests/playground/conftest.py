from tests.playground.browser import tab, visit

__all__ = ["tab", "visit"]
