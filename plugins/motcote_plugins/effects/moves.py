"""Effects that move a pawn, or make it draw."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

import motcote
from motcote import (
    Action,
    Between,
    DrawAgain,
    Move,
    PassSquares,
    Someone,
    Swap,
    Text,
    Turn,
    Word,
    msg,
    needs_board,
    plural,
    says,
)

Squares = Annotated[int, Between(1, 100)]

# At `scored`, the pawns are about to move.
on_pawns = motcote.acts_when(
    "moved", "drawn", "start", "opened", "announced", "answered", "landed", "attacked", "harmed"
)

_SWAPS = {
    "leader": msg("{who} changes places with the leader"),
    "last": msg("{who} changes places with whoever is last"),
    "announcer": msg("{who} changes places with the announcer"),
}


@says(msg("{who} goes forward {squares}"))
@needs_board
def forward(*, squares: Squares) -> Iterator[Action]:
    """Move forward.

    squares: how far.
    """
    yield Move(squares)


@says(msg("{who} goes back {squares}"))
@needs_board
def back(*, squares: Squares) -> Iterator[Action]:
    """Move back, but not past Départ.

    squares: how far.
    """
    yield Move(-squares)


@on_pawns
@says(
    lambda square: (
        msg("{who} goes to square {square}", square=square)
        if square
        else msg("{who} goes back to the start")
    )
)
@needs_board
def go_to(turn: Turn, *, square: Annotated[int, Between(0, 300)]) -> Iterator[Action]:
    """Move to a square.

    square: its number. Départ is 0.
    """
    yield Move(min(square, turn.game.board.finish) - turn.seat.square)


@on_pawns
@says(
    lambda letter: msg(
        "{who} goes forward to the next square marked with {letter}", letter=letter.upper()
    )
)
@needs_board
def go_to_letter(turn: Turn, *, letter: Word) -> Iterator[Action]:
    """Move to the next square ahead that bears a letter, if there is one.

    letter: that letter.
    """
    board, here = turn.game.board, turn.seat.square
    for squares, letters in enumerate(board.squares[here + 1 :], 1):
        if board.capitals(letter[:1]) in letters:
            yield Move(squares)
            return


@on_pawns
@says(
    msg("{who} joins the nearest pawn ahead, moving {most} at most, or moves {leading} if leading"),
)
@needs_board
def catch_up(turn: Turn, *, most: Squares = 6, leading: Squares = 1) -> Iterator[Action]:
    """Join the nearest pawn ahead.

    most: the longest move.
    leading: the move if no pawn is ahead.
    """
    gaps = (seat.travelled - turn.seat.travelled for seat in turn.game.playing)
    nearest = min((gap for gap in gaps if gap > 0), default=None)
    yield Move(leading if nearest is None else min(nearest, most))


@on_pawns
@says(
    lambda squares, taker: plural(
        "{who} hands {count} square to {taker}",
        "{who} hands {count} squares to {taker}",
        squares,
        taker=taker,
    )
)
@needs_board
def give_squares(*, squares: Squares, taker: Someone) -> Iterator[Action]:
    """Move back, while another pawn goes forward by as much.

    squares: how far, but not past Départ.
    taker: the seat of that other pawn.
    """
    yield PassSquares(squares, str(taker))


def _swap_in_words(*, partner: str) -> Text:
    return _SWAPS.get(partner) or msg("{who} changes places with {partner}", partner=partner)


@on_pawns
@says(_swap_in_words)
@needs_board
def swap(
    turn: Turn, *, partner: Literal["leader", "last", "announcer"] | Someone = "leader"
) -> Iterator[Action]:
    """Change places with another pawn.

    partner: the one furthest ahead, the one furthest behind, the announcer's, or any seat's.
    """
    seats = turn.game.playing
    if isinstance(partner, Someone) or partner == "announcer":
        name = partner if isinstance(partner, Someone) else turn.game.announcer
        other = next((seat for seat in seats if seat.name == name), turn.seat)
    else:
        other = (max if partner == "leader" else min)(
            seats, key=lambda seat: seat.travelled, default=turn.seat
        )
    yield Swap(other.name)


@motcote.acts_when("landed", "moved")
@says(
    msg("{who} goes back, if past the finish, to as many squares before it"),
)
@needs_board
def bounce(turn: Turn) -> Iterator[Action]:
    """Come back from the finish by the squares too many, so that it takes an exact count."""
    if (extra := turn.seat.square - turn.game.board.finish) > 0:
        yield Move(-2 * extra)


@motcote.acts_when("drawn", "moved")
@says(
    msg("{who} follows the shortcut and draws a card, or else goes to the next vowel"),
)
@needs_board
def shortcut(turn: Turn) -> Iterator[Action]:
    """Follow the square's shortcut and draw again; without one, go to the next vowel."""
    board, square = turn.game.board, turn.seat.square
    end = max(square, board.finish)
    return _follow(turn, board.shortcuts, range(square + 1, board.finish), end)


@motcote.acts_when("drawn", "moved")
@says(
    msg("{who} follows the detour and draws a card, or else goes back to the last vowel"),
)
@needs_board
def detour(turn: Turn) -> Iterator[Action]:
    """Follow the square's detour and draw again; without one, go back to the previous vowel."""
    return _follow(turn, turn.game.board.detours, range(turn.seat.square - 1, 0, -1), 0)


def _follow(
    turn: Turn, arrows: Iterable[tuple[int, int]], way: range, end: int
) -> Iterator[Action]:
    square = turn.seat.square
    if (tip := dict(arrows).get(square)) is not None:
        yield Move(tip - square)
        yield DrawAgain()
    else:
        yield Move(next(filter(turn.game.board.is_vowel, way), end) - square)
