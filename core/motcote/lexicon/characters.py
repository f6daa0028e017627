"""What holds of a character in any language: its bare letter, and whether it is a separator."""

import unicodedata
from collections.abc import Callable

LATIN = "abcdefghijklmnopqrstuvwxyz"

_LIGATURES = {"œ": "oe", "æ": "ae", "ĳ": "ij", "ǆ": "dž", "ǉ": "lj", "ǌ": "nj"}
# Letters that Unicode does not decompose, though dictionaries file them as accented ones.
_STROKED = {"ß": "ss", "þ": "th", "æ": "ae", "œ": "oe"} | dict(
    zip("øłđðħŧıςґ", "olddhtiσг", strict=True)
)
_SEPARATORS = "'’‘ʼʻ`´′/_−"
_IGNORED = '.,;:!?…"“”«»'
_IOTA_SUBSCRIPT = "\u0345"


class Table(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = self._convert(chr(code))
        return self[code]

    def on_lines(self, text: str) -> str:
        """Translate many lines. Few characters change, and replacing those is far quicker."""
        present = {*LATIN, *text.encode().translate(None, LATIN.encode() + b"\n").decode()}
        changes = {c: self[ord(c)] for c in present if self[ord(c)] != c}
        if not changes.keys().isdisjoint("".join(changes.values())):
            return "\n".join(line.translate(self) for line in text.split("\n"))
        for old, new in changes.items():
            text = text.replace(old, new)
        return text


def typed(character: str) -> str:
    """A small letter as all of its typings are written, or a space for any separator."""
    category = unicodedata.category(character)
    if character in _SEPARATORS or character.isspace() or category == "Pd":
        return " "
    if character in _IGNORED or category in ("Cc", "Cf", "Cs"):
        return ""
    # Folding these would lose what tells Maße from Masse, and turn an accent into a letter.
    if character == "ß" or _IOTA_SUBSCRIPT in unicodedata.normalize("NFD", character):
        return character
    return _LIGATURES.get(character) or unicodedata.normalize("NFC", character.casefold())


def bare(character: str) -> str:
    """A small letter without its accents or its stroke."""
    return "".join(_STROKED.get(c, c) for c in unmarked(character))


def unmarked(character: str) -> str:
    """A letter without the accents that Unicode can take off it."""
    parts = unicodedata.normalize("NFD", character)
    return "".join(c for c in parts if not "\u0300" <= c <= "\u036f")


def bare_letters(word: str) -> str:
    """The letters of `word` as house rules count them: small, with no accent and no ligature."""
    unjoined = word.lower().replace("œ", "oe").replace("æ", "ae")
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", unjoined)))


def counts(character: str) -> bool:
    """Whether it has a part in finding a word and in sorting it, as a letter or a digit has."""
    return unicodedata.category(character)[0] in "LNM"
