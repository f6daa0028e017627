"""Asking a seat, for target methods and effects alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from motcote.engine.events import Question
from motcote.messages import Text, msg

SECONDS = 30
"""The time to reply to a card or a house rule, unless it gives its own."""
YES_OR_NO = {"yes": msg("Yes"), "no": msg("No")}

Options = Mapping[str, Text | str] | Iterable[str]


class Unanswered(BaseException):
    """Stops a plugin or a rule at a question, which may have `others` to be put at the same time.

    Not an Exception, so that no plugin swallows it.
    """

    def __init__(self, question: Question, *others: Question) -> None:
        self.question = question
        self.others = others

    @property
    def questions(self) -> tuple[Question, ...]:
        return (self.question, *self.others)


def choice(player: str, prompt: Text | str, options: Options, **details: Any) -> Question:
    """A question whose reply is one of `options` or, of a mapping, one of its keys."""
    shown = options if isinstance(options, Mapping) else {option: option for option in options}
    labels = tuple(map(as_text, shown.values()))
    return Question(player, "choice", as_text(prompt), tuple(shown), labels, **details)


def fits(reply: str, question: Question) -> bool:
    """Whether `reply` is one of a rule's options, or a number in its range. Any word will do."""
    if question.kind == "word":
        return True
    if question.kind == "choice":
        return reply in question.options
    is_number = reply.removeprefix("-").isdecimal() and len(reply) < 10
    most = question.most
    return is_number and question.least <= int(reply) and (most is None or int(reply) <= most)


def as_text(text: Text | str) -> Text:
    return Text(text) if isinstance(text, str) else text
