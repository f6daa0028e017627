"""The numbers and words that a card or a house rule can read from the game, by name."""

from collections.abc import Callable
from itertools import takewhile
from operator import eq
from typing import Generic, TypeVar

from msgspec import Struct

from motcote.engine import events as ev
from motcote.engine.game import Turn
from motcote.engine.state import State
from motcote.lexicon.characters import bare_letters
from motcote.messages import Text, msg

T = TypeVar("T", int, str)


class Measure(Struct, Generic[T], frozen=True):
    """`read` gives None for a seat that has no such thing. In `text`, `{who}` is the seat."""

    read: Callable[[Turn, State], T | None]
    text: Text
    about_answers: bool = False


def _shared(word: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, word, other)))


def _of_score(read: Callable[[ev.Score], T | None], text: Text) -> Measure[T]:
    return Measure(lambda turn, _: read(turn.score) if turn.score else None, text, True)


def _of_word(read: Callable[[str, str], int], text: Text) -> Measure[int]:
    """`read` is given the letters of the answer's headword, and those of the target."""

    def of_turn(turn: Turn, _: State) -> int | None:
        word = turn.score and turn.score.headword
        return read(bare_letters(word), bare_letters(turn.target)) if word else None

    return Measure(of_turn, text, about_answers=True)


def _best_on(side: str) -> Callable[[ev.Score], int]:
    return lambda score: max([0, *(word.points for word in score.answers if word.side == side)])


def _origin(turn: Turn, _: State) -> int:
    return next((move.origin for move in turn.moves), turn.seat.square)


def _previous(turn: Turn, state: State) -> ev.Scored | None:
    return next((e for e in state.earlier(ev.Scored)[::-1] if e.player == turn.seat.name), None)


def _of_previous(read: Callable[[ev.Scored], T | None], text: Text) -> Measure[T]:
    return Measure(lambda *seat: read(last) if (last := _previous(*seat)) else None, text)


def _handed_in(state: State) -> dict[str, float]:
    """The seats that have written a word, in the order that they finished, with the time."""
    times: dict[str, float] = {}
    now = start = state.round.announced_at or 0.0
    for event in state.since(ev.Target):
        if isinstance(event, ev.Clock):
            now = event.elapsed
        elif isinstance(event, ev.Answered) and event.word and not event.draft:
            times.pop(event.player, None)
            times[event.player] = now - start
    return times


def _order(turn: Turn, state: State) -> int | None:
    seats = list(_handed_in(state))
    return seats.index(turn.seat.name) + 1 if turn.seat.name in seats else None


def _seconds(turn: Turn, state: State) -> int | None:
    taken = _handed_in(state).get(turn.seat.name)
    return None if taken is None else int(taken)


def _behind(turn: Turn, _: State) -> int:
    scores = turn.standing.scores
    return max(scores.values()) - scores[turn.seat.name]


def _rank(turn: Turn, _: State) -> int:
    scores = turn.standing.scores
    return 1 + sum(score > scores[turn.seat.name] for score in scores.values())


MEASURES: dict[str, Measure[int]] = {
    "points": _of_score(lambda score: score.points, msg("the score of {who}")),
    "distance": _of_score(lambda score: score.distance or None, msg("the distance of {who}")),
    "points-before": _of_score(
        _best_on("before"),
        msg("the score of {who} before the target"),
    ),
    "points-after": _of_score(
        _best_on("after"),
        msg("the score of {who} after the target"),
    ),
    "all-points": _of_score(
        lambda score: sum({word.headword: word.points for word in score.answers}.values()),
        msg("the sum for all the answers of {who}"),
    ),
    "worst-points": _of_score(
        lambda score: score.answers[-1].points, msg("the score of the worst answer of {who}")
    ),
    "tries": Measure(
        lambda turn, state: 1 + state.round.rewritten.count(turn.seat.name) if turn.score else None,
        msg("the number of tries of {who}"),
        about_answers=True,
    ),
    "length": _of_word(
        lambda word, _: len(word),
        msg("the length of the word of {who}"),
    ),
    "vowels": _of_word(
        lambda word, _: sum(map("aeiouy".__contains__, word)),
        msg("the number of vowels in the word of {who}"),
    ),
    "shared-start": _of_word(
        _shared,
        msg("the number of first letters that the word of {who} shares with the target"),
    ),
    "shared-end": _of_word(
        lambda word, target: _shared(word[::-1], target[::-1]),
        msg("the number of last letters that the word of {who} shares with the target"),
    ),
    "order": Measure(
        _order,
        msg("the place of {who} in the order of answering"),
        about_answers=True,
    ),
    "seconds": Measure(
        _seconds,
        msg("the time taken by {who} in seconds"),
        about_answers=True,
    ),
    "previous": _of_previous(lambda last: last.points, msg("the previous score of {who}")),
    "square": Measure(lambda turn, _: turn.seat.square, msg("the square of {who}")),
    "origin": Measure(_origin, msg("the square from which {who} came")),
    "moved": Measure(
        lambda turn, _: sum(move.squares for move in turn.moves),
        msg("the move of {who} in this round"),
    ),
    "total": Measure(lambda turn, _: turn.seat.points, msg("the total of {who}")),
    "behind": Measure(_behind, msg("the gap from {who} to the leader")),
    "rank": Measure(_rank, msg("the rank of {who}")),
    "cards": Measure(
        lambda turn, _: len(turn.seat.jokers),
        msg("the number of cards that {who} holds"),
    ),
    "target-length": Measure(
        lambda turn, _: len(bare_letters(turn.target)) or None,
        msg("the length of the target"),
    ),
    "round": Measure(lambda turn, _: turn.game.round, msg("the round's number")),
    "players": Measure(
        lambda turn, _: len(turn.game.playing),
        msg("the number of players left"),
    ),
    "finish": Measure(
        lambda turn, _: turn.game.board.finish,
        msg("the finish square"),
    ),
}
WORDS: dict[str, Measure[str]] = {
    "answer": _of_score(lambda score: score.headword, msg("the word of {who}")),
    "written": _of_score(lambda score: score.answer, msg("the word of {who} as it is written")),
    "side": _of_score(lambda score: score.side, msg("the side on which {who} answers")),
    "previous-answer": _of_previous(lambda last: last.headword, msg("the previous word of {who}")),
    "target": Measure(lambda turn, _: turn.target, msg("the target")),
    "previous-target": Measure(
        lambda _, state: next((each.word for each in state.earlier(ev.Target)[::-1]), None),
        msg("the previous target"),
    ),
    "player-name": Measure(lambda turn, _: turn.seat.name, msg("the name of {who}")),
}
ON_THE_BOARD = ("square", "origin", "moved", "finish")
