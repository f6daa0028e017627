"""The effects that tell one seat something that the others do not know."""

from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import Annotated, Literal

from msgspec.structs import replace

import motcote
from motcote import Action, Between, Hint, Text, Turn, Word, joined, msg, narration, plural, says

Shown = Literal["start", "length", "definition", "word"]
Side = Literal["before", "after"]
Few = Annotated[int, Between(1, 30)]

_UNFIT = {"offensive", "sensitive"}
_SPARE_WORDS = 9
_SENTENCES = {
    "start": msg("{who} is shown the first letters of {word}"),
    "length": msg("{who} is told the length of {word}"),
    "definition": msg("{who} is shown the definition of {word}"),
    "word": msg("{who} is shown {word}"),
}


def _neighbour(side: Side, distance: int) -> Text:
    if distance == 1 and side == "before":
        return msg("the word just before the target")
    if distance == 1:
        return msg("the word just after the target")
    if side == "before":
        return msg("the word {distance} places before the target", distance=distance)
    return msg("the word {distance} places after the target", distance=distance)


def _hint_in_words(*, show: Shown, side: Side, letters: int | None, distance: int) -> Text:
    if show != "start" or not letters:
        return _SENTENCES[show].format(word=_neighbour(side, distance))
    return plural(
        "{who} is shown the first letter of {word}",
        "{who} is shown the first {count} letters of {word}",
        letters,
        word=_neighbour(side, distance),
    )


@motcote.acts_when("announced", "answered")
@says(_hint_in_words)
def hint(
    turn: Turn,
    *,
    show: Shown = "start",
    side: Side = "after",
    letters: Few | None = None,
    distance: Few = 1,
) -> Iterator[Action]:
    """Tell the seat, and no other, about a neighbour of the target, or the next fit to be shown.

    show: its start, its length, its definition, or the word itself.
    side: before or after the target.
    letters: how many of its start. By default one more than the target shares, but not all.
    distance: from the target.
    """
    near = turn.dictionary.neighbours(turn.target, distance + _SPARE_WORDS)[side == "after"]
    fit = [(n, e) for n, e in enumerate(near, 1) if n >= distance and _UNFIT.isdisjoint(e.labels)]
    if not fit:
        return
    distance, entry = fit[0]
    word = entry.word
    if show == "length":
        clue = plural("{count} letter", "{count} letters", sum(map(str.isalpha, word)))
    elif show == "definition" and entry.definition:
        clue = Text(entry.definition)
    elif show == "word":
        clue = Text(word)
    else:
        shared = len(commonprefix([word.lower(), turn.target.lower()]))
        clue = Text(word[: letters or max(1, min(shared + 1, len(word) - 1))] + "…")
    yield Hint(msg("Hint for {word}: {clue}", word=_neighbour(side, distance), clue=clue))


@says(lambda words: msg("{who} is secretly shown {word}", word=joined(words, msg(" and "))))
def show(*, words: Sequence[Word]) -> Iterator[Action]:
    """Show the seat, and no other, some words of the game.

    words: such as `written of others`.
    """
    yield Hint(msg("For your eyes only: {word}", word=joined(map(str, words))))


@motcote.acts_when("answered")
@says(msg("{who} is secretly told how near their word is"))
def show_verdict(turn: Turn) -> Iterator[Action]:
    """Tell the seat, and no other, how far its answer is, and on which side."""
    for ruling in turn.score.answers if turn.score else ():
        if ruling.answer:
            # The nearest spelling of a refused word is as good as an answer.
            verdict = narration.verdict(replace(ruling, suggestion=None, reason=None))
            yield Hint(msg("{subject}: {text}", subject=ruling.answer, text=verdict))
