"""Spelling suggestions: the word that a refused one was meant to be, if it looks like a slip."""

from collections.abc import Iterable, Iterator

from motcote.lexicon.alphabet import sound
from motcote.lexicon.dictionary import Dictionary
from motcote.lexicon.entry import UNFIT, Entry

_NEARBY = 15
_SHORTEST, _LONGEST = 3, 40
# Below this, nearly any letters are one change away from some word.
_LONG = 7
_KNOWN = 0.1


def nearest_spelling(word: str, dictionary: Dictionary, aimed_at: int | None = None) -> str | None:
    """What `word` was most likely meant to be. It is never an offensive or a sensitive word.

    A player aims at the target, so one slip of any kind will do round position `aimed_at`.
    Elsewhere it takes a well-known word, and a slip that people make.
    """
    alphabet = dictionary.internals.alphabet

    def bare(text: str) -> str:
        return alphabet.without_accents(alphabet.identity(text))

    typed = bare(word)
    if not _SHORTEST <= len(typed) <= _LONGEST:
        return None
    heard = sound(typed)

    def slips(positions: Iterable[int]) -> Iterator[tuple[str, Entry]]:
        for written, entry in _written(dictionary, positions):
            letters = bare(written)
            if one_slip_apart(typed, letters) or sound(letters) == heard:
                yield written, entry

    def is_likely(written: str, entry: Entry) -> bool:
        letters = bare(written)
        if sound(letters) == heard:
            return True
        is_known = not dictionary.has_frequencies or (entry.frequency or 0) >= _KNOWN
        is_swap = sorted(letters) == sorted(typed) and len(typed) > _SHORTEST
        return is_known and letters[0] == typed[0] and (is_swap or len(typed) >= _LONG)

    found = [*slips(() if aimed_at is None else dictionary.around(aimed_at, _NEARBY))]
    if not found:
        possible = _one_slip_from(typed, alphabet.bare_letters)
        anywhere = {p for slip in possible for p in dictionary.alike(slip)}
        anywhere.update(dictionary.around(dictionary.rank(word), _NEARBY))
        found = [pair for pair in slips(sorted(anywhere)) if is_likely(*pair)]
    found.sort(
        key=lambda pair: (
            sound(bare(pair[0])) != heard,
            not one_slip_apart(typed, bare(pair[0])),
            bare(pair[0])[0] != typed[0],
            -(pair[1].frequency or 0),
        )
    )
    # If the likeliest word is one that must not be shown, the next would be a wrong guess.
    return found[0][0] if found and UNFIT.isdisjoint(found[0][1].labels) else None


def _written(dictionary: Dictionary, positions: Iterable[int]) -> Iterator[tuple[str, Entry]]:
    for entry in map(dictionary.__getitem__, positions):
        yield from ((word, entry) for word in (entry.word, *entry.spellings, *entry.forms))


def one_slip_apart(typed: str, word: str) -> bool:
    """Whether `word` is among `_one_slip_from(typed)`, in any script and without listing them."""
    if abs(len(typed) - len(word)) > 1:
        return False
    cut = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), len(word))
    tail, other = typed[cut:], word[cut:]
    swapped = tail[1:2] + tail[:1] + tail[2:]
    return other in (tail[1:], swapped) or other[1:] in (tail, tail[1:])


def _one_slip_from(word: str, letters: str) -> set[str]:
    """`word` with one letter dropped, added, changed, or swapped with the next."""
    slips = set()
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        slips.add(head + tail[1:])
        slips.add(head + tail[1:2] + tail[:1] + tail[2:])
        for letter in letters:
            slips.add(head + letter + tail)
            slips.add(head + letter + tail[1:])
    return slips
