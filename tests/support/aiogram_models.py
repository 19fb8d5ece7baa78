"""aiogram, imported in a fifth of the time: each of its models is built when it is first used.

By itself it builds all four hundred on import, since they name one another.
"""

import sys
from unittest import mock

from pydantic import BaseModel

with mock.patch.object(BaseModel, "model_rebuild"):
    from aiogram import methods, types
    from aiogram.utils.web_app import safe_parse_webapp_init_data

__all__ = ["methods", "safe_parse_webapp_init_data", "types"]

# Pydantic looks for those names in each model's own module.
_every_type = {name: getattr(types, name) for name in types.__all__}
for _name, _module in list(sys.modules.items()):
    if _name.startswith(("aiogram.types.", "aiogram.methods.")):
        vars(_module).update(_every_type | vars(_module))
