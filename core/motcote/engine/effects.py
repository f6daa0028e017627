"""Firing cards and house rules: for whom, after which questions, and against what defence."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from motcote.engine import actions as act
from motcote.engine import events as ev
from motcote.engine.firing import Firing
from motcote.engine.game import Attack, Turn
from motcote.engine.harms import harm_of
from motcote.engine.interpreter import REACTIONS, SCORING_MOMENTS, Interpreter, score_of
from motcote.engine.questions import Unanswered
from motcote.engine.rules import Rule, Step
from motcote.engine.scope import Scope

T = TypeVar("T")

_ANSWERING_MOMENTS = ("announced", "answered", *SCORING_MOMENTS)
# An effect works these out from the seat's square, terms or score.
_WORKED_OUT = (act.Move, act.SetTerms, act.SetPoints, act.SetDistance)
_CHEAPENING = (act.Miss, act.SetPoints)


class Deed(Struct, frozen=True):
    """The actions that one step of a rule asks for one seat.

    effect: what gave them, once the rule had put `asked` questions.
    spared: if they cheapen its best answer, a better one that the step would leave alone.
    """

    step: Step
    seat: str
    actions: Sequence[act.Action]
    effect: Callable[[Turn], Iterable[act.Action]]
    asked: int
    spared: ev.Score | None = None


class Effects(Interpreter):
    """Fires cards and house rules on one round.

    hints: those of the rule that is firing, to be shown before a question that comes after them.
    """

    hints: tuple[ev.Hinted, ...] = ()

    def due(self, moment: ev.Moment, players: tuple[str, ...] = ()) -> Sequence[ev.Task]:
        """Kept cards in the deck's order, then house rules in theirs, by default for all seats.

        Each fires once at most, and a reaction causes no other, so rules cannot loop.
        """
        cards, house_rules = self.rules.by_moment[moment]
        if not (cards or house_rules):
            return ()
        held: tuple[str, ...] = ()
        for seat in self._real.seats.values():
            held += seat.jokers
        if not house_rules and cards.keys().isdisjoint(held):
            return ()
        tasks = [ev.Task("kept", moment, name, players) for name in cards if name in held]
        return tasks + [ev.Task("rule", moment, rule.name, players) for rule in house_rules]

    def fire(self, task: ev.Task) -> list[Firing]:
        """Fire one card or rule, or raise `Unanswered` and leave the terms as they were."""
        terms, self.hints = self.terms.copy(), ()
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
        scopes = []
        for player in self._players(rule, task):
            scope = Scope(self, rule, player, attack)
            if not rule.conditions or scope.meets(rule.conditions):
                scopes.append(scope)
        if not scopes:
            return []
        replies: dict[str, list[ev.Event]] = {}
        if rule.is_chosen:
            scopes = self._question(scopes, replies, is_card)
        reached: set[tuple[int, str]] = set()
        swapping: set[str] = set()
        touched: set[str] = set()
        firings: list[Firing] = []
        plan = partial(self._deeds, is_card, reached, swapping)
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
            if not attack and not self.rules.moments.isdisjoint(REACTIONS):
                deeds = self._defend(firing, scope, deeds)
            firings.append(firing)
            for deed in deeds:
                actions = _again(scope, deed, firings) if deed.seat in touched else deed.actions
                touched.add(deed.seat)
                for action in actions:
                    if deed.spared and isinstance(action, _CHEAPENING):
                        missed = isinstance(action, act.Miss)
                        self._count_instead(firing, deed.seat, deed.spared, missed=missed)
                    else:
                        self._interpret(firing, deed.seat, action)
            if attack and not is_card and (firing.cancels or firing.event()):
                self._foresee(ev.Used(owner, rule.name))
        return firings

    def _rule(self, task: ev.Task) -> Rule:
        if task.kind == "rule":
            house_rules = self.rules.by_moment[task.moment][1]
            return next(rule for rule in house_rules if rule.name == task.name)
        card = self.rules.deck[task.name]
        return card.instead if task.kind == "instead" and card.instead else card.rule

    def _players(self, rule: Rule, task: ev.Task) -> Iterable[str]:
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
        return [player for player in players if player not in state.out] if state.out else players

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
        self, is_card: bool, reached: set[tuple[int, str]], swapping: set[str], scope: Scope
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
                if not (effect := scope.bound(step.effect, seat, scope.player)):
                    continue
                asked, actions = scope.asked, []
                for action in effect(scope.turn(seat)):
                    if self._can_do(seat, action, is_held, swapping):
                        actions.append(action)
                    if type(action) is act.Hint:
                        self.hints += (ev.Hinted(seat, action.text),)
                if actions:
                    is_judged = rule.when == "judged" and isinstance(actions[0], _CHEAPENING)
                    spared = self._spared(scope, step, seat, actions[0]) if is_judged else None
                    deeds.append(Deed(step, seat, actions, effect, asked, spared))
        return deeds

    def _spared(self, scope: Scope, step: Step, seat: str, action: act.Action) -> ev.Score | None:
        """Try the step on each of the seat's other answers, as if that were its best."""
        if not (score := self.scores.get(seat)):
            return None
        try:
            for rank in range(1, len(score.answers)):
                other = self.scores[seat] = score_of(score.answers[rank:])
                if isinstance(action, act.SetPoints) and not (
                    action.points < other.points <= score.points
                ):
                    continue
                tests = (*scope.rule.conditions, *step.conditions)
                if other.distance and not (scope.meets(tests) and seat in scope.seats(step.to)):
                    return other
        finally:
            self.scores[seat] = score
        return None

    def _is_spent(self, rule: Rule, seat: str) -> bool:
        return rule.times is not None and self.state.fired[rule.name, seat] >= rule.times

    def _can_do(self, seat: str, action: act.Action, is_held: bool, busy: set[str]) -> bool:
        """False for a swap that could be only half done, and if there is no slip to forgive.

        is_held: whether a pawn on Départ must stay there. `busy` has those already in a swap.
        """
        if type(action) is act.Forgive:
            return self._forgiven(seat, action) is not None
        if type(action) is not act.Swap:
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
                victim, harm = harm_of(self, deed.seat, action)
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
        for moment in REACTIONS[victim == attack.player :]:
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
                if self._can_do(player, action, is_held, set()):
                    self._interpret(back, player, action)
        firing.coming.extend(change for change in back.coming if change.what == "cards")
        # A plain house rule would count them against the attacker's `times`.
        if reaction.is_card or reaction.rule.is_chosen:
            reaction.changed.extend(c for c in (*back.changed, *back.coming) if c.what != "cards")


def _again(scope: Scope, deed: Deed, firings: Iterable[Firing]) -> Iterable[act.Action]:
    """The deed's actions, on the score, terms and square that the rule has left its seat so far."""
    if not all(isinstance(action, _WORKED_OUT) for action in deed.actions):
        return deed.actions
    turn, scope.asked = scope.turn(deed.seat), deed.asked
    coming = (change for firing in firings for change in firing.coming)
    moves = [int(c.value) for c in coming if (c.player, c.what) == (deed.seat, "squares")]
    seat, shift = turn.seat, max(sum(moves), -turn.seat.square)
    turn.seat = replace(seat, square=seat.square + shift, travelled=seat.travelled + shift)
    return deed.effect(turn)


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
