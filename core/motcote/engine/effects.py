"""Firing cards and house rules: putting their questions, and carrying out their actions."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial
from typing import Any, TypeVar

from msgspec import UNSET, Struct, field
from msgspec.structs import asdict, replace

from motcote.engine import actions as act
from motcote.engine import events as ev
from motcote.engine.game import Attack
from motcote.engine.moves import hand_over, jump, move
from motcote.engine.questions import Unanswered
from motcote.engine.rules import PLAYER, Rule, Rules, Step
from motcote.engine.scope import Scene, Scope
from motcote.engine.state import State
from motcote.lexicon.judge import Judge, Judgement, merit
from motcote.lexicon.score_table import Scoring
from motcote.messages import MotcoteError, Text, did_you_mean, msg

T = TypeVar("T")

SCORING_MOMENTS: tuple[ev.Moment, ...] = ("judged", "scored")
_ANSWERING_MOMENTS = ("announced", "answered", *SCORING_MOMENTS)
# Not `landed`, since a card's move would lead to it again.
_DRAWING_MOMENTS = ("start", "opened", *SCORING_MOMENTS, "moved", "drawn", "ended")
_REACTIONS: tuple[ev.Moment, ...] = ("attacked", "harmed")
_SLIPS = ("not_listed", "accent", "separator")


class Firing(Struct, frozen=True):
    """A card or a house rule that has fired for `player`.

    changed: what it has done already, to terms or to scores.
    coming: the moves and draws that it has still to make.
    pending: the calls that add its other events.
    rescores: each seat whose points it has changed, and how.
    cancels: its answer to an attack.
    replies: the events that record what it was told.
    unseen: those of its changes and calls that show the table nothing new.
    """

    rule: Rule
    player: str
    is_card: bool
    changed: list[ev.Change] = field(default_factory=list)
    coming: list[ev.Change] = field(default_factory=list)
    pending: list[Callable[[], object]] = field(default_factory=list)
    rescores: list[tuple[str, ev.Rescore]] = field(default_factory=list)
    cancels: list[act.Cancel] = field(default_factory=list)
    replies: Sequence[ev.Event] = ()
    unseen: list[object] = field(default_factory=list)

    def event(self) -> ev.Event | None:
        """The event that tells the table of it, unless that has nothing to learn."""
        rule, changes = self.rule, (*self.changed, *self.coming)
        spoken = not (rule.steps or rule.asks)
        quiet = not spoken and len(self.unseen) == len(changes) + len(self.pending)
        if self.is_card:  # A card is spent even if it changes nothing. One just drawn is known.
            if rule.when == "drawn" or (rule.lasts and quiet):
                return None
            stays = True if rule.lasts else UNSET
            return ev.JokerPlayed(self.player, rule.name, rule.text, changes, rule.title, stays)
        if changes or self.pending or spoken:
            fired = (self.player, rule.name, rule.text, changes, rule.title)
            return ev.RuleFired(*fired, rule.is_chosen, spoken, quiet)
        is_counted = (rule.times or rule.once) and not self._is_declined
        return ev.Used(self.player, rule.name) if is_counted else None

    @property
    def cause(self) -> ev.Cause:
        """That of its moves."""
        return "card" if self.is_card else "rule"

    @property
    def _is_declined(self) -> bool:
        """Whether all that the rule has been told is its own player's no, or 0."""
        told = (event.reply for event in self.replies if isinstance(event, ev.Noted))
        own = {ask.name for ask in self.rule.asks if ask.who == PLAYER and not ask.seats}
        return all(reply.name in own and reply.value in ("no", "0") for reply in told)

    def carry_out(self, state: State) -> list[str]:
        """Add its events. Returns the seats that must draw a card."""
        for event in filter(None, (*self.replies, self.event())):
            state.add(event)
        for call in self.pending:
            call()
        return [change.player for change in self.coming if change.what == "cards"]


class Deed(Struct, frozen=True):
    """The actions that one step of a rule asks for one seat.

    spared: if they make its best answer a miss, the next one that the step would leave alone.
    """

    step: Step
    seat: str
    actions: Iterable[act.Action]
    spared: ev.Score | None = None


