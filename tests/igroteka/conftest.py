from tests.igroteka.operating import operator, telegram

__all__ = ["operator", "telegram"]
