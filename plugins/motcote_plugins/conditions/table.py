"""Conditions on who is playing, and on the game as a whole."""

from typing import Annotated, Literal

import motcote
from motcote import Between, CardName, Minutes, PlayerName, Text, Turn, msg, number, says
from motcote_plugins.conditions.bounds import Exactly, Max, Min, either, in_words, quoted, within

Harm = Literal["squares", "points", "time", "answers", "scoring", "cards", "counters", "out"]
_HARMS = {
    "squares": msg("a move backwards"),
    "points": msg("a loss of points"),
    "time": msg("a loss of time"),
    "answers": msg("a lost answer"),
    "scoring": msg("a worse scoring"),
    "cards": msg("a lost card"),
    "counters": msg("a change to a counter"),
    "out": msg("being put out"),
}
_SOURCES = {
    "card": msg("the cause is a card"),
    "rule": msg("the cause is a house rule"),
}


@says(lambda name: msg("{who} is called {names}", names=either(name)))
def player(turn: Turn, *, name: list[PlayerName]) -> bool:
    """The seat has this name, or is a team with this member.

    name: one or several. Capitals and accents do not matter.
    """
    return any(each.is_of(turn.seat) for each in name)


@says(msg("{who} is the announcer"))
def announcing(turn: Turn) -> bool:
    """The seat announces this round."""
    return turn.seat.name == turn.game.announcer


@says(msg("only one player answers in each round"))
def alone(turn: Turn) -> bool:
    """Only one seat answers in each round."""
    return len(turn.game.playing) - (turn.game.announcer is not None) == 1


def _round_in_words(*, exactly: Exactly, min: Min, max: Max, every: int) -> Text:
    bounds = in_words(exactly, min, max)
    if every == 1:
        return msg("the round's number is {bounds}", bounds=bounds)
    if (exactly, min, max) == (None, None, None):
        return msg("the round's number is a multiple of {every}", every=every)
    return msg(
        "the round's number is {bounds} and a multiple of {every}", bounds=bounds, every=every
    )


@motcote.named("round")
@says(_round_in_words)
def in_round(
    turn: Turn,
    *,
    exactly: Exactly = None,
    min: Min = None,
    max: Max = None,
    every: Annotated[int, Between(1, 1000)] = 1,
) -> bool:
    """The number of the round, from 1.

    every: a multiple of this.
    """
    return within(turn.game.round, exactly, min, max) and turn.game.round % every == 0


@says(lambda min: msg("the game has lasted {minutes} min or more", minutes=number(min)))
def minutes(turn: Turn, *, min: Minutes) -> bool:
    """The time played when this round's target was announced.

    min: this long or longer.
    """
    return turn.game.announced_at >= 60 * min


@says(msg("{who} wins a draw with odds of 1 in {one_in}"))
def chance(turn: Turn, *, one_in: Annotated[int, Between(2, 1000)]) -> bool:
    """A roll of the dice, for each seat.

    one_in: the odds.
    """
    return turn.random.randrange(one_in) == 0


def _holds_in_words(*, cards: list[CardName]) -> Text:
    return msg("{who} holds the card {cards}", cards=quoted(cards))


@says(_holds_in_words)
def holds(turn: Turn, *, cards: list[CardName]) -> bool:
    """The seat is keeping one of these cards.

    cards: one name or several.
    """
    return any(card in turn.seat.jokers for card in cards)


def _cause_in_words(*, names: list[CardName]) -> Text:
    return msg("the cause is {names}", names=quoted(names))


@says(_cause_in_words)
def cause(turn: Turn, *, names: list[CardName]) -> bool:
    """The seat is being attacked or harmed by one of these cards or house rules.

    names: one or several.
    """
    return turn.attack in names


def _harm_in_words(*, kinds: list[Harm]) -> Text:
    harms = either(_HARMS[kind] for kind in kinds)
    return msg("the threat is {harms}", harms=harms)


@motcote.acts_when("attacked", "harmed")
@says(_harm_in_words)
def harm(turn: Turn, *, kinds: list[Harm]) -> bool:
    """The card or house rule that the seat reacts to would cost it one of these.

    kinds: squares, points, time, answers, scoring, cards, counters or out.
    """
    return any(kind in turn.harms for kind in kinds)


@motcote.acts_when("attacked", "harmed")
@says(lambda source: _SOURCES[source])
def harmed_by(turn: Turn, *, source: Literal["card", "rule"]) -> bool:
    """What the seat reacts to is a card, or a house rule.

    source: card or rule.
    """
    return turn.attacked_by == source