class Effects(Scene):
    """Fires cards and house rules on one round.

    Firing changes `terms`, `scores` and `gain` at once, and a sketch of the state if need be, so
    that the next rule sees the result. It adds no event until `Firing.carry_out`: the table may yet
    overrule an answer, or a question may have to be put first.

    gain: the announcer's, if a rule has set it.
    """

    def __init__(self, rules: Rules, state: State, judge: Judge) -> None:
        super().__init__(rules, state, judge.dictionary)
        self._judge = judge
        self.gain: int | None = None
        self._real = state
        self._unsketched: list[ev.Event] = []

    def begin(self, target: str, terms: dict[str, ev.Terms]) -> None:
        """Forget what the last step of the round foresaw."""
        self.state, self.target, self.terms, self.scores = self._real, target, terms, {}
        self.gain, self.landing, self._unsketched = None, ((), 0), []

    def due(self, moment: ev.Moment, players: tuple[str, ...] = ()) -> Sequence[ev.Task]:
        """Kept cards in the deck's order, then house rules in theirs, by default for all seats.

        Each fires once at most, and a reaction causes no other, so rules cannot loop.
        """
        if moment not in self.rules.moments:
            return ()
        cards, house_rules = self.rules.by_moment[moment]
        held: tuple[str, ...] = ()
        for seat in self._real.seats.values():
            held += seat.jokers
        if not house_rules and cards.keys().isdisjoint(held):
            return ()
        tasks = [ev.Task("kept", moment, name, players) for name in cards if name in held]
        return tasks + [ev.Task("rule", moment, rule.name, players) for rule in house_rules]

    def fire(self, task: ev.Task) -> list[Firing]:
        """Fire one card or rule, or raise `Unanswered` and leave the terms as they were."""
        terms = self.terms.copy()
        self.landing = (task.players, task.left) if task.moment == "landed" else ((), 0)
        try:
            return self._fire(task, None)
        except Unanswered:
            self.terms = terms
            raise
        finally:
            if task.moment not in SCORING_MOMENTS:  # At others, firings are carried out at once.
                self.state = self._real
                self._unsketched.clear()

    def _fire(self, task: ev.Task, attack: Scope | None) -> list[Firing]:
        """All is asked for before anything is done, so that no seat gains by its place."""
        rule, is_card = self._rule(task), task.kind != "rule"
        if rule.once and any(name == rule.name for name, _ in self.state.fired):
            return []
        scopes = [Scope(self, rule, player, attack) for player in self._players(rule, task)]
        if rule.conditions:
            scopes = [scope for scope in scopes if scope.meets(rule.conditions)]
        if not scopes:
            return []
        replies: dict[str, list[ev.Event]] = {}
        if rule.is_chosen:
            scopes = self._question(scopes, replies, is_card)
        reached: set[tuple[int, str]] = set()
        swapping: set[str] = set()
        firings = []
        plan = partial(self._deeds, is_card=is_card, reached=reached, swapping=swapping)
        for scope, deeds in _for_all(scopes, plan):
            player = scope.player
            is_spoken = not rule.steps and not self._is_spent(rule, player)
            if not (deeds or player in replies or is_spoken):
                continue
            if task.kind == "kept":
                if rule.name not in self.state.seats[player].jokers:
                    continue  # Another player has just taken it.
                if not rule.lasts:
                    self._foresee(ev.JokerPlayed(player, rule.name, None))
            seats = [deed.seat for deed in deeds] or [player]
            owner = player if is_card or rule.is_chosen or player in seats else seats[0]
            firing = Firing(rule, owner, is_card, replies=replies.get(player, ()))
            if not attack and not self.rules.moments.isdisjoint(_REACTIONS):
                deeds = self._defend(firing, scope, deeds)
            for deed in deeds:
                for action in deed.actions:
                    if deed.spared and isinstance(action, act.Miss):
                        self._count_instead(firing, deed.seat, deed.spared, missed=True)
                    else:
                        self._interpret(firing, deed.seat, action)
            if attack and not is_card and (firing.cancels or firing.event()):
                self._foresee(ev.Used(owner, rule.name))
            firings.append(firing)
        return firings

    def _rule(self, task: ev.Task) -> Rule:
        if task.kind == "rule":
            house_rules = self.rules.by_moment[task.moment][1]
            return next(rule for rule in house_rules if rule.name == task.name)
        card = self.rules.deck[task.name]
        return card.instead if task.kind == "instead" and card.instead else card.rule

    def _players(self, rule: Rule, task: ev.Task) -> Sequence[str]:
        """The seats that a rule is tried on."""
        state, current = self.state, self.state.round
        players: Iterable[str]
        if task.players:
            players = task.players if task.moment == "landed" else task.players[:1]
        elif rule.players or rule.lasts or task.moment not in _ANSWERING_MOMENTS:
            players = state.from_left_of(current.turn)
        else:
            players = current.target.terms if current.target else self.terms
        if rule.players:
            players = filter(
                Scope(self, rule, current.turn).seats(rule.players).__contains__, players
            )
        if task.kind == "kept":
            players = [player for player in players if rule.name in state.seats[player].jokers]
            if rule.lasts:
                players = [p for p in players if state.held_from[p, rule.name] <= current.number]
        elif task.moment == "start":
            players = filter(state.newcomers.__contains__, players)
        return [player for player in players if player not in state.out]

    def _question(
        self, scopes: list[Scope], replies: dict[str, list[ev.Event]], is_card: bool
    ) -> list[Scope]:
        """Offer the rule and put its questions. Returns the scopes for which it goes ahead."""

        def goes_ahead(scope: Scope) -> bool:
            rule = scope.rule
            if self._is_spent(rule, scope.player) or not all(map(scope.can_ask, rule.asks[:1])):
                return False
            return not rule.optional or scope.accepts(is_card)

        scopes = [scope for scope, ahead in _for_all(scopes, goes_ahead) if ahead]
        for ask in scopes[0].rule.asks if scopes else ():
            for scope, told in _for_all(scopes, partial(Scope.outcome, ask=ask)):
                if told:
                    noted = ev.Noted(told, ask.secret, ask.keep)
                    self._sketch().foresee(noted)
                    replies.setdefault(scope.player, []).extend(
                        (noted, told)[: 2 - bool(ask.secret)]
                    )
        return scopes

    def _deeds(
        self, scope: Scope, is_card: bool, reached: set[tuple[int, str]], swapping: set[str]
    ) -> list[Deed]:
        """Two copies of a card act twice on a seat. A house rule acts once, unless it stacks."""
        rule, deeds = scope.rule, []
        is_held = is_card and not rule.off_start
        for number, step in enumerate(rule.steps):
            if step.conditions and not scope.meets(step.conditions):
                continue
            for seat in scope.seats(step.to):
                if not is_card:
                    is_done = (number, seat) in reached and not step.stacks
                    if is_done or (not rule.is_chosen and self._is_spent(rule, seat)):
                        continue
                    reached.add((number, seat))
                asked = scope.run(step.effect, seat, scope.player) or ()
                if actions := [a for a in asked if self._can_swap(seat, a, is_held, swapping)]:
                    is_miss = rule.when == "judged" and act.Miss() in actions
                    spared = self._spared(scope, step, seat) if is_miss else None
                    deeds.append(Deed(step, seat, actions, spared))
        return deeds

    def _spared(self, scope: Scope, step: Step, seat: str) -> ev.Score | None:
        """Try the step on each of the seat's other answers, as if that were its best."""
        if not (score := self.scores.get(seat)):
            return None
        try:
            for rank in range(1, len(score.answers)):
                other = self.scores[seat] = score_of(score.answers[rank:])
                tests = (*scope.rule.conditions, *step.conditions)
                if other.distance and not (scope.meets(tests) and seat in scope.seats(step.to)):
                    return other
        finally:
            self.scores[seat] = score
        return None

    def _is_spent(self, rule: Rule, seat: str) -> bool:
        return rule.times is not None and self.state.fired[rule.name, seat] >= rule.times

    def _can_swap(self, seat: str, action: act.Action, is_held: bool, busy: set[str]) -> bool:
        """False for a swap that could be only half done.

        is_held: whether a pawn on Départ must stay there. `busy` has those already in a swap.
        """
        if not isinstance(action, act.Swap):
            return True
        pair = {seat, action.player}
        places = {self.state.seats[name].travelled for name in pair}
        if len(places) == 1 or (is_held and 0 in places) or pair & busy:
            return False
        busy |= pair
        return True

    def _defend(self, firing: Firing, scope: Scope, deeds: list[Deed]) -> list[Deed]:
        """Let each seat that `deeds` would harm react. Returns what is still to be done."""
        harms: dict[str, list[tuple[int, ev.Harm]]] = {}
        for number, deed in enumerate(deeds):
            for action in deed.actions:
                victim, harm = self._harm(deed.seat, action)
                if harm and victim not in self.state.out:
                    harms.setdefault(victim, []).append((number, harm))
        stopped: set[int] = set()
        for victim, aimed in harms.items():
            kinds = frozenset(harm for _, harm in aimed)
            scope.threat = Attack(firing.rule.name, "card" if firing.is_card else "rule", kinds)
            if reaction := self._react(firing, scope, victim):
                numbers = sorted({number for number, _ in aimed})
                stopped.update(numbers)
                reflects = reaction.cancels[0].reflect and victim != scope.player
                steps = [deeds[n].step for n in numbers if reflects and deeds[n].seat == victim]
                reaction.changed.append(ev.Change(victim, "reflected" if steps else "cancelled", 1))
                self._turn_back(firing, reaction, scope, steps)
        return [deed for number, deed in enumerate(deeds) if number not in stopped]

    def _react(self, firing: Firing, attack: Scope, victim: str) -> Firing | None:
        """Fire the victim's reactions, up to the first that cancels the attack."""
        for moment in _REACTIONS[victim == attack.player :]:
            for task in self.due(moment, (victim,)):
                self._sketch()
                for reaction in self._fire(task, attack):
                    firing.pending.append(partial(reaction.carry_out, self._real))
                    if reaction.cancels:
                        return reaction
        return None

    def _turn_back(self, firing: Firing, reaction: Firing, scope: Scope, steps: list[Step]) -> None:
        """Do `steps` to the attacker. It is the `reaction` that tells of them."""
        player = scope.player
        back = replace(firing, changed=[], coming=[], unseen=[])
        is_held = firing.is_card and not firing.rule.off_start
        for step in steps:
            for action in scope.run(step.effect, player, player) or ():
                if self._can_swap(player, action, is_held, set()):
                    self._interpret(back, player, action)
        firing.coming.extend(change for change in back.coming if change.what == "cards")
        # A plain house rule would count them against the attacker's `times`.
        if reaction.is_card or reaction.rule.is_chosen:
            reaction.changed.extend(c for c in (*back.changed, *back.coming) if c.what != "cards")

    def _harm(self, seat: str, action: act.Action) -> tuple[str, ev.Harm | None]:
        """The seat that `action` bears on, and how it would be left worse off, if at all."""
        score, terms, seats = self.scores.get(seat), self.terms.get(seat), self.state.seats
        match action:
            case act.Move(squares, player) if squares < 0:
                seat = player or seat
                if not self.rules.board.squares:
                    return seat, "points"
                return seat, "squares" if seats[seat].square or self.scores else None
            case act.Swap(player):
                return max(seat, player, key=lambda name: seats[name].travelled), "squares"
            case act.SetPoints(points) if score and points < score.points:
                return seat, "points"
            case act.PassPoints(points, to) if (
                score and to != seat and min(points, score.points) > 0
            ):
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
            case act.SetTerms(scoring=str(name)) if terms and self._is_worse(name, terms.scoring):
                return seat, "scoring"
            case act.ChangeCounter(name):
                change = self._counted(seat, action)
                rise = -change.change if self.state.counters[name].harmful else change.change
                return seat, "counters" if rise < 0 and change.player is not None else None
            case act.PassCard():
                return seat, "cards"
            case act.Eliminate():
                return seat, "out"
        return seat, None

    def _is_worse(self, scoring: str, than: str) -> bool:
        """Whether the words round the target are worth less in all."""
        tables = self.rules.table(scoring), self.rules.table(than)
        before, after = self.dictionary.neighbours(self.target, max(t.reach for t in tables))
        new, old = (
            sum(table.worth(self.target, e.word, n, "before") for n, e in enumerate(before, 1))
            + sum(table.worth(self.target, e.word, n, "after") for n, e in enumerate(after, 1))
            for table in tables
        )
        return (new, tables[0].miss) < (old, tables[1].miss)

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
                firing.pending.append(partial(self._real.add, ev.Remembered(key, value)))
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
                self._forgive(firing, seat)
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
                    self._rescore(firing, seat, points, distance=distance)
            case act.SetGain(squares) if when in SCORING_MOMENTS:
                if state.round.announcer and self.gain != squares:
                    self.gain = squares
                    firing.changed.append(ev.Change(state.round.announcer, "gain", squares))
            case act.ChangeCounter():
                if (counted := self._counted(seat, action)).change:
                    self._add(firing, counted)
                    firing.unseen.extend([counted] * counted.hidden)
            case act.Hint(text):
                firing.changed.append(ev.Change(seat, "hint", 1))
                firing.pending.append(partial(self._real.add, ev.Hinted(seat, text)))
            case act.PassCard(name, taker):
                self._pass_card(firing, name, seat, taker)
            case act.TakeCard(name):
                self._pass_card(firing, name, None, seat)
            case act.Cancel() if when in _REACTIONS:
                firing.cancels.append(action)
            case act.ChooseLetter(letters) if when in ("start", "opened"):
                firing.pending.append(partial(self._real.add, ev.Arranged(seat, "letter", letters)))
            case act.HideDefinition() if when in ("start", "opened", "announced"):
                firing.pending.append(partial(self._real.add, ev.Arranged(seat, "definition")))
            case act.RefuseTarget() if when == "announced":
                firing.pending.append(partial(self._real.add, ev.Arranged(seat, "target")))
            case act.AnnounceNext():
                firing.pending.append(partial(self._real.add, ev.Arranged(seat, "turn")))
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

    def _forgive(self, firing: Firing, seat: str) -> None:
        score, target = self.scores.get(seat), self.state.round.target
        if not (score and target):
            return
        table = self.rules.table(target.terms[seat].scoring)
        mended = (_as_meant(self._judge, self.target, each, table) for each in score.answers)
        answers = tuple(sorted(mended, key=merit, reverse=True))
        if answers[0] not in score.answers and answers[0].points > score.points:
            self._count_instead(firing, seat, score_of(answers), missed=False)

    def _count_instead(self, firing: Firing, seat: str, other: ev.Score, *, missed: bool) -> None:
        """The seat's `other` answer counts, for its best is `missed` or else outdone."""
        before, rule = self.scores[seat].points, firing.rule
        self.scores[seat] = other
        firing.changed.append(ev.Change(seat, "points", other.points, before))
        word = other.headword or other.answer
        rescore = ev.Rescore(
            rule.name, before, other.points, other.distance, None, rule.title, missed, word
        )
        firing.rescores.append((seat, rescore))

    def _counted(self, seat: str, action: act.ChangeCounter) -> ev.Counted:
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


