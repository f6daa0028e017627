"""Conditions on where a seat stands."""

from typing import Literal

from motcote import Text, Turn, Word, acts_when, msg, needs_board, says
from motcote_plugins.conditions.bounds import Exactly, Max, Min, bounded, either, in_words, within

_MOVERS = {
    "score": msg("{who} has been moved by their score"),
    "announcer": msg("{who} has been moved by the announcer's gain"),
    "card": msg("{who} has been moved by a card"),
    "rule": msg("{who} has been moved by a house rule"),
}


def _square_in_words(*, exactly: Exactly, min: Min, max: Max) -> Text:
    if exactly is not None:
        return msg("{who} is on square {square}", square=exactly)
    return msg("{who} is on a square numbered {bounds}", bounds=in_words(exactly, min, max))


@says(_square_in_words)
@needs_board
def square(turn: Turn, *, exactly: Exactly = None, min: Min = None, max: Max = None) -> bool:
    """The number of the pawn's square. Départ is 0."""
    return within(turn.seat.square, exactly, min, max)


@says(lambda letters: msg("{who} is on {letters}", letters=either(map(str.upper, letters))))
@needs_board
def on_letter(turn: Turn, *, letters: list[Word]) -> bool:
    """The pawn's square bears one of these letters.

    letters: one or several, with "?" for a card square.
    """
    squares, here = turn.game.board.squares, turn.seat.square
    return here < len(squares) and any(
        turn.game.board.capitals(each) in squares[here] for each in letters
    )


@says(msg("{who} is on a vowel"))
@needs_board
def on_vowel(turn: Turn) -> bool:
    """The pawn's square counts as a vowel."""
    return turn.game.board.is_vowel(turn.seat.square)


@says(msg("{who} has reached square {square}"))
@needs_board
def reached(turn: Turn, *, square: int | str) -> bool:
    """The pawn has been this far, even if it has gone back since.

    square: its number, or a letter for the first square that bears it.
    """
    if isinstance(square, int):
        return turn.seat.furthest >= square
    return turn.game.board.capitals(square) in "".join(
        turn.game.board.squares[: turn.seat.furthest + 1]
    )


@acts_when("landed", "moved", "drawn")
@says(lambda cause: _MOVERS[cause])
def moved_by(turn: Turn, *, cause: Literal["score", "announcer", "card", "rule"]) -> bool:
    """The pawn has been moved so since the reveal or, at `landed`, just now.

    cause: its score, the announcer's gain, a card or a rule.
    """
    return any(move.cause == cause for move in turn.moves)


@says(msg("{who} is in the lead"))
def leading(turn: Turn) -> bool:
    """No seat is ahead of this one, and some are behind."""
    scores = turn.standing.scores
    return scores[turn.seat.name] == max(scores.values()) > min(scores.values())


@says(msg("{who} is last"))
def trailing(turn: Turn) -> bool:
    """No seat is behind this one, and some are ahead."""
    scores = turn.standing.scores
    return scores[turn.seat.name] == min(scores.values()) < max(scores.values())


@says(bounded(msg("{who} trails the leader by {bounds}")))
def behind(turn: Turn, *, min: Min = None, max: Max = None, exactly: Exactly = None) -> bool:
    """The gap to the leader, in squares or in points as the ending counts."""
    standing = turn.standing
    gap = standing.scores[standing.leaders[0]] - standing.scores[turn.seat.name]
    return within(gap, exactly, min, max)


@says(bounded(msg("{who} has a total of {bounds}")))
def total(turn: Turn, *, min: Min = None, max: Max = None, exactly: Exactly = None) -> bool:
    """The seat's points in the game so far."""
    return within(turn.seat.points, exactly, min, max)


@says(msg("{who} shares a square with another pawn"))
@needs_board
def same_square(turn: Turn) -> bool:
    """Another pawn is on this one's square, which is not Départ."""
    here = turn.seat.square
    return here > 0 and sum(seat.square == here for seat in turn.game.playing) > 1
