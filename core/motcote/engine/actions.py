"""What an effect can ask the engine to do to the seat that it acts on. `interpreter.py` does it."""

from typing import Any

from msgspec import Struct

from motcote.messages import Text


class Move(Struct, frozen=True):
    """Move the pawn, backwards if `squares` is negative. With `player`, move that one's instead."""

    squares: int
    player: str | None = None


class Swap(Struct, frozen=True):
    """Change places with the pawn of `player`. Either both move, or neither does."""

    player: str


class DrawAgain(Struct, frozen=True):
    """Draw a card, at `start`, or at any moment from `scored` on."""


class SetTerms(Struct, frozen=True):
    """When the target is `announced`: change the seat's time, score table or number of answers.

    A seat with 0 answers sits the round out.
    """

    seconds: int | None = None
    scoring: str | None = None
    answers: int | None = None


class Miss(Struct, frozen=True):
    """When answers are `judged`: count the seat's as a refused word, whatever its distance."""


class Forgive(Struct, frozen=True):
    """When answers are `judged`: count a misspelt one as the word meant, if that scores more.

    With `one_letter`, it may have only one letter wrong, missing, added or out of place.
    """

    one_letter: bool = False


class Rewrite(Struct, frozen=True):
    """When all have `answered`: put `word` in place of the seat's answer, or of its worst."""

    word: str


class SetDistance(Struct, frozen=True):
    """When answers are `scored`: give the seat what its table gives for this distance."""

    distance: int


class SetPoints(Struct, frozen=True):
    """When answers are `scored`: give the seat these points, `copied` from that seat if any."""

    points: int
    copied: str | None = None


class PassPoints(Struct, frozen=True):
    """When answers are `scored`: hand some of the seat's score, all at most, `to` another seat.

    One that has no score in the round, such as the announcer, moves by as much.
    """

    points: int
    to: str


class PassSquares(Struct, frozen=True):
    """Move the pawn back, and that of `to` forward by as much as it went, even off Départ."""

    squares: int
    to: str


class SetGain(Struct, frozen=True):
    """When answers are `scored`: give the announcer these squares, whatever the misses."""

    squares: int


class Remember(Struct, frozen=True):
    """Keep a JSON value in `game.memory`, where it survives a save and follows an undo."""

    key: str
    value: Any


class ChangeCounter(Struct, frozen=True):
    """Set one of the variant's counters `to` a value, or else `add` to it."""

    name: str
    add: int = 0
    to: int | None = None


class Hint(Struct, frozen=True):
    """Show a text to this seat alone, until the round ends."""

    text: Text


class PassCard(Struct, frozen=True):
    """Hand a card that the seat keeps `to` another seat or, with None, put it under the deck."""

    name: str
    to: str | None = None


class TakeCard(Struct, frozen=True):
    """Take a card that is kept out of the deck, if one is left."""

    name: str


class Cancel(Struct, frozen=True):
    """When `attacked` or `harmed`: spare the seat. With `reflect`, the attacker suffers instead."""

    reflect: bool = False


class ChooseLetter(Struct, frozen=True):
    """When a round is `opened`: the seat chooses its letter among these, or among all."""

    letters: tuple[str, ...] = ()


class HideDefinition(Struct, frozen=True):
    """When a round is `opened` or `announced`: give its target without a definition."""


class HideTarget(Struct, frozen=True):
    """When a round is `opened` or `announced`: give only its target's letter and definition."""


class LimitTarget(Struct, frozen=True):
    """When a round is `opened`: its target must be of this kind, unless no such word is left.

    pos, labels: it has one of these, if any are given.
    shortest, longest: its number of letters.
    rarest, commonest: its uses in a million words.
    """

    pos: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    shortest: int | None = None
    longest: int | None = None
    rarest: float | None = None
    commonest: float | None = None


class RefuseTarget(Struct, frozen=True):
    """When the target is `announced`: have another found, for which no rule fires again."""


class AnnounceNext(Struct, frozen=True):
    """Give the seat the next turn. Turns go on to its left from there."""


class Eliminate(Struct, frozen=True):
    """Put the seat out: it keeps its score, but neither answers nor announces."""


class EndGame(Struct, frozen=True):
    """End the game with this round. With None for `winners`, the ending names them."""

    winners: tuple[str, ...] | None = None


Action = (
    Move
    | Swap
    | DrawAgain
    | SetTerms
    | Miss
    | Forgive
    | Rewrite
    | SetDistance
    | SetPoints
    | PassPoints
    | PassSquares
    | SetGain
    | Remember
    | ChangeCounter
    | Hint
    | PassCard
    | TakeCard
    | Cancel
    | ChooseLetter
    | HideDefinition
    | HideTarget
    | LimitTarget
    | RefuseTarget
    | AnnounceNext
    | Eliminate
    | EndGame
)
