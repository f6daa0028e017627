"""What motcote says: English in the code, and the other languages in catalogues."""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

# Control codes and direction overrides would let a word or a name redraw the terminal.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOUR = re.compile(r"\x1b\[[\d;:]*[mK]")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MOST_LISTED = 60


class Catalogue(Struct, frozen=True):
    """One language's translations, as read from its `.po` file.

    plural: gettext's formula for the form that a count takes.
    messages: the forms of each message, by its English, which `context` and `\\x04` may precede.
    """

    plural: str
    messages: dict[str, tuple[str, ...]]

    def form(self, count: float) -> int:
        """Which of a message's forms goes with `count`."""
        return _formula(self.plural)(int(abs(count)))


_formula = cache(gettext.c2py)
# locale/fr.po, compiled beforehand: parsing it would slow every command down.
FRENCH = msgspec.json.decode(
    (Path(__file__).with_name("locale") / "fr.json").read_bytes(), type=Catalogue
)
_catalogues = {"fr": FRENCH}


def catalogues() -> Mapping[str, Catalogue]:
    """The catalogue of each language but English, by its code."""
    return _catalogues


def use_catalogues(found: Mapping[str, Catalogue]) -> None:
    """Speak these languages from now on, in the whole process."""
    global _catalogues
    _catalogues = {"fr": FRENCH, **found}


class Text(Struct, frozen=True, omit_defaults=True):
    """A message in English, in French and in any `others`, as pairs of a code and a wording.

    They travel together, so that a save replays in any of them without its plugins.
    """

    en: str
    fr: str = ""
    others: tuple[tuple[str, str], ...] = ()

    @classmethod
    def each(cls, wording: Callable[[str], str]) -> "Text":
        """The text that reads `wording(language)` in each language."""
        if len(_catalogues) == 1:
            return cls(wording("en"), wording("fr"))
        others = tuple((code, wording(code)) for code in _catalogues if code != "fr")
        return cls(wording("en"), wording("fr"), others)

    def in_language(self, language: str) -> str:
        """The message for a reader of `language`, English being the fallback."""
        if language == "en" or not self.fr:
            return self.en
        if language == "fr":
            return self.fr
        # A text may be older than the catalogue: a constant, a plugin's own pair, a save's.
        return dict(self.others).get(language) or _looked_up(language, self.en) or self.en

    def format(self, /, **values: object) -> "Text":
        """With each `{name}` replaced by its value. A value that is a `Text` is translated too."""
        return Text.each(lambda language: _filled(self.in_language(language), values, language))

    def __add__(self, other: "Text") -> "Text":
        return Text.each(lambda language: self.in_language(language) + other.in_language(language))


class MotcoteError(Exception):
    """Something that the user can mend. It is shown as a message, never as a traceback."""

    def __init__(self, text: Text | str, file: object = None, line: int | None = None) -> None:
        super().__init__(text, file, line)
        self.text = Text(text) if isinstance(text, str) else text
        self.file = None if file is None else str(file)
        self.line = line
        self.others: tuple[MotcoteError, ...] = ()
        """The other mistakes that were found in the same reading."""

    @property
    def message(self) -> Text:
        """The text, after the file and line that it is about."""
        if self.file is None:
            return self.text
        if not self.line:
            return msg("{subject}: {text}", subject=self.file, text=self.text)
        return msg("{file}, line {line}: {text}", file=self.file, line=self.line, text=self.text)

    def __str__(self) -> str:
        return self.message.en


def msg(english: str, /, *, context: str = "", **values: object) -> Text:
    """`english` and its translations, with each `{name}` replaced by its value.

    `context` tells apart two messages that are the same in English alone.
    """
    key = f"{context}\x04{english}" if context else english

    def wording(language: str) -> str:
        return _filled(_looked_up(language, key) or english, values, language)

    return Text.each(wording)


def plural(one: str, many: str, count: float, /, **values: object) -> Text:
    """As `msg`, in the form that `count` takes in each language. `{count}` stands for it."""
    english = one if abs(count) == 1 else many
    values = {"count": number(count), **values}

    def wording(language: str) -> str:
        return _filled(_looked_up(language, one, count) or english, values, language)

    return Text.each(wording)


def translated(english: str) -> Text:
    """As `msg`, for English that is not motcote's own: a plugin's catalogue may have it."""
    return Text.each(lambda language: _looked_up(language, english) or english)


def number(value: float, decimals: int | None = None, *, signed: bool = False) -> Text:
    """`value` as each language writes it: "−1,234.5". `signed` puts + before a positive one."""
    value = (value if decimals is None else round(value, decimals)) or 0  # Never "−0".
    digits = ".15g" if decimals is None else f".{decimals}f"
    written = f"{value:{'+' if signed and value else ''},{digits}}".replace("-", "−")
    if "," not in written and "." not in written:
        return Text(written)
    comma = msg(",", context="between thousands")
    point = msg(".", context="before decimals")
    marks = written.replace(",", "{comma}").replace(".", "{point}")
    return Text(marks).format(comma=comma, point=point)


def joined(parts: Iterable[Text | str], between: Text | str = ", ") -> Text:
    """`parts` end to end, with `between` between them."""
    parts = list(parts)
    return Text.each(
        lambda language: _written(between, language).join(_written(p, language) for p in parts)
    )


def _looked_up(language: str, key: str, count: float | None = None) -> str:
    catalogue = _catalogues.get(language)
    if catalogue is None or not (forms := catalogue.messages.get(key)):
        return ""
    return forms[0 if count is None else min(catalogue.form(count), len(forms) - 1)]


def _filled(template: str, values: Mapping[str, object], language: str) -> str:
    """Not `str.format`: a translation must not reach into a value, nor fail on a stray brace."""
    if not values:
        return template
    return PLACEHOLDER.sub(lambda name: _written(values.get(name[1], name[0]), language), template)


def _written(value: object, language: str) -> str:
    return value.in_language(language) if isinstance(value, Text) else str(value)


def one_line(text: str) -> str:
    """`text` on a single line, with nothing in it that a terminal would obey."""
    if not text.isprintable():
        text = _UNPRINTABLE.sub(" ", _COLOUR.sub("", text))
    elif "  " not in text:
        return text.strip()
    return " ".join(text.split())


def nearest(wrong: str, known: Iterable[str]) -> str | None:
    """The one of the `known` spellings that `wrong` may be a slip for."""
    import difflib

    by_case = {name.lower(): name for name in sorted(known)}
    near = difflib.get_close_matches(wrong.lower()[:100], by_case, n=1)
    return by_case[near[0]] if near else None


def did_you_mean(wrong: str, known: Iterable[str]) -> Text:
    """A closing sentence with the nearest of the `known` spellings, or else a list of them."""
    known = sorted(known)
    if name := nearest(wrong, known):
        return Text(" ") + msg('Did you mean "{name}"?', name=name)
    if not known:
        return Text("")
    if len(known) > _MOST_LISTED:
        known[_MOST_LISTED:] = ["…"]
    return Text(" ") + msg("Choose from: {names}.", names=joined(known))
