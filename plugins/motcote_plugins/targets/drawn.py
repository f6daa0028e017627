"""A target drawn by lot."""

from collections.abc import Iterator
from typing import Annotated

import motcote
from motcote import Between, Entry, Pick, msg

_QUICK_DRAWS = 60
# The reveal shows the reach of the widest printed table, if a rule gives it to any seat.
_COLUMN = 10
# With fewer definitions than this share, the same few words would come up in every game.
_SOME_DEFINED = 0.05


@motcote.named("random")
@motcote.says(
    msg("The target is drawn by lot among the words of that letter."),
)
def at_random(
    pick: Pick, *, known: Annotated[int, Between(0, 20)] = 3, frequency: float = 1
) -> Entry | None:
    """A word that makes a fair round or, once the letter has none left, the nearest thing to one.

    It has a sound definition that names no scoring word, no offensive word in its column and, in
    scoring range, a few words that people know.

    known: how many such words.
    frequency: the occurrences per million from which people know a word.
    """
    dictionary, flawed = pick.dictionary, {}
    wants_definition = dictionary.defined >= _SOME_DEFINED * len(dictionary)
    known = known if pick.scoring_dictionary.has_frequencies else 0
    for position in _draws(pick):
        entry = dictionary[position]
        is_bare = wants_definition and (not entry.definition or "vague" in entry.labels)
        if not pick.can_be_target(entry) or (is_bare and dictionary.has_definitions):
            continue
        offensive, familiar = _company(pick, entry, float(frequency))
        if not (is_bare or offensive or familiar < known or pick.gives_away(entry)):
            return entry
        flawed[position] = (is_bare, offensive, max(0, known - familiar))
    return _least_flawed(pick, flawed)


def _least_flawed(pick: Pick, flawed: dict[int, tuple[bool, int, int]]) -> Entry | None:
    def gravity(position: int) -> tuple[int, ...]:
        is_bare, offensive, lacking = flawed[position]
        return is_bare, offensive, pick.gives_away(pick.dictionary[position]), lacking

    return pick.dictionary[min(flawed, key=gravity)] if flawed else None


def _draws(pick: Pick) -> Iterator[int]:
    """A few draws nearly always do; only if they fail is the whole letter shuffled."""
    for _ in range(min(_QUICK_DRAWS, len(pick.positions))):
        yield pick.random.choice(pick.positions)
    yield from pick.random.sample(pick.positions, len(pick.positions))


def _company(pick: Pick, entry: Entry, frequency: float) -> tuple[int, int]:
    """How many offensive words the column of `entry` has, and how many known ones would score."""
    reach, offensive, known = pick.reach, 0, 0
    for side in pick.scoring_dictionary.neighbours(entry.word, max(reach, _COLUMN)):
        for distance, other in enumerate(side):
            if other.labels and "offensive" in other.labels:
                offensive += 1
            elif distance < reach and (other.frequency or 0.0) >= frequency:
                known += 1
    return offensive, known
