"""Scoring a round: each answer's verdict and points, and the column round the target."""

from collections.abc import Collection, Iterable
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from motcote.engine import events as ev
from motcote.engine.effects import Effects
from motcote.engine.firing import Firing
from motcote.engine.interpreter import SCORING_MOMENTS, score_of
from motcote.engine.questions import Unanswered
from motcote.engine.rules import Rules
from motcote.engine.state import State
from motcote.lexicon.entry import HIDDEN, OFFENSIVE, Entry, as_neighbour
from motcote.lexicon.judge import Judge, Judgement, Verdict, merit
from motcote.lexicon.score_table import Scoring, Side

Rulings = dict[str, tuple[Judgement, ...]]
_SHORTEST_COLUMN = 7


class Marking(Struct, frozen=True):
    """A round's scores, once cards and house rules have acted on them.

    gain: the announcer's.
    firings: those cards and rules, to be carried out when the pawns move.
    waiting: the questions at which a rule has stopped. The marks are then not final.
    """

    marks: tuple[ev.Mark, ...]
    gain: int
    firings: list[Firing]
    scores: dict[str, ev.Score]
    waiting: Unanswered | None


def judge_answers(rules: Rules, judge: Judge, state: State, target: ev.Target) -> Rulings:
    """The ruling on each answer of each seat, its best first."""
    rulings, allowed = {}, allowed_words(judge, state)
    for player, terms in target.terms.items():
        table, own = rules.table(terms.scoring), []
        for pen in range(1, terms.answers + 1):
            answer = state.round.answers[player, pen]
            own.append(_ruling(judge, state, target.word, answer, table, allowed))
        rulings[player] = tuple(sorted(own, key=merit, reverse=True) if len(own) > 1 else own)
    return rulings


def mark(effects: Effects, rulings: Rulings) -> Marking:
    """Let cards and house rules act on each seat's best answer. This adds no event."""
    scores = effects.scores = {player: score_of(answers) for player, answers in rulings.items()}
    firings, waiting = [], None
    try:
        for moment in SCORING_MOMENTS:
            for task in effects.due(moment):
                firings += effects.fire(task)
    except Unanswered as unanswered:
        waiting = unanswered
    # A score that a rule has made worse than a miss brings the announcer no more than one.
    most, gain, marks = max(1, -effects.rules.scoring.miss), 0, {}
    for player, score in scores.items():
        marks[player] = ev.Mark(player, rulings[player], score.points)
        if score.points < 0:
            gain += min(-score.points, most)
    for firing in firings:
        for player, rescore in firing.rescores:
            own = marks[player]
            marks[player] = replace(
                own, changed_by=(*own.changed_by, rescore.name), rescores=(*own.rescores, rescore)
            )
    gain = gain if effects.gain is None else effects.gain
    return Marking(tuple(marks.values()), gain, firings, scores, waiting)


def lone_mark(rules: Rules, judge: Judge, target: str, ruling: Judgement) -> ev.Mark:
    """What house rules make of the only answer of a first round, as far as their first question."""
    seats = player, announcer = "1", "2"
    state = State(ev.Started(seats, 0, None, {}, announcer, "", "", rules.board))
    terms = {player: ev.Terms(1, rules.scoring.name)}
    state.add(ev.Counters(rules.counters))
    state.add(ev.RoundOpened(1, announcer, announcer))
    state.add(ev.Target(1, announcer, target, None, 1, terms))
    effects = Effects(rules, state, judge)
    effects.target = target
    return mark(effects, {player: (ruling,)}).marks[0]


def allowed_words(judge: Judge, state: State) -> Collection[str]:
    """The words that the table let count in past rounds, and has not refused since."""
    if not state.overrulings:
        return ()
    return [ruling.word for ruling in _in_force(judge, state.overrulings) if ruling.word]


def kept_words(judge: Judge, state: State) -> set[str]:
    """The words that this game, as it now stands, lets count in later games."""
    rulings = _in_force(judge, (*state.overrulings, *state.round.overrulings))
    return {ruling.word for ruling in rulings if ruling.word and ruling.keep}


