"""Effects that deal, pass or lose cards, and those that ward off an attack."""

from collections.abc import Iterator
from typing import Annotated, Literal

import motcote
from motcote import (
    Action,
    Cancel,
    CardName,
    DrawAgain,
    PassCard,
    Someone,
    TakeCard,
    Text,
    Turn,
    msg,
    says,
)

Which = Annotated[
    Literal["random", "chosen"] | CardName,
    msg("One at random, one chosen by its holder, or a name."),
]
_WAYS = {"random": msg("a card at random"), "chosen": msg("a card of their choice")}

on_attacks = motcote.acts_when("attacked", "harmed")


@motcote.acts_when("moved", "scored", "drawn", "start", "opened")
@says(msg("{who} draws a card"))
def draw_card() -> Iterator[Action]:
    """Draw a card, wherever the pawn stands."""
    yield DrawAgain()


@says(msg("{who} takes the card “{card}” from the deck"))
def take_card(*, card: CardName) -> Iterator[Action]:
    """Take a card that is kept from the deck, if a copy is left.

    card: its name.
    """
    yield TakeCard(str(card))


@says(lambda taker, card: msg("{who} hands {card} to {taker}", card=_which(card), taker=taker))
def give_card(turn: Turn, *, taker: Someone, card: Which = "random") -> Iterator[Action]:
    """Hand one of the cards that the seat keeps to another.

    taker: that other seat.
    """
    for name in _kept(turn, card):
        yield PassCard(name, str(taker))


@says(lambda card: msg("{who} loses {card}", card=_which(card)))
def lose_card(turn: Turn, *, card: Which = "random") -> Iterator[Action]:
    """Put one of the cards that the seat keeps under the deck."""
    return map(PassCard, _kept(turn, card))


def _which(card: str) -> Text:
    return _WAYS.get(card) or msg("the card “{name}”", name=card)


def _kept(turn: Turn, card: str) -> list[str]:
    """The card that is meant, if the seat has it."""
    hand = turn.seat.jokers
    if isinstance(card, CardName) or not hand:
        return [str(card)] if card in hand else []
    if card == "chosen" and len(set(hand)) > 1:
        return [turn.ask_choice(turn.seat.name, msg("Which card do you give up?"), hand)]
    return [turn.random.choice(hand)]


@on_attacks
@says(msg("{who} is spared"))
def cancel() -> Iterator[Action]:
    """Stop the harm that a card or a rule was about to do to the seat."""
    yield Cancel()


@on_attacks
@says(msg("{who} turns the harm back on the attacker"))
def reflect() -> Iterator[Action]:
    """As `cancel`, and the attacker suffers it instead."""
    yield Cancel(reflect=True)
