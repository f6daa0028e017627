"""Conditions on what a word looks like."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from os.path import commonprefix
from typing import Annotated, Any, Literal

from motcote import Entry, Text, Turn, Word, bare_letters, msg, named, number, plural, says
from motcote_plugins.conditions.answers import about_answers
from motcote_plugins.conditions.bounds import all_of, either, quoted, within

Pos = Annotated[
    Sequence[Literal["noun", "verb", "adjective", "adverb"]] | None,
    msg("A part of speech."),
]
Length = Annotated[int | None, msg("A number of letters.")]
Letters = Annotated[Sequence[Word], msg("Letters, whatever their accents.")]

Features = Annotated[
    Sequence[Literal["compound", "accent", "double-letter"]],
    msg("Something in its spelling."),
]
Labels = Annotated[Sequence[str], msg("A label, such as animal.")]
Listed = bool | Literal["exactly"]
Frequency = Annotated[float | None, msg("Uses in a million words.")]

_FEATURES = {
    "compound": (r"\w[-'’ ]+\w", msg("is a compound")),
    "accent": ("[\u0300-\u036f]", msg("has an accent")),
    "double-letter": (
        r"(\w)\1(?![\u0300-\u036f])",
        msg("has a double letter"),
    ),
}
_SHORTEST_STEM, _LONGEST_ENDING = 4, 3
_PARTS_OF_SPEECH = {
    "noun": msg("a noun"),
    "verb": msg("a verb"),
    "adjective": msg("an adjective"),
    "adverb": msg("an adverb"),
}


def traits(
    *,
    pos: Pos,
    min_length: Length,
    max_length: Length,
    label: Labels,
    max_frequency: Frequency,
    starts_with: Letters = (),
    ends_with: Letters = (),
    contains: Letters = (),
    has: Features = (),
) -> Iterator[Text]:
    """What these options ask of a word, each as a phrase that starts with its verb."""
    if pos:
        yield msg("is {kinds}", kinds=either(map(_PARTS_OF_SPEECH.__getitem__, pos)))
    if min_length:
        yield plural("has {count} letter or more", "has {count} letters or more", min_length)
    if max_length:
        yield plural("has {count} letter or fewer", "has {count} letters or fewer", max_length)
    if any(starts_with):
        yield msg("starts with {letters}", letters=quoted(starts_with))
    if any(ends_with):
        yield msg("ends with {letters}", letters=quoted(ends_with))
    if any(contains):
        yield msg("contains {letters}", letters=quoted(contains))
    if has:
        yield either(_FEATURES[feature][1] for feature in has)
    if label:
        yield msg("is labelled {labels}", labels=quoted(label))
    if max_frequency is not None:
        yield msg("is rare ({most} in a million words at most)", most=number(max_frequency))


def _in_words(text: Text) -> Callable[..., Text]:
    """A sentence for `says`, in which `{traits}` stands for what the options ask of a word."""

    def sentence(**options: Any) -> Text:
        asked = [*traits(**options)] or [msg("is a word")]
        return text.format(traits=all_of(asked))

    return sentence


def _on(
    name: str, read: Callable[[Turn], str | None], text: Text, about: str
) -> Callable[..., bool]:
    """The condition of this `name`, on the word that `read` gives."""

    @named(name)
    @says(_in_words(text))
    def condition(
        turn: Turn,
        *,
        pos: Pos = None,
        min_length: Length = None,
        max_length: Length = None,
        starts_with: Letters = (),
        ends_with: Letters = (),
        contains: Letters = (),
        has: Features = (),
        label: Labels = (),
        max_frequency: Frequency = None,
    ) -> bool:
        word, spelling = read(turn), (min_length, max_length, starts_with, ends_with, contains, has)
        return (
            word is not None
            and _spelt(word, *spelling)
            and _listed(turn, word, pos, label, max_frequency)
        )

    condition.__doc__ = about
    return condition


answer = about_answers(
    _on(
        "answer",
        lambda turn: turn.score.headword if turn.score else None,
        msg("{who} gives a word that {traits}"),
        "The headword that the seat's answer counts as. A refused word has none.",
    )
)
target = _on("target", lambda turn: turn.target, msg("the target {traits}"), "The round's target.")


def _any_in_words(*, of: Word, listed: Listed, **options: Any) -> Text:
    found = msg("is spelt exactly right") if listed == "exactly" else msg("is in the dictionary")
    asked = [*[found] * bool(listed), *traits(**options)]
    if not asked:
        return msg("{word} is not blank", word=of)
    return msg("{word} {traits}", word=of, traits=all_of(asked))


@named("test-word")
@says(_any_in_words)
def any_word(
    turn: Turn,
    *,
    of: Word,
    listed: Listed = False,
    pos: Pos = None,
    min_length: Length = None,
    max_length: Length = None,
    starts_with: Letters = (),
    ends_with: Letters = (),
    contains: Letters = (),
    has: Features = (),
    label: Labels = (),
    max_frequency: Frequency = None,
) -> bool:
    """Any word of the game. `written: {contains: e}` is short for this, with `of: written`.

    of: the word.
    listed: the dictionary has it, whatever its accents or else `exactly`.
    """
    return (
        (not listed or _is_in_dictionary(turn, of, exactly=listed == "exactly"))
        and _spelt(of, min_length, max_length, starts_with, ends_with, contains, has)
        and _listed(turn, of, pos, label, max_frequency)
    )


@about_answers
@says(msg("{who} gives a word of the target's family"))
def family(turn: Turn) -> bool:
    """By its spelling, the answer has the target's stem: chaton and chat, but not château.

    They start with the same 4 letters or more, after which the shorter has 2 at most, or 3 if they
    share 6. Or one is the first part of the other, as arc is of arc-en-ciel.
    """
    if not (word := turn.score and turn.score.headword):
        return False
    short, long = sorted((_stem_letters(word), _stem_letters(turn.target)), key=len)
    shared = len(commonprefix([short, long]))
    if shared == len(short) < len(long) and not long[shared].isalpha():
        return True
    return shared >= _SHORTEST_STEM and len(short) - shared <= min(shared // 2, _LONGEST_ENDING)


@about_answers
@says(msg("{who} gives a word with the target's part of speech"))
def same_pos(turn: Turn) -> bool:
    """The answer and the target have a part of speech in common."""
    word = turn.score and turn.score.headword
    return bool(word and _parts_of_speech(turn, word) & _parts_of_speech(turn, turn.target))


@about_answers
@says(
    lambda targets: (
        msg("{who} gives a word already played, as an answer or as a target")
        if targets
        else msg("{who} gives a word already played")
    )
)
def repeated(turn: Turn, *, targets: bool = False) -> bool:
    """Someone gave the same headword in an earlier round.

    targets: or it was a target.
    """
    played = turn.game.past_answers | (turn.game.past_targets if targets else set())
    return turn.score is not None and turn.score.headword in played


def _spelt(
    word: str,
    least: Length,
    most: Length,
    start: Letters,
    end: Letters,
    part: Letters,
    has: Features,
) -> bool:
    letters, decomposed = bare_letters(word), unicodedata.normalize("NFD", word.lower())
    tests = ((start, letters.startswith), (end, letters.endswith), (part, letters.__contains__))
    return (
        within(len(letters), None, least, most)
        and all(any(map(test, map(bare_letters, choices))) for choices, test in tests if choices)
        and (not has or any(re.search(_FEATURES[feature][0], decomposed) for feature in has))
    )


def _is_in_dictionary(turn: Turn, word: str, *, exactly: bool) -> bool:
    entries = map(turn.dictionary.__getitem__, turn.dictionary.alike(word))
    known = [each for entry in entries for each in (entry.word, *entry.spellings, *entry.forms)]
    return _accented(word) in map(_accented, known) if exactly else bool(known)


def _accented(word: str) -> str:
    """Its letters with their accents. Keyboards differ in their ligatures and apostrophes."""
    decomposed = unicodedata.normalize("NFD", word)
    return "".join(c if unicodedata.combining(c) else bare_letters(c) for c in decomposed)


def _listed(turn: Turn, word: str, pos: Pos, labels: Labels, most: Frequency) -> bool:
    """Whether the dictionary says so of `word`. One that has no frequency counts as rare."""
    position = turn.dictionary.position(word)
    entry = Entry(word) if position is None else turn.dictionary[position]
    return (
        not (pos and set(pos).isdisjoint(entry.pos))
        and not (labels and set(labels).isdisjoint(entry.labels))
        and (most is None or (entry.frequency or 0) <= most)
    )


def _parts_of_speech(turn: Turn, word: str) -> set[str]:
    position = turn.dictionary.position(word)
    return set() if position is None else set(turn.dictionary[position].pos)


def _stem_letters(word: str) -> str:
    """Within a family an e changes its accent (crème, crémeux), and other letters seldom do."""
    return word.lower().translate(str.maketrans("éèêë", "eeee"))
