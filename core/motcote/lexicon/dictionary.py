"""A sorted dictionary, whatever holds its entries."""

import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Protocol

from msgspec import Struct

from motcote.lexicon.alphabet import Alphabet
from motcote.lexicon.entry import Entry
from motcote.lexicon.refusals import Refusals, Refused

_RECENT_WORDS = 8_192


class Summary(Struct, frozen=True):
    """What is counted once, when a dictionary is compiled."""

    size: int
    defined: int
    with_frequency: int
    letters: dict[str, tuple[int, int]]
    digest: str


class Storage(Protocol):
    """Where the entries are kept."""

    headwords: dict[str, int]
    """The position of each headword that is in memory."""

    @property
    def summary(self) -> Summary: ...

    def entry(self, position: int) -> Entry: ...

    def entries(self, start: int, stop: int) -> list[Entry]: ...

    def lookup(self, folded: str) -> Sequence[int]:
        """The positions with a headword, spelling or form that folds to these letters."""

    def refused(self) -> Refused: ...


class Internals(Struct, frozen=True):
    """What the core needs of a dictionary, outside the public API."""

    alphabet: Alphabet
    refusals: Refusals
    storage: Storage


class Dictionary:
    """Entries in playing order: `dictionary[position]`, `len(dictionary)` and iteration."""

    def __init__(self, name: str, language: str, alphabet: Alphabet, storage: Storage) -> None:
        self.name = name
        self.language = language
        self.internals = Internals(alphabet, Refusals(storage.refused, alphabet), storage)
        self._alphabet = alphabet
        self._storage = storage
        self._summary = storage.summary
        self._size = storage.summary.size
        self._letters = tuple(storage.summary.letters)
        self._headwords = storage.headwords
        self._find = lru_cache(_RECENT_WORDS)(partial(_find, storage, alphabet))

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, position: int) -> Entry:
        if not 0 <= position < self._size:
            raise IndexError(position)
        return self._storage.entry(position)

    def __iter__(self) -> Iterator[Entry]:
        return map(self._storage.entry, range(len(self)))

    @property
    def letters(self) -> tuple[str, ...]:
        """The capitals that words are filed under, in order."""
        return self._letters

    @property
    def backwards(self) -> bool:
        """Whether words sort from their end, and so are filed under their last letter."""
        return self._alphabet.order.backwards

    @property
    def defined(self) -> int:
        """How many of the words have a definition."""
        return self._summary.defined

    @property
    def has_definitions(self) -> bool:
        """Whether most of the words have a definition."""
        return self._summary.defined * 2 >= self._size

    @property
    def has_frequencies(self) -> bool:
        """Whether enough words have a frequency to tell the well-known ones from the rest."""
        return self._summary.with_frequency * 10 >= self._size

    @property
    def digest(self) -> str:
        """A value that changes when the accepted words, or their order, do."""
        return self._summary.digest

    def starting_with(self, letter: str) -> range:
        """The positions of the words filed under `letter`."""
        spans = self._summary.letters
        return range(*spans.get(letter) or spans.get(self._alphabet.initial(letter), (0, 0)))

    def around(self, position: int, reach: int) -> range:
        """The positions at most `reach` from `position`, itself included."""
        return range(max(0, position - reach), min(self._size, position + reach + 1))

    def position(self, word: str) -> int | None:
        """The position of a headword, of another spelling of it, or of "se" and its verb."""
        # Most words that are asked for have just been read, as a target or as a neighbour.
        return self._headwords.get(word) or self._find(word)

    def neighbours(self, word: str, reach: int) -> tuple[list[Entry], list[Entry]]:
        """The `reach` entries before `word` and those after it, the nearest first.

        `word` need not be in the dictionary.
        """
        position = self.position(word)
        before = self.rank(word) if position is None else position
        after = before if position is None else position + 1
        start, stop = before - reach, after + reach
        earlier = self._storage.entries(start if start > 0 else 0, before)
        earlier.reverse()
        return earlier, self._storage.entries(after, stop if stop < self._size else self._size)

    def alike(self, word: str) -> Sequence[int]:
        """The positions with a headword, spelling or form that has the bare letters of `word`."""
        return self._storage.lookup(self._alphabet.fold(word))

    def rank(self, word: str) -> int:
        """How many headwords come before `word`, which need not be one."""
        key = self._alphabet.sort_key
        return bisect.bisect_left(self, key(word), key=lambda entry: key(entry.word))


def _find(storage: Storage, alphabet: Alphabet, word: str) -> int | None:
    positions = storage.lookup(alphabet.fold(word))
    for position in sorted(positions, key=lambda p: storage.entry(p).word != word):
        entry = storage.entry(position)
        written = (entry.word, *entry.spellings)
        if word in written or alphabet.identity(word) in map(alphabet.identity, written):
            return position
    # A form that is only its headword after a pronoun is filed with it, as on paper.
    typed = alphabet.spelling(word)
    return next(
        (p for p in positions if typed.endswith(" " + alphabet.spelling(storage.entry(p).word))),
        None,
    )