def _as_meant(judge: Judge, target: str, ruling: Judgement, table: Scoring) -> Judgement:
    """For a slip, the ruling on the word suggested, if that scores. It keeps the `suggestion`."""
    full = ruling
    if ruling.reason == "not_listed" and not judge.suggests:  # A simulation has not sought it.
        judge = copy(judge)
        judge.suggests, judge.is_brief = True, False
        full = judge.judge(target, ruling.answer, table)
    if full.reason in _SLIPS and full.suggestion:
        meant = judge.judge(target, full.suggestion, table)
        if meant.verdict == "scored":
            return replace(meant, answer=ruling.answer, suggestion=full.suggestion)
    return ruling


def no_counter(name: str, known: Iterable[str]) -> Text:
    return msg(
        'There is no counter "{name}". Declare it at the top, as in "counters: {{name}: 0}".',
        name=name,
    ) + (did_you_mean(name, known) if known else Text(""))


def _for_all(scopes: Iterable[Scope], call: Callable[[Scope], T]) -> list[tuple[Scope, T]]:
    """`call` for each scope. Their questions are raised together, one at most for each seat."""
    results = []
    asked: dict[str, ev.Question] = {}
    for scope in scopes:
        try:
            results.append((scope, call(scope)))
        except Unanswered as waiting:
            if not any(question.player in asked for question in waiting.questions):
                asked |= {question.player: question for question in waiting.questions}
    if asked:
        raise Unanswered(*asked.values())
    return results
