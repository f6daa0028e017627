"""Effects on a variant's counters."""

from collections.abc import Iterator

import motcote
from motcote import Action, ChangeCounter, CounterName, Text, joined, msg, number, says


def _added_in_words(*, counters: dict[CounterName, int]) -> Text:
    rises = msg("{who} adds {amount} to “{counter}”")
    falls = msg("{who} subtracts {amount} from “{counter}”")
    lines = (
        (falls if amount < 0 else rises).format(counter=name, amount=number(abs(amount)))
        for name, amount in counters.items()
    )
    return joined(lines, msg(" and "))


@says(_added_in_words)
def add(*, counters: dict[CounterName, int]) -> Iterator[Action]:
    """Add to counters, or take from them: `add: {lives: -1}`.

    counters: each name, with how much to add.
    """
    for name, amount in counters.items():
        yield ChangeCounter(str(name), add=amount)


def _set_in_words(*, counters: dict[CounterName, int]) -> Text:
    line = msg("{who} sets “{counter}” to {amount}")
    lines = (line.format(counter=name, amount=number(value)) for name, value in counters.items())
    return joined(lines, msg(" and "))


@motcote.named("set")
@says(_set_in_words)
def set_(*, counters: dict[CounterName, int]) -> Iterator[Action]:
    """Replace the values of counters: `set: {pot: 0}`.

    counters: each name, with its new value.
    """
    for name, value in counters.items():
        yield ChangeCounter(str(name), to=value)
