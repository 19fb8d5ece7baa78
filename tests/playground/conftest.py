from tests.support.browser import tab, visit

__all__ = ["tab", "visit"]
