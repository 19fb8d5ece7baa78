from hypothesis import settings

# pytest tests/fuzz --hypothesis-profile long
settings.register_profile("long", settings.get_profile("seeded"), max_examples=750)
