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
    """`read` gives None for a seat that has no such thing. In `text`, `{who}` is the seat.

    A `text` starts with "{who}'s", so that a sentence can say "their" or "whose" instead.
    """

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
    "points": _of_score(lambda score: score.points, msg("{who}'s score")),
    "distance": _of_score(
        lambda score: score.distance or None, msg("{who}'s distance from the target")
    ),
    "true-distance": _of_score(
        lambda score: score.answers[0].distance or None,
        msg("{who}'s true distance from the target"),
    ),
    "points-before": _of_score(
        _best_on("before"),
        msg("{who}'s best score before the target"),
    ),
    "points-after": _of_score(
        _best_on("after"),
        msg("{who}'s best score after the target"),
    ),
    "all-points": _of_score(
        lambda score: sum({word.headword: word.points for word in score.answers}.values()),
        msg("{who}'s score for all answers together"),
    ),
    "worst-points": _of_score(
        lambda score: score.answers[-1].points, msg("{who}'s worst score of the round")
    ),
    "tries": Measure(
        lambda turn, state: 1 + state.round.rewritten.count(turn.seat.name) if turn.score else None,
        msg("{who}'s number of tries"),
        about_answers=True,
    ),
    "length": _of_word(
        lambda word, _: len(word),
        msg("{who}'s word length"),
    ),
    "vowels": _of_word(
        lambda word, _: sum(map("aeiouy".__contains__, word)),
        msg("{who}'s number of vowels"),
    ),
    "shared-start": _of_word(
        _shared,
        msg("{who}'s number of first letters in common with the target"),
    ),
    "shared-end": _of_word(
        lambda word, target: _shared(word[::-1], target[::-1]),
        msg("{who}'s number of last letters in common with the target"),
    ),
    "order": Measure(
        _order,
        msg("{who}'s place in the order of answering"),
        about_answers=True,
    ),
    "seconds": Measure(
        _seconds,
        msg("{who}'s time in seconds"),
        about_answers=True,
    ),
    "previous": _of_previous(lambda last: last.points, msg("{who}'s previous score")),
    "square": Measure(lambda turn, _: turn.seat.square, msg("{who}'s square number")),
    "origin": Measure(_origin, msg("{who}'s square number before the move")),
    "moved": Measure(
        lambda turn, _: sum(move.squares for move in turn.moves),
        msg("{who}'s move in squares"),
    ),
    "total": Measure(lambda turn, _: turn.seat.points, msg("{who}'s total")),
    "behind": Measure(_behind, msg("{who}'s gap to the leader")),
    "rank": Measure(_rank, msg("{who}'s rank")),
    "cards": Measure(
        lambda turn, _: len(turn.seat.jokers),
        msg("{who}'s number of cards"),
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
    "answer": _of_score(lambda score: score.headword, msg("{who}'s word")),
    "written": _of_score(lambda score: score.answer, msg("{who}'s written answer")),
    "side": _of_score(lambda score: score.side, msg("{who}'s side of the target")),
    "previous-answer": _of_previous(lambda last: last.headword, msg("{who}'s previous word")),
    "target": Measure(lambda turn, _: turn.target, msg("the target")),
    "previous-target": Measure(
        lambda _, state: next((each.word for each in state.earlier(ev.Target)[::-1]), None),
        msg("the previous target"),
    ),
    "player-name": Measure(lambda turn, _: turn.seat.name, msg("{who}'s name")),
}
ON_THE_BOARD = ("square", "origin", "moved", "finish")
