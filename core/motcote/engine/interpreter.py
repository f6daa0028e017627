"""What each action does to a round."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from motcote.engine import actions as act
from motcote.engine import events as ev
from motcote.engine.firing import Firing
from motcote.engine.moves import hand_over, jump, move
from motcote.engine.rules import LARGEST, Rules
from motcote.engine.scope import Scene
from motcote.engine.state import State
from motcote.lexicon.characters import bare_letters
from motcote.lexicon.judge import Judge, Judgement, merit
from motcote.lexicon.suggestions import one_slip_apart
from motcote.messages import MotcoteError, Text, did_you_mean, msg, one_line

SCORING_MOMENTS: tuple[ev.Moment, ...] = ("judged", "scored")
REACTIONS: tuple[ev.Moment, ...] = ("attacked", "harmed")
_BEFORE_THE_ANSWERS = ("start", "opened", "announced")
# Not `landed`, since a card's move would lead to it again.
_DRAWING_MOMENTS = ("start", "opened", *SCORING_MOMENTS, "moved", "drawn", "ended")


class Interpreter(Scene):
    """Does the actions of cards and house rules on one round.

    It changes `terms`, `scores` and `gain` at once, and a sketch of the state if need be, so that
    the next rule sees the result. It adds no event until `Firing.carry_out`: the table may yet
    overrule an answer, or a question may have to be put first.

    gain: the announcer's, if a rule has set it.
    """

    def __init__(self, rules: Rules, state: State, judge: Judge) -> None:
        super().__init__(rules, state, judge.dictionary)
        self._judge = judge
        self.gain: int | None = None
        self._real = state
        self._unsketched: list[ev.Event] = []
        # What rules have added to each answer at `judged`. It keeps that at any distance.
        self._earned: dict[str, int] = {}

    def begin(self, target: str, terms: dict[str, ev.Terms]) -> None:
        """Forget what the last step of the round foresaw."""
        self.state, self.target, self.terms, self.scores = self._real, target, terms, {}
        self.gain, self.landing, self._unsketched, self._earned = None, ((), 0), [], {}

    def _interpret(self, firing: Firing, seat: str, action: act.Action) -> None:
        """What each action does. Setting the terms or score of a seat without any does nothing."""
        state, when = self.state, firing.rule.when
        match action:
            case act.Move(squares, player):
                self._move(firing, player or seat, squares, firing.rule.off_start)
            case act.Swap(player):
                gap = state.seats[player].travelled - state.seats[seat].travelled
                for pawn, squares in ((seat, gap), (player, -gap)):
                    firing.pending.append(
                        partial(jump, self.rules, self._real, pawn, squares, firing.cause)
                    )
                    firing.coming.append(ev.Change(pawn, "squares", squares))
            case act.Remember(key, value):
                self._later(firing, ev.Remembered(key, value))
            case act.DrawAgain() if when in _DRAWING_MOMENTS:
                firing.coming.append(ev.Change(seat, "cards", 1))
            case act.SetTerms() if when == "announced":
                if seat in self.terms:
                    new: dict[Any, Any] = {k: v for k, v in asdict(action).items() if v is not None}
                    old, self.terms[seat] = self.terms[seat], replace(self.terms[seat], **new)
                    firing.unseen.extend(new if self.terms[seat] == old else ())
                    firing.changed.extend(ev.Change(seat, *change) for change in new.items())
            case act.Miss() if when == "judged":
                self._count_as_miss(firing, seat)
            case act.Forgive() if when == "judged":
                if meant := self._forgiven(seat, action):
                    self._count_instead(firing, seat, meant, missed=False)
            case act.Rewrite(word) if when == "answered":
                self._rewrite(firing, seat, word)
            case act.PassPoints(points, taker) if when in SCORING_MOMENTS:
                self._pass_points(firing, points, seat, taker)
            case act.PassSquares(squares, taker) if when not in SCORING_MOMENTS:
                self._pass_squares(firing, squares, seat, taker)
            case act.SetPoints(points, copied) if when in SCORING_MOMENTS:
                self._rescore(firing, seat, points, copied=copied)
            case act.SetDistance(distance) if when in SCORING_MOMENTS:
                if state.round.target and (terms := state.round.target.terms.get(seat)):
                    score, table = self.scores[seat], self.rules.table(terms.scoring)
                    word, side = score.headword or score.answer, score.side or "after"
                    points = table.worth(self.target, word, distance, side)
                    points += self._earned.get(seat, 0)
                    self._rescore(firing, seat, points, distance=distance)
            case act.SetGain(squares) if when in SCORING_MOMENTS:
                if state.round.announcer and self.gain != squares:
                    self.gain = squares
                    firing.changed.append(ev.Change(state.round.announcer, "gain", squares))
            case act.ChangeCounter():
                if (counted := self.counted(seat, action)).change:
                    self._add(firing, counted)
                    firing.unseen.extend([counted] * counted.hidden)
            case act.Hint(text):
                firing.changed.append(ev.Change(seat, "hint", 1))
                self._later(firing, ev.Hinted(seat, text))
            case act.PassCard(name, taker):
                self._pass_card(firing, name, seat, taker)
            case act.TakeCard(name):
                self._pass_card(firing, name, None, seat)
            case act.Cancel() if when in REACTIONS:
                firing.cancels.append(action)
            case act.ChooseLetter(letters) if when in ("start", "opened"):
                self._later(firing, ev.Arranged(seat, "letter", letters))
            case act.HideDefinition() if when in _BEFORE_THE_ANSWERS:
                self._later(firing, ev.Arranged(seat, "definition"))
            case act.HideTarget() if when in _BEFORE_THE_ANSWERS:
                self._later(firing, ev.Arranged(seat, "hidden"))
            case act.LimitTarget() if when in _BEFORE_THE_ANSWERS:
                self._later(firing, ev.Arranged(seat, "limit", (), action))
            case act.RefuseTarget() if when == "announced":
                self._later(firing, ev.Arranged(seat, "target"))
            case act.AnnounceNext():
                self._later(firing, ev.Arranged(seat, "turn"))
            case act.Eliminate():
                if seat not in state.out:
                    self._add(firing, ev.Eliminated(seat))
            case act.EndGame(winners):
                if ev.Decided(winners) not in state.decided:
                    self._add(firing, ev.Decided(winners))
            case _:
                raise MotcoteError(
                    msg(
                        '"{name}" asks for {action}, which cannot be done at "when: {when}". '
                        'Change its "when".',
                        name=firing.rule.name,
                        action=action,
                        when=when,
                    )
                )

    def _move(self, firing: Firing, seat: str, squares: int, off_start: bool) -> None:
        call = partial(move, self.rules, self._real, seat, squares, firing.cause, off_start)
        firing.pending.append(call)
        if squares:
            firing.coming.append(ev.Change(seat, "squares", squares))

    def _pass_points(self, firing: Firing, points: int, giver: str, taker: str) -> None:
        score = self.scores.get(giver)
        if not score or taker == giver or taker in self.state.out:
            return
        if (points := min(points, score.points)) > 0:
            self._rescore(firing, giver, score.points - points)
            if own := self.scores.get(taker):
                self._rescore(firing, taker, own.points + points)
            else:
                self._move(firing, taker, points, off_start=True)

    def _pass_squares(self, firing: Firing, squares: int, giver: str, taker: str) -> None:
        squares = min(squares, self.state.seats[giver].square)
        if squares and taker != giver and taker not in self.state.out:
            call = partial(hand_over, self.rules, self._real, giver, taker, squares, firing.cause)
            firing.pending.append(call)
            firing.coming.append(ev.Change(giver, "squares", -squares))
            firing.coming.append(ev.Change(taker, "squares", squares))

    def _rescore(
        self,
        firing: Firing,
        seat: str,
        points: int,
        distance: int | None = None,
        copied: str | None = None,
    ) -> None:
        if not (score := self.scores.get(seat)):
            return
        points = max(-LARGEST, min(points, LARGEST))
        if firing.rule.when == "judged" and distance is None:
            self._earned[seat] = self._earned.get(seat, 0) + points - score.points
        self.scores[seat] = replace(
            score, points=points, distance=score.distance if distance is None else distance
        )
        firing.changed.append(ev.Change(seat, "points", points, score.points))
        if points == score.points:
            firing.unseen.append(firing.changed[-1])
        else:
            rule = firing.rule
            rescore = ev.Rescore(rule.name, score.points, points, distance, copied, rule.title)
            firing.rescores.append((seat, rescore))

    def _count_as_miss(self, firing: Firing, seat: str) -> None:
        """It loses its distance, so that no later card or rule rewards it for being near."""
        score, target, rule = self.scores.get(seat), self.state.round.target, firing.rule
        if not (score and score.distance and target):
            return
        points = self.rules.table(target.terms[seat].scoring).miss
        refusal: dict[str, Any] = {"distance": None, "points": points, "verdict": "unknown"}
        self.scores[seat] = replace(
            score, answers=(replace(score.answers[0], **refusal),), **refusal
        )
        firing.changed.append(ev.Change(seat, "miss", points))
        if score.verdict == "scored" or points != score.points:
            rescore = ev.Rescore(rule.name, score.points, points, title=rule.title, missed=True)
            firing.rescores.append((seat, rescore))
        else:
            firing.unseen.append(firing.changed[-1])

    def _forgiven(self, seat: str, action: act.Forgive) -> ev.Score | None:
        """The seat's score with its slips mended, if that is more."""
        score, target = self.scores.get(seat), self.state.round.target
        if not (score and target):
            return None
        table, answers = self.rules.table(target.terms[seat].scoring), []
        for ruling in score.answers:
            meant = self._judge.forgiven(self.target, ruling, table)
            is_near = one_slip_apart(*map(bare_letters, (meant.answer, meant.suggestion or "")))
            answers.append(meant if is_near or not action.one_letter else ruling)
        answers.sort(key=merit, reverse=True)
        is_better = answers[0] not in score.answers and answers[0].points > score.points
        return score_of(tuple(answers)) if is_better else None

    def _rewrite(self, firing: Firing, seat: str, word: str) -> None:
        if score := self.scores.get(seat):
            answers, worst = self.state.round.answers, score.answers[-1].answer
            pens = (pen for (name, pen), own in answers.items() if (name, own) == (seat, worst))
            self._later(firing, ev.Rewritten(seat, next(pens, 1), one_line(word)))
            firing.changed.append(ev.Change(seat, "rewritten", 1))

    def _count_instead(self, firing: Firing, seat: str, other: ev.Score, *, missed: bool) -> None:
        """The seat's `other` answer counts, for its best is `missed` or else outdone."""
        before, rule = self.scores[seat].points, firing.rule
        self.scores[seat], self._earned[seat] = other, 0
        firing.changed.append(ev.Change(seat, "points", other.points, before))
        word = other.headword or other.answer
        rescore = ev.Rescore(
            rule.name, before, other.points, other.distance, None, rule.title, missed, word
        )
        firing.rescores.append((seat, rescore))

    def counted(self, seat: str, action: act.ChangeCounter) -> ev.Counted:
        counters = self.state.counters
        if (counter := counters.get(action.name)) is None:
            raise MotcoteError(no_counter(action.name, counters))
        before = self.state.count(counter.name, seat)
        wanted = before + action.add if action.to is None else action.to
        value = max(counter.least, min(wanted, counter.most))
        owner = None if counter.shared else seat
        return ev.Counted(owner, counter.name, value, value - before, counter.title, counter.hidden)

    def _pass_card(self, firing: Firing, name: str, giver: str | None, taker: str | None) -> None:
        state = self._sketch()
        is_there = name in (state.seats[giver].jokers if giver else state.deck)
        if is_there and giver != taker and taker not in state.out:
            rule = self.rules.deck[name].rule
            if rule.is_kept:
                self._add(firing, ev.CardPassed(name, giver, taker, rule.title))

    def _add(self, firing: Firing, event: ev.Event) -> None:
        """An event that later rules must see, though it is not yet carried out."""
        self._sketch().foresee(event)
        self._later(firing, event)

    def _later(self, firing: Firing, event: ev.Event) -> None:
        firing.pending.append(partial(self._real.add, event))

    def _foresee(self, event: ev.Event) -> None:
        """As `_add`, for an event that is not worth making a sketch for."""
        if self.state is self._real:
            self._unsketched.append(event)
        else:
            self.state.foresee(event)

    def _sketch(self) -> State:
        if self.state is self._real:
            self.state = self._real.sketch()
            for event in self._unsketched:
                self.state.foresee(event)
        return self.state


def score_of(answers: tuple[Judgement, ...]) -> ev.Score:
    """What the first of these answers scores, before any card or rule acts."""
    best = answers[0]
    return ev.Score(
        best.answer, best.headword, best.distance, best.points, best.verdict, best.side, answers
    )


def no_counter(name: str, known: Iterable[str]) -> Text:
    return msg(
        'There is no counter "{name}". Declare it at the top, as in "counters: {{name}: 0}".',
        name=name,
    ) + (did_you_mean(name, known) if known else Text(""))
