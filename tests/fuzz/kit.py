"""What the fuzzers share: odd values, and ways of damaging good ones."""

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=12)  # half an emoji too
EDGES = (-1, 0, 1, 2, 13, 2**31, 2**63 - 1, 2**63, 10**30)
SCALARS = st.none() | st.booleans() | st.sampled_from(EDGES) | st.floats() | ANY_TEXT
JSON = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_TEXT, inner, max_size=3),
    max_leaves=5,
)


def examples(times):
    """So many times the profile's number."""
    return settings(max_examples=round(times * settings.default.max_examples))


def evenings():
    """For examples that each start a bot, and so are long, few and not worth shrinking."""
    lenient = list(HealthCheck)
    return settings(examples(0.04), phases=[Phase.generate], suppress_health_check=lenient)


def evening_of(acts):
    """Not the first that Hypothesis thinks of, which is one act over and over."""
    return st.lists(acts, min_size=60, max_size=60).filter(lambda drawn: drawn[0] != drawn[-1])


@st.composite
def damaged(draw, value):
    """The JSON value with one part, at any depth, replaced or taken out."""
    if not (isinstance(value, dict | list) and value) or draw(st.integers(0, 7)) == 7:
        return draw(JSON)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 7)) == 7:
        del copy[key]
    else:
        copy[key] = draw(damaged(value[key]))
    return copy


@st.composite
def spliced(draw, whole, pieces):
    """The text or the bytes, with a few stretches replaced."""
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(whole)))
        whole = whole[:at] + draw(pieces) + whole[at + draw(st.sampled_from((0, 1, 5, 99))) :]
    return whole