def _in_force(judge: Judge, overrulings: Iterable[ev.Overruled]) -> Collection[ev.Overruled]:
    """The latest ruling on each answer. Refusing a word also ends those that let it count."""
    latest: dict[str, ev.Overruled] = {}
    for ruling in overrulings:
        answer = judge.spelling(ruling.answer)
        if ruling.word is None:
            latest = {a: r for a, r in latest.items() if judge.spelling(r.word or "") != answer}
        latest[answer] = ruling
    return latest.values()


def _ruling(
    judge: Judge,
    state: State,
    target: str,
    answer: str,
    table: Scoring,
    allowed: Collection[str],
) -> Judgement:
    if overrulings := state.round.overrulings:
        # The latest ruling on a word holds for everyone who wrote it.
        decided = {judge.spelling(r.answer): r for r in overrulings}
        if (latest := decided.get(judge.spelling(answer))) and latest.word:
            ruling = judge.allow(target, answer, latest.word, table)
            if isinstance(latest.distance, int):
                return _at_distance(ruling, target, latest.distance, table)
            return ruling
        if judge.spelling(answer) in decided:
            return Judgement(answer, None, None, table.miss, "unknown", reason="table")
    return judge.judge(target, answer, table, allowed)


def _at_distance(ruling: Judgement, target: str, distance: int, table: Scoring) -> Judgement:
    """`ruling`, at the distance that the table has counted."""
    if ruling.headword is None:  # An offensive word stays refused.
        return ruling
    side = ruling.side or "after"
    points = table.hit(target, ruling.headword, distance, side)
    verdict: Verdict = "too_far" if points is None else "scored"
    worth = table.miss if points is None else points
    return Judgement(ruling.answer, ruling.headword, distance, worth, verdict, side, True, "table")


def revealed(
    rules: Rules, judge: Judge, target: ev.Target, marks: tuple[ev.Mark, ...]
) -> ev.Revealed:
    """The marks, with the column that they are read against."""
    if judge.is_brief:
        return ev.Revealed(target.round, target.word, (), marks)
    names = sorted({terms.scoring for terms in target.terms.values()})
    column = _column(judge, target, marks, [*map(rules.table, names)] or [rules.scoring])
    return ev.Revealed(target.round, target.word, column, marks, (*names,) if names[1:] else ())


def _column(
    judge: Judge, target: ev.Target, marks: tuple[ev.Mark, ...], tables: list[Scoring]
) -> tuple[ev.Neighbour, ...]:
    """The target between its neighbours, with what each is worth."""
    reach = max([_SHORTEST_COLUMN, *[table.reach for table in tables]])
    miss = tables[0].miss
    written = {ruling.headword for mark in marks for ruling in mark.answers}
    is_listed = judge.dictionary.position(target.word) is not None

    def side(entries: list[Entry], step: int) -> list[ev.Neighbour]:
        """Outwards from the target. Only the word next door is given its definition."""
        words = [entry.word for entry in entries]
        name: Side = "before" if step < 0 else "after"
        worth = [
            [table.worth(target.word, word, far, name) for far, word in enumerate(words, 1)]
            for table in tables
        ]
        lines = [*map(ev.Neighbour, words, count(step, step), worth[0])]
        for rank, by_table in enumerate(zip(*worth, strict=True)) if len(tables) > 1 else ():
            lines[rank] = replace(lines[rank], points=max(by_table), by_table=by_table)
        if lines:
            lines[0] = replace(lines[0], definition=as_neighbour(entries[0])[1])
        for rank, entry in enumerate(entries):
            if OFFENSIVE in entry.labels and entry.word not in written:
                lines[rank] = replace(lines[rank], word=HIDDEN)
            if not is_listed and judge.is_target(target.word, entry):
                lines[rank] = replace(lines[rank], points=miss, by_table=())
        return lines

    before, after = judge.dictionary.neighbours(target.word, reach)
    middle = ev.Neighbour(target.word, 0, miss, target.definition)
    return (*reversed(side(before, -1)), middle, *side(after, 1))
