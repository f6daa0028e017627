"""When a game is over, and who has won."""

from typing import Annotated

from msgspec.structs import replace

from motcote import Between, Game, Minutes, Standing, Text, joined, msg, needs_board, number, says

_HALF_AN_HOUR = Minutes(30)


def _race_in_words(*, equal_turns: bool) -> Text:
    if equal_turns:
        return msg(
            "Once a pawn has reached the finish, play goes on until all have had as many turns. "
            "The furthest wins."
        )
    return msg(
        "The first pawn to reach the finish wins. If several do in one round, the furthest wins."
    )


@needs_board
@says(_race_in_words)
def race(game: Game, *, equal_turns: bool = False) -> Standing:
    """The first pawn to reach the finish wins; if several do in one round, the furthest.

    equal_turns: whether play then goes on until all have announced equally often.
    """
    squares = {seat.name: seat.square for seat in game.seats}
    if not equal_turns:
        return Standing(squares, over=max(squares.values()) >= game.board.finish)
    is_reached = any(seat.furthest >= game.board.finish for seat in game.seats)
    return Standing(squares, over=is_reached and _all_even(game))


@says(
    lambda minutes: msg(
        "After {minutes} min, play goes on until all have had as many turns. The most points win.",
        minutes=number(minutes),
    ),
)
def challenge(game: Game, *, minutes: Minutes = _HALF_AN_HOUR) -> Standing:
    """The highest score wins when time is up and all have announced equally often.

    minutes: the time.
    """
    left = max(0, minutes * 60 - game.elapsed)
    return _on_points(game, over=not left and _all_even(game), seconds_left=left)


@says(
    msg("The game ends with round {count}. The most points win."),
)
def rounds(game: Game, *, count: Annotated[int, Between(1, 10_000)]) -> Standing:
    """The highest score wins after a number of rounds.

    count: that number. A multiple of the number of seats lets all announce equally often.
    """
    return _on_points(game, over=game.round >= count)


@says(
    msg("The game ends with the round in which a total reaches {goal}. The most points win."),
)
def points(game: Game, *, goal: Annotated[int, Between(1, 100_000)]) -> Standing:
    """The highest score wins after the round in which a seat reaches a number of points.

    goal: that number.
    """
    return _on_points(game, over=any(seat.points >= goal for seat in game.seats))


@says(
    msg(
        "The last player left wins. Among several that go out together, or are left after round "
        "{rounds}, the most points win."
    )
)
def survival(game: Game, *, rounds: Annotated[int, Between(1, 10_000)] = 50) -> Standing:
    """The last seat that rules have not put out wins.

    rounds: after this many, the highest score among those left wins.
    """
    return _on_points(game, over=game.round >= rounds)


def _together_in_words(*, goal: int, each: bool, rounds: int | None, minutes: float | None) -> Text:
    if each:
        aim = msg("Points are pooled. Everyone wins once they come to {goal} for each player.")
    else:
        aim = msg("Points are pooled. Everyone wins once they come to {goal}.")
    lines = [aim.format(goal=number(goal))]
    if rounds:
        lines.append(msg("Failing that by round {round}, no one does.", round=rounds))
    if minutes:
        lines.append(msg("Failing that in {minutes} min, no one does.", minutes=number(minutes)))
    return joined(lines, " ")


@says(_together_in_words)
def together(
    game: Game,
    *,
    goal: Annotated[int, Between(1, 100_000)],
    each: bool = False,
    rounds: Annotated[int, Between(1, 10_000)] | None = None,
    minutes: Minutes | None = None,
) -> Standing:
    """All win if their pooled points reach a goal in time, and otherwise none does.

    goal: that number of points.
    each: whether the goal is for each player, and so grows with the table.
    rounds: the rounds allowed.
    minutes: the time allowed.
    """
    pooled, goal = sum(seat.points for seat in game.seats), goal * (len(game.seats) if each else 1)
    left = None if minutes is None else max(0, minutes * 60 - game.elapsed)
    is_late = left == 0 or (rounds is not None and game.round >= rounds)
    standing = _on_points(game, over=pooled >= goal or is_late, seconds_left=left)
    winners = tuple(standing.scores) if pooled >= goal else ()
    return replace(standing, winners=winners, pooled=pooled, goal=goal)


def _all_even(game: Game) -> bool:
    return game.announcer is None or game.ends_rotation


def _on_points(game: Game, *, over: bool, seconds_left: float | None = None) -> Standing:
    """Such a game plays its last round out, cards included, on a board that loops."""
    return Standing(
        {seat.name: seat.points for seat in game.seats},
        over=over and game.between_rounds,
        unit="points",
        laps=bool(game.board.squares),
        seconds_left=seconds_left,
    )
