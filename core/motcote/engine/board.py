"""The track that the pawns race along, and fitting it to a dictionary's alphabet."""

from functools import cached_property
from itertools import pairwise
from string import ascii_uppercase
from unicodedata import normalize

from msgspec import Struct
from msgspec.structs import replace

from motcote.lexicon.dictionary import Dictionary

CARD = "?"
_VOWELS = "AEIOUYÆØƏƐƆΑΕΗΙΟΥΩАӘЕЁЄИІЇОӨУҮҰЫЭЮЯ"
_ENOUGH_WORDS = 10
# A letter is rare if the average one has this many times its words.
_RARE = 50


class Board(Struct, frozen=True, dict=True):
    """Square 0 is Départ, and the finish comes after the last of `squares`.

    squares: the letters on each square, or `?` for a card square. A game with no board has none.
    shortcuts, detours: the arrows, as (from, to).
    """

    squares: tuple[str, ...]
    vowels: str = "AEIOUY"
    shortcuts: tuple[tuple[int, int], ...] = ()
    detours: tuple[tuple[int, int], ...] = ()

    @cached_property
    def finish(self) -> int:
        return len(self.squares)

    def shown(self, square: int) -> int:
        """Where to draw a pawn: one that has gone past the finish stands on it."""
        return min(square, self.finish)

    def capitals(self, word: str) -> str:
        """`word` in this board's capitals. Where it has an İ, an I would be another letter."""
        is_dotted = any("İ" in square for square in self.squares)
        return (word.replace("i", "İ") if is_dotted else word).upper()

    def is_card(self, square: int) -> bool:
        return square < len(self.squares) and self.squares[square] == CARD

    def is_vowel(self, square: int) -> bool:
        return square in self._vowel_squares

    def letters(self, square: int) -> tuple[str, ...]:
        """The letters that a pawn here offers: on a card square, those of both neighbours."""
        return self._letters[square % self.finish]

    @cached_property
    def _vowel_squares(self) -> set[int]:
        return {n for n, square in enumerate(self.squares) if set(square) & set(self.vowels)}

    @cached_property
    def _letters(self) -> list[tuple[str, ...]]:
        return [*map(self._letters_at, range(self.finish))]

    def _letters_at(self, square: int) -> tuple[str, ...]:
        if self.squares[square] != CARD:
            return tuple(dict.fromkeys(self.squares[square]))
        behind = (s for s in reversed(self.squares[: square + 1]) if s != CARD)
        ahead = (s for s in self.squares[square:] if s != CARD)
        return tuple(dict.fromkeys(next(behind, "") + next(ahead, "")))


def fitted(board: Board, dictionary: Dictionary) -> Board:
    """A board that runs from A to Z takes the dictionary's letters. Any other is left alone."""
    on_board = set("".join(board.squares))
    if not on_board.issuperset(ascii_uppercase):
        return board
    alphabet, playable = dictionary.internals.alphabet, _playable(dictionary)
    missing = [c for c in dictionary.letters if c not in on_board]
    words_off_board = sum(len(dictionary.starting_with(letter)) for letter in missing)
    # A theme with no word in K keeps the board that its players know. Turkish has no Q at all.
    dead = [square for square in board.squares if square != CARD and playable.isdisjoint(square)]
    is_usual = alphabet.files_by_first_letter and all(any(map(alphabet.has, s)) for s in dead)
    if playable and (words_off_board * 2 > len(dictionary) or (dead and not is_usual)):
        return _relettered(board, [c for c in dictionary.letters if c in playable])
    place, squares = alphabet.place, board.squares
    for letter in filter(str.isalpha, missing):
        earlier = [c for c in "".join(squares) if c != CARD and place(c) < place(letter)]
        before = max(earlier, key=place, default="A")
        squares = tuple(square.replace(before, before + letter) for square in squares)
    return replace(board, squares=squares, vowels=board.vowels + _vowels(missing))


def _playable(dictionary: Dictionary) -> set[str]:
    """Its letters, less those with so few words, for its size, that one game could use them up."""
    counts = {c: len(dictionary.starting_with(c)) for c in dictionary.letters if c.isalpha()}
    enough = min(_ENOUGH_WORDS, len(dictionary) / len(dictionary.letters) / _RARE)
    own = {c: count for c, count in counts.items() if dictionary.internals.alphabet.has(c)}
    # However short the list, a few foreign words do not earn their letter a square.
    foreign = _ENOUGH_WORDS if sum(own.values()) * 2 > len(dictionary) else enough
    return {c for c, count in counts.items() if count >= (enough if c in own else foreign)}


def _relettered(board: Board, letters: list[str]) -> Board:
    """These letters in place of the board's own, shared out evenly along the track."""
    count = sum(square != CARD for square in board.squares)
    starts = [number * len(letters) // count for number in range(count + 1)]
    shares = ("".join(letters[a : max(b, a + 1)]) for a, b in pairwise(starts))
    squares = tuple(square if square == CARD else next(shares) for square in board.squares)
    # Where the script's vowels are not known, the squares that were vowels stay so.
    former_vowels = (square for number, square in enumerate(squares) if board.is_vowel(number))
    return replace(board, squares=squares, vowels=_vowels(letters) or "".join(former_vowels))


def _vowels(letters: list[str]) -> str:
    return "".join(c for c in letters if c in _VOWELS or normalize("NFD", c)[0] in "AEIOUY")
