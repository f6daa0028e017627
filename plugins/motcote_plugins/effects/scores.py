"""Effects on the round's scores, before the pawns move."""

from collections.abc import Iterator
from typing import Annotated, Literal

import motcote
from motcote import (
    Action,
    Between,
    Forgive,
    Miss,
    PassPoints,
    Rewrite,
    SetDistance,
    SetGain,
    SetPoints,
    Someone,
    Turn,
    msg,
    number,
    plural,
    says,
)

Factor = Annotated[int, Between(2, 10)]
Points = Annotated[int, Between(-100, 100)]

on_scores = motcote.acts_when("scored")


@motcote.acts_when("judged")
@says(msg("{who} is counted as having missed"))
def miss() -> Iterator[Action]:
    """Count the answer as a miss, for the announcer's gain and for every later card and rule."""
    yield Miss()


@motcote.acts_when("judged")
@says(
    lambda slip: (
        msg("{who} is forgiven a one-letter misspelling")
        if slip == "one-letter"
        else msg("{who} is forgiven a misspelling")
    )
)
def forgive(*, slip: Literal["any", "one-letter"] = "any") -> Iterator[Action]:
    """Count a misspelt answer as the word that the reveal suggests for it, if that scores.

    slip: any, be it a word spelt as it sounds, or only one of a single letter.
    """
    yield Forgive(one_letter=slip == "one-letter")


@motcote.acts_when("answered")
@says(msg("{who} may write another word instead"))
def retry(turn: Turn) -> Iterator[Action]:
    """Ask the seat for a word to put in place of its answer, before the reveal."""
    prompt = msg("Another word? A blank keeps the one that you wrote.")
    if turn.score and (word := turn.ask_word(turn.seat.name, prompt, secret=True)):
        yield Rewrite(word)


@on_scores
@says(
    lambda points, taker: plural(
        "{who} hands {count} point to {taker}",
        "{who} hands {count} points to {taker}",
        points,
        taker=taker,
    )
)
def give_points(*, points: Annotated[int, Between(1, 100)], taker: Someone) -> Iterator[Action]:
    """Hand points of the round's score to another seat, which gains just what this one loses.

    points: how many, if the score has that many.
    taker: that other seat. If it has no score in the round, it moves by as much.
    """
    yield PassPoints(points, str(taker))


@on_scores
@says(
    lambda points: (
        msg("{who} scores {points} instead", points=number(points))
        if points
        else msg("{who} scores 0")
    )
)
def set_points(*, points: Points) -> Iterator[Action]:
    """Replace the score.

    points: the new one.
    """
    yield SetPoints(points)


@on_scores
@says(
    lambda points: (
        msg("{who} scores {points} less", points=-points)
        if points < 0
        else msg("{who} scores {points} more", points=points)
    )
)
def add_points(turn: Turn, *, points: Points) -> Iterator[Action]:
    """Add to the score.

    points: how many. A negative number takes them away.
    """
    if turn.score:
        yield SetPoints(turn.score.points + points)


@on_scores
@says(msg("{who} multiplies their score by {by}"))
def multiply_points(turn: Turn, *, by: Annotated[int, Between(-10, 10)] = 2) -> Iterator[Action]:
    """Multiply the score.

    by: the factor.
    """
    if turn.score:
        yield SetPoints(turn.score.points * by)


@on_scores
@says(
    msg("{who} divides their score by {by}, rounding down"),
)
def divide_points(turn: Turn, *, by: Factor = 2) -> Iterator[Action]:
    """Divide the score, rounding down.

    by: the divisor.
    """
    if turn.score:
        yield SetPoints(turn.score.points // by)


@on_scores
@says(
    msg("{who} divides their distance by {by}, rounding up"),
)
def divide_distance(turn: Turn, *, by: Factor = 2) -> Iterator[Action]:
    """Score the answer as if it were nearer, rounding up. It needs an answer with a distance.

    by: the divisor.
    """
    if turn.score and turn.score.distance:
        yield SetDistance(-(-turn.score.distance // by))


@on_scores
@says(msg("{who} takes the table's best score"))
def copy_best(turn: Turn) -> Iterator[Action]:
    """Take the best score at the table."""
    if turn.scores:
        best = max(turn.scores, key=lambda name: turn.scores[name].points)
        yield SetPoints(turn.scores[best].points, copied=best)


@on_scores
@says(
    lambda squares: (
        msg("the announcer gains {squares}", squares=squares)
        if squares
        else msg("the announcer gains nothing")
    )
)
def gain(*, squares: Annotated[int, Between(0, 100)]) -> Iterator[Action]:
    """Replace what the announcer gains from the others' misses.

    squares: the new gain.
    """
    yield SetGain(squares)
