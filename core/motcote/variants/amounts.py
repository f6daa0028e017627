"""Reading an amount such as `2 * bet`, a word such as `answer of leader`, or a comparison."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Literal

from motcote.config.yaml_tree import Node
from motcote.engine.measures import MEASURES, WORDS
from motcote.engine.rules import (
    LARGEST,
    Amount,
    Comparison,
    Die,
    Headcount,
    Kind,
    Letters,
    Operation,
    Reading,
    Sameness,
    Seats,
    Spelling,
)
from motcote.messages import MotcoteError, Text, did_you_mean, msg

NAME = r"[^\W\d][\w-]*"
_ENDS: dict[str, Literal["first", "last"]] = {"first-letter": "first", "last-letter": "last"}
KEYWORDS = ("of", "each", "at", "count", "die", "highest", "lowest", "letters", "in", *_ENDS)
COMPARES = re.compile("[<>=≤≥≠]")
SIDES = {"before": msg("before"), "after": msg("after")}
_TOKEN = re.compile(rf"at +(?:most|least)\b|{NAME}|[0-9]+|[<>!=]=|\S")
_SPELLINGS = {"×": "*", "÷": "/", "−": "-", "≤": "<=", "≥": ">=", "≠": "!=", "==": "="}
_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
# From the loosest to the tightest.
_LEVELS = (("at most", "at least"), ("+", "-"), ("*", "/", "%"))
_MOST_TOKENS = 60
# Seats that are tied for these are alike, so their numbers are not added up.
_TIED = ("leader", "last", "alongside", "occupants")


class AmountReader:
    """Reads the text of one node.

    names: the variant's own counters and questions.
    options: those of each question that is a choice. One that has a word to spell has none.
    owners: the one seat that each of some questions is put to.
    seats: reads what follows `of`.
    on_measure: is told of each name that is read from the game.
    """

    def __init__(
        self,
        node: Node,
        names: Mapping[str, Kind],
        options: Mapping[str, Collection[str]],
        owners: Mapping[str, Seats],
        seats: Callable[[Node], Seats],
        on_measure: Callable[[str], None],
    ) -> None:
        self._node = node
        self._names: dict[str, Kind] = {**dict.fromkeys(MEASURES, "measure"), **names}
        self._owners = owners
        self._seats = seats
        # The names that stand for a word and not for a number, with the words that each can be.
        self._words: dict[str, Collection[str]] = dict.fromkeys(WORDS, ())
        self._words |= {"side": SIDES} | {
            name: words
            for name, words in options.items()
            if not any(word == "yes" or word.lstrip("-").isdecimal() for word in words)
        }
        self._on_measure = on_measure
        tokens = (" ".join(token.split()) for token in _TOKEN.findall(str(node.value)))
        self._tokens = [_SPELLINGS.get(token, token) for token in tokens][::-1]
        self._dice = 0
        if not isinstance(node.value, str) or len(self._tokens) > _MOST_TOKENS:
            raise self._unreadable()

    def amount(self) -> Amount:
        amount = self._chain()
        if self._tokens:
            raise self._unreadable()
        return amount

    @property
    def is_word(self) -> bool:
        """Whether what is left to read starts as a word of the game does."""
        return bool(self._tokens) and self._tokens[-1] in (*self._words, *_ENDS)

    def word(self) -> Spelling:
        word = self._word()
        if self._tokens:
            raise self._not_a_number(word.name)
        return word

    def comparison(self) -> Comparison | Sameness:
        if self.is_word:
            return self._sameness()
        left, sign = self._chain(), self._take(*_COMPARISONS)
        if not sign:
            raise self._unreadable()
        return Comparison(left, sign, self.amount())

    def _sameness(self) -> Sameness:
        left, sign = self._word(), self._take("=", "!=")
        if not (sign and self.is_word):
            raise self._not_a_number(left.name)
        right = self.word()
        one, other = (() if word.end else self._words[word.name] for word in (left, right))
        if one and other and set(one).isdisjoint(other):
            raise self._node.error(
                msg(
                    '"{left}" and "{right}" are never the same. Give them the same options: a side '
                    'is "before" or "after".',
                    left=left.name,
                    right=right.name,
                )
            )
        return Sameness(left, sign == "=", right)

    def _word(self) -> Spelling:
        end, name = _ENDS.get(self._take(*_ENDS) or ""), self._next()
        if name not in self._words:
            raise self._node.error(
                msg('"{name}" is not a word of the game.', name=name)
                + did_you_mean(name, self._words)
            )
        if name in WORDS:
            self._on_measure(name)
        return Spelling(name, self._whose() if self._take("of") else self._owners.get(name), end)

    def _letters(self) -> Letters:
        """`letters`, then which if not all, then `in` which word if not the answer."""
        among: Spelling | str | None = None
        if self.is_word:
            among = self._word()
        elif self._tokens and self._tokens[-1].isalpha() and self._tokens[-1] != "in":
            among = self._next()
        if not self._take("in"):
            self._tokens.append("answer")
        return Letters(self._word(), among)

    def _not_a_number(self, name: str) -> MotcoteError:
        if not self._words[name]:
            return self._node.error(
                msg(
                    '"{name}" is a word, not a number. Write "{name} = target", "letters in {name} '
                    '> 5" or "{name}: {starts-with: a}".',
                    name=name,
                )
            )
        return self._node.error(
            msg(
                '"{name}" is a word, not a number. Write "{name}: {word}", or compare it with a '
                'side or a choice by "=" or "!=".',
                name=name,
                word=next(iter(self._words[name])),
            )
        )

    def _chain(self, level: int = 0) -> Amount:
        if level == len(_LEVELS):
            return self._term()
        amount = self._chain(level + 1)
        while sign := self._take(*_LEVELS[level]):
            amount = Operation(amount, sign, self._chain(level + 1))
        return amount

    def _term(self) -> Amount:
        token = self._next()
        if token in ("-", "+"):
            term = self._term()
            if token == "+":
                return term
            return -term if isinstance(term, int) else Operation(0, "-", term)
        if token == "(":
            amount = self._chain()
            self._expect(")")
            return amount
        if token == "count":
            self._expect("of")
            return Headcount(self._whose())
        if token == "letters":
            return self._letters()
        if token == "die":
            self._dice += 1
            has_faces = self._tokens and self._tokens[-1].isdecimal()
            return Die(max(1, self._number(self._next())) if has_faces else 6, self._dice)
        if token in ("highest", "lowest"):
            return self._reading(self._next(), "highest" if token == "highest" else "lowest")
        return self._reading(token, None) if re.fullmatch(NAME, token) else self._number(token)

    def _reading(self, name: str, total: Literal["highest", "lowest"] | None) -> Reading:
        if name == "side" or not self._words.get(name, True):
            raise self._not_a_number(name)
        if name not in self._names:
            raise self._node.error(self._unknown(name))
        kind = self._names[name]
        if kind == "measure":
            self._on_measure(name)
        if not self._take("of"):
            return Reading(kind, name, Seats("everyone"), total) if total else Reading(kind, name)
        if self._take("each"):
            return Reading(kind, name, "each")
        seats = self._whose()
        return Reading(kind, name, seats, total or ("highest" if seats.group in _TIED else "sum"))

    def _whose(self) -> Seats:
        """What follows `of`: one word, or a comparison in brackets."""
        words = [self._next()]
        while words.count("(") > words.count(")"):
            words.append(self._next())
        return self._seats(self._node.holding(" ".join(words[1:-1]) or words[0]))

    def _number(self, token: str) -> int:
        if not re.fullmatch("[0-9]{1,7}", token) or int(token) > LARGEST:
            raise self._unreadable()
        return int(token)

    def _take(self, *wanted: str) -> str | None:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in wanted else None

    def _expect(self, wanted: str) -> None:
        if not self._take(wanted):
            raise self._unreadable()

    def _next(self) -> str:
        if not self._tokens:
            raise self._unreadable()
        return self._tokens.pop()

    def _unknown(self, name: str) -> Text:
        if "-" in name and all(p in self._names or p.isdecimal() for p in name.split("-", 1)):
            return msg(
                'To subtract, put spaces round the sign: "{mended}".',
                mended=name.replace("-", " - ", 1),
            )
        return msg(
            '"{name}" is neither an amount, nor one of the variant\'s counters or questions.',
            name=name,
        ) + did_you_mean(name, self._names)

    def _unreadable(self) -> MotcoteError:
        return self._node.error(
            msg(
                'An amount is written as "3", "2 * points" or "square of leader - square", and a '
                'comparison as "length > 8".'
            )
        )
