"""Which actions leave a seat worse off, so that it may react to them."""

from motcote.engine import actions as act
from motcote.engine import events as ev
from motcote.engine.interpreter import Interpreter


def harm_of(scene: Interpreter, seat: str, action: act.Action) -> tuple[str, ev.Harm | None]:
    """The seat that `action` bears on, and how it would be left worse off, if at all."""
    score, terms, seats = scene.scores.get(seat), scene.terms.get(seat), scene.state.seats
    match action:
        case act.Move(squares, player) if squares < 0:
            seat = player or seat
            if not scene.rules.board.squares:
                return seat, "points"
            return seat, "squares" if seats[seat].square or scene.scores else None
        case act.Swap(player):
            return max(seat, player, key=lambda name: seats[name].travelled), "squares"
        case act.SetPoints(points) if score and points < score.points:
            return seat, "points"
        case act.PassPoints(points, to) if score and to != seat and min(points, score.points) > 0:
            return seat, "points"
        case act.PassSquares(squares, to) if to != seat and squares and seats[seat].square:
            return seat, "squares"
        case act.SetDistance(distance) if score and distance > (score.distance or distance):
            return seat, "points"
        case act.Miss() if score and score.verdict == "scored":
            return seat, "points"
        case act.SetTerms(seconds=int(seconds)) if terms and seconds < terms.seconds:
            return seat, "time"
        case act.SetTerms(answers=int(answers)) if terms and answers < terms.answers:
            return seat, "answers"
        case act.SetTerms(scoring=str(name)) if terms and _is_worse(scene, name, terms.scoring):
            return seat, "scoring"
        case act.ChangeCounter(name):
            change = scene.counted(seat, action)
            rise = -change.change if scene.state.counters[name].harmful else change.change
            return seat, "counters" if rise < 0 and change.player is not None else None
        case act.PassCard():
            return seat, "cards"
        case act.Eliminate():
            return seat, "out"
    return seat, None


def _is_worse(scene: Interpreter, scoring: str, than: str) -> bool:
    """Whether the words round the target are worth less in all."""
    tables = scene.rules.table(scoring), scene.rules.table(than)
    before, after = scene.dictionary.neighbours(scene.target, max(t.reach for t in tables))
    new, old = (
        sum(table.worth(scene.target, e.word, n, "before") for n, e in enumerate(before, 1))
        + sum(table.worth(scene.target, e.word, n, "after") for n, e in enumerate(after, 1))
        for table in tables
    )
    return (new, tables[0].miss) < (old, tables[1].miss)
