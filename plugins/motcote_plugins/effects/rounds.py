"""Effects on a whole round: its letter, its target, and whose turn comes next."""

from collections.abc import Iterator, Sequence
from typing import Any

import motcote
from motcote import (
    Action,
    AnnounceNext,
    ChooseLetter,
    HideDefinition,
    HideTarget,
    LimitTarget,
    RefuseTarget,
    Text,
    Turn,
    Word,
    msg,
    number,
    says,
)
from motcote_plugins.conditions.bounds import all_of, either
from motcote_plugins.conditions.words import Frequency, Labels, Length, Pos, traits


def _letter_in_words(*, letters: Sequence[str]) -> Text:
    if len(letters) == 1:
        return msg("the round's letter is {letter}", letter=letters[0].upper())
    if not letters:
        return msg("{who} chooses any letter")
    choices = either(map(str.upper, letters))
    return msg("{who} chooses the letter {letters}", letters=choices)


@motcote.acts_when("opened", "start")
@says(_letter_in_words)
def letter(turn: Turn, *, letters: Sequence[Word] = ()) -> Iterator[Action]:
    """Have the seat choose the round's letter, whatever square the announcer is on.

    letters: those to choose from. By default, all.
    """
    capitals = (turn.game.board.capitals(each.strip()[:1]) for each in letters)
    yield ChooseLetter(tuple(dict.fromkeys(filter(None, capitals))))


@motcote.acts_when("announced", "opened", "start")
@says(msg("the target comes with no definition"))
def no_definition() -> Iterator[Action]:
    """Announce the round's target without its definition, to everyone."""
    yield HideDefinition()


@motcote.acts_when("announced", "opened", "start")
@says(msg("the target is hidden except for its first letter and its definition"))
def hide_target() -> Iterator[Action]:
    """Announce only the target's letter and definition. One with no definition is not hidden."""
    yield HideTarget()


def _limit_in_words(*, min_frequency: Frequency, **options: Any) -> Text:
    kinds = [*traits(**options)]
    if min_frequency:
        line = msg("is common ({least} in a million words at least)")
        kinds.append(line.format(least=number(min_frequency)))
    return msg("only a word that {traits} will do", traits=all_of(kinds or [msg("is a word")]))


@motcote.acts_when("opened", "start")
@says(_limit_in_words)
def only_target(
    *,
    pos: Pos = None,
    min_length: Length = None,
    max_length: Length = None,
    label: Labels = (),
    min_frequency: Frequency = None,
    max_frequency: Frequency = None,
) -> Iterator[Action]:
    """Have the target be of one kind: at another letter if need be, and unless none is left."""
    lengths, frequencies = (min_length, max_length), (min_frequency, max_frequency)
    yield LimitTarget(tuple(pos or ()), tuple(label), *lengths, *frequencies)


@motcote.acts_when("announced")
@says(msg("another target is found"))
def new_target() -> Iterator[Action]:
    """Set the target aside, and find another at the same letter."""
    yield RefuseTarget()


@says(msg("{who} has the next turn"))
def next_turn() -> Iterator[Action]:
    """Make the seat the next to announce or, with no announcer, to give the letter."""
    yield AnnounceNext()
