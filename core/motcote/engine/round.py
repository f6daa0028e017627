"""The course of a round: its letter, its target, the reveal, the moves and the cards."""

import bisect
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import Literal

from msgspec.structs import replace

from motcote.engine import advice, scoring
from motcote.engine import events as ev
from motcote.engine.chance import chance
from motcote.engine.effects import Effects
from motcote.engine.firing import Firing
from motcote.engine.game import Game, Standing
from motcote.engine.interpreter import score_of
from motcote.engine.moves import move
from motcote.engine.pick import Pick
from motcote.engine.questions import Unanswered, choice
from motcote.engine.rules import Rules
from motcote.engine.scope import Scope
from motcote.engine.state import Seat, State
from motcote.lexicon.dictionary import Dictionary
from motcote.lexicon.entry import Entry
from motcote.lexicon.judge import Judge
from motcote.messages import Text, msg

LONGEST_CHAIN = 10
_WHICH_LETTER = msg("Which letter?")
_YOUR_WORD = msg("Your word")
_ANOTHER_WORD = msg("Another word")
_TARGET, _REVEAL = ev.Task("target"), ev.Task("reveal")


def _moment(moment: ev.Moment) -> tuple[ev.Task, ...]:
    """Its cards and rules, then the draws that they call for."""
    return ev.Task("moment", moment), ev.Task("draws", moment)


@cache
def _steps(moments: frozenset[ev.Moment]) -> list[tuple[ev.Task, ...]]:
    """The tasks of a round's four steps. A game pays nothing for a moment that has no rule."""
    steps = (
        (*_moment("start"), *_moment("opened"), ev.Task("letter")),
        (ev.Task("moment", "announced"), _TARGET),
        (ev.Task("moment", "answered"), _REVEAL),
        (ev.Task("moment", "moved"), ev.Task("draws"), *_moment("ended"), ev.Task("close")),
    )
    return [tuple(task for task in step if task.moment in (*moments, "drawn")) for step in steps]


class Referee:
    """Plays a game's rounds by its `rules`. Each step adds events to `state`.

    A step is a list of tasks. If a rule asks a question, the rest are put in a `Bookmark`.

    judge: rules on answers.
    targets: knows the words that can be targets. It is `judge`, unless they come from a list.
    """

    def __init__(self, rules: Rules, judge: Judge, targets: Judge, state: State) -> None:
        self.rules = rules
        self.judge = judge
        self.targets = targets
        self.state = state
        self._effects = Effects(rules, state, judge)
        self._opening, self._announcing, self._revealing, self._settling = _steps(rules.moments)
        self._marking: scoring.Marking | None = None
        self._drawing: list[str]
        self._landed: dict[str, int]
        self._begin()

    @classmethod
    def new_game(
        cls,
        rules: Rules,
        judge: Judge,
        targets: Judge,
        seats: Sequence[Seat],
        seed: int,
        variant: str,
    ) -> "Referee":
        """Seat the players, draw the first announcer, and shuffle."""
        lot = Random(f"{seed}/begin")
        names = tuple(seat.name for seat in seats)
        bots = {seat.name: seat.bot for seat in seats if seat.bot}
        teams = {seat.name: seat.members for seat in seats if seat.members}
        first, words = lot.choice(names), judge.dictionary.name
        state = State(
            ev.Started(names, seed, None, bots, first, variant, words, rules.board, teams)
        )
        deck = [name for name, card in rules.deck.items() for _ in range(card.copies)]
        lot.shuffle(deck)
        state.add(ev.Shuffled(tuple(deck)))
        if rules.counters:
            state.add(ev.Counters(rules.counters))
        if text := advice.at_the_start(
            judge, targets, bool(rules.board.squares) and not rules.any_letter
        ):
            state.add(ev.Advice(text))
        return cls(rules, judge, targets, state)

    def open_round(self) -> None:
        """Pass the turn to the left, and take the letter from that seat's square."""
        state = self.state
        # Since the last round closed, time may have run out or a seat have left.
        is_unchanged = type(state.log[-1]) is ev.RoundClosed
        if state.rounds_played and not is_unchanged and self.rules.standing(state).over:
            return self.finish("ending")
        turn = state.round.turn or state.started.first
        given = state.round.arrangement("turn") if state.round.arranged else None
        if given and given.player in state.playing_from_left_of(turn):
            turn = given.player
        elif state.round.number or turn not in state.seats:
            turn = state.playing_from_left_of(turn)[0]
        announcer = turn if self.rules.has_announcer else None
        state.add(ev.RoundOpened(state.rounds_played + 1, turn, announcer))
        self._begin()
        return self._run(self._opening)

    def find_target(self, wanted: str) -> None:
        """Run the target method at `wanted`, then at each later letter until one has a word left.

        The method gives a target, which is announced, or a question, which is put to its seat.
        With "" for `wanted`, it has all letters at once. Rules' limits are lifted if no word fits.
        """
        state, current = self.state, self.state.round
        reach, listed = self.rules.scoring.reach, self.rules.listed
        limits = [each.limit for each in current.arranged if each.limit] if current.arranged else ()
        letters = _letters_from(wanted, self.targets.dictionary) if wanted else ("",)
        for limited, letter in product((limits, ()) if limits else ((),), letters):
            replies = current.replies if letter == current.letter else []
            pick = Pick(state, self.targets, self.judge, letter, replies, reach, listed, limited)
            if not any(map(pick.can_be_target, map(pick.dictionary.__getitem__, pick.positions))):
                continue
            outcome: Entry | ev.Question | None
            try:
                outcome = self.rules.target(pick)
            except Unanswered as waiting:
                outcome = waiting.question
            if outcome is None:
                continue
            if letter != current.letter:
                # A short list lacks most letters, as the table was told at the start.
                is_news = letter != wanted and not advice.is_short_list(self.judge, self.targets)
                state.add(ev.Letter(current.number, letter, wanted if is_news else None))
            if isinstance(outcome, Entry):
                self._announce(outcome, pick.note)
            else:
                state.add(outcome)
            return
        self.finish("out_of_words")

    def close_answers(self) -> None:
        """Go on from the last answer to the reveal."""
        self._begin()
        self._run(self._revealing)

    def reveal(self) -> None:
        """Score the answers and show them again, as after one is overruled."""
        self._begin()
        self._run((_REVEAL,))

    def settle(self, revealed: ev.Revealed) -> None:
        """Record the scores, move the pawns, draw the cards, and close the round."""
        state, marking = self.state, self._marking
        if marking is None or marking.marks is not revealed.marks:  # Resumed at the reveal.
            self._begin()
            marking = scoring.mark(self._effects, {m.player: m.answers for m in revealed.marks})
            if marking.waiting:  # A plugin has changed since.
                return self.reveal()
        self._begin()
        self._effects.scores = marking.scores

        start = len(state.log)
        for mark in marking.marks:
            best, score = mark.answers[0], marking.scores[mark.player]
            is_replaced = mark.rescores and any(rescore.word for rescore in mark.rescores)
            counted = score.answers[0] if is_replaced else best
            answer = (mark.player, counted.answer, counted.headword, counted.distance)
            state.add(ev.Scored(revealed.round, *answer, mark.points, score.verdict, best.points))
        for mark in marking.marks:
            self._score(mark.player, mark.points, "score")
        if marking.gain and state.round.announcer and state.round.announcer not in state.out:
            self._score(state.round.announcer, marking.gain, "announcer")
        self._drawing += self._carry_out(marking.firings)
        return self._run((*self._landing(start), *self._settling))

    def go_on(self, bookmark: ev.Bookmark) -> None:
        """Take up the round where a rule's questions stopped it."""
        self._begin(bookmark.target)
        self._effects.scores = dict(bookmark.scores)
        self._drawing, self._landed = list(bookmark.drawing), dict(bookmark.landed)
        self._run(bookmark.tasks)

    def _score(self, player: str, squares: int, cause: ev.Cause) -> None:
        if squares and move(self.rules, self.state, player, squares, cause):
            self._landed[player] = self.state.seats[player].square

    def _begin(self, coming: ev.Target | None = None) -> None:
        """Start a step. `coming` is a target that has yet to be announced."""
        target = coming or self.state.round.target
        self._effects.begin(target.word if target else "", coming.terms.copy() if coming else {})
        self._coming = coming
        self._drawing, self._landed = [], {}

    def _run(self, tasks: Sequence[ev.Task]) -> None:
        """Do each task, then those that it gives, until none is left or one asks."""
        stack = [*tasks[::-1]]
        while stack:
            task = stack.pop()
            try:
                if given := _METHODS[task.kind](self, task):
                    stack += reversed(given)
            except Unanswered as waiting:
                return self._wait((task, *reversed(stack)), waiting.questions)
        return None

    def _wait(self, tasks: tuple[ev.Task, ...], questions: Iterable[ev.Question]) -> None:
        effects, state = self._effects, self.state
        target = self._coming and replace(self._coming, terms=effects.terms)
        state.add(ev.Bookmark(tasks, target, effects.scores, tuple(self._drawing), self._landed))
        for event in (*effects.hints, *questions):
            state.add(event)

    def _announce(self, entry: Entry, note: Text | None) -> None:
        """Give each seat its terms, announce the target, and ask for the answers."""
        state, current = self.state, self.state.round
        seconds = self.rules.timer(Game(state))
        usual = ev.Terms(seconds, self.rules.scoring.name)
        terms = dict.fromkeys(state.playing_from_left_of(current.turn), usual)
        terms.pop(current.announcer or "", None)
        terms = current.refused.terms if current.refused else terms
        word = (entry.word, entry.definition)
        self._begin(
            ev.Target(current.number, current.announcer, *word, seconds, terms, entry.pos, note)
        )
        self._run((_TARGET,) if current.refused else self._announcing)

    def _do_moment(self, task: ev.Task) -> Sequence[ev.Task]:
        return self._effects.due(task.moment)

    def _do_rule(self, task: ev.Task) -> Sequence[ev.Task]:
        state, start = self.state, len(self.state.log)
        if task.moment == "answered" and state.round.target:
            rulings = scoring.judge_answers(self.rules, self.judge, state, state.round.target)
            self._effects.scores = {seat: score_of(own) for seat, own in rulings.items()}
        self._drawing += self._carry_out(self._effects.fire(task))
        return () if task.moment == "landed" else self._landing(start)

    def _landing(self, start: int) -> Sequence[ev.Task]:
        """The cards and rules for the pawns that have moved since the log had this length."""
        state = self.state
        if "landed" not in self.rules.moments:
            return ()
        moved = [event.player for event in state.log[start:] if isinstance(event, ev.Moved)]
        pawns = tuple(filter(moved.__contains__, state.from_left_of(state.round.turn)))
        number = sum(isinstance(event, ev.Moved) for event in state.since(ev.RoundOpened))
        number -= len(moved)
        return [replace(t, left=number) for t in self._effects.due("landed", pawns) if pawns]

    def _do_letter(self, _: ev.Task) -> None:
        turn = self.state.round.turn
        if self.state.round.arranged and (given := self.state.round.arrangement("letter")):
            turn, letters = given.player, given.letters or self.targets.dictionary.letters
        elif self.rules.any_letter:
            letters = ("",)
        elif self.rules.board.squares:
            letters = self.rules.board.letters(self.state.seats[turn].square)
        else:
            letters = (_letter_by_lot(self.state, self.targets.dictionary),)
        if len(letters) == 1:
            self.find_target(letters[0])
        else:
            self.state.add(choice(turn, _WHICH_LETTER, letters))

    def _do_target(self, _: ev.Task) -> Sequence[ev.Task]:
        state, coming, self._coming = self.state, self._coming, None
        assert coming is not None
        if state.round.arranged and state.round.arrangement("target") and not state.round.refused:
            state.add(ev.TargetRefused(coming.word, self._effects.terms))
            self.find_target(state.round.letter or "")
            return ()
        terms = {
            seat: own
            for seat, own in self._effects.terms.items()
            if own.answers and seat not in state.out
        }
        times = {own.seconds for own in terms.values()}
        seconds = coming.seconds if coming.seconds in times else min(times, default=coming.seconds)
        if state.round.arranged:
            coming = self._as_arranged(coming)
        state.add(replace(coming, seconds=seconds, terms=terms))
        for player, own in terms.items():
            for pen in range(1, own.answers + 1):
                prompt = _YOUR_WORD if pen == 1 else _ANOTHER_WORD
                state.add(ev.Question(player, "answer", prompt, pen=pen))
        self._effects.terms = {}
        return () if terms else self._revealing

    def _as_arranged(self, target: ev.Target) -> ev.Target:
        """Without its definition, or else without its word: the table must have one of them."""
        current = self.state.round
        if current.arrangement("definition"):
            return replace(target, definition=None)
        if not (current.arrangement("hidden") and target.definition):
            return target
        self.state.add(ev.Concealed(target.word))
        clue = re.sub(rf"(?i)\b{re.escape(target.word)}", "…", target.definition)
        return replace(target, word=f"{current.letter}…", definition=clue)

    def _do_reveal(self, _: ev.Task) -> None:
        """A rule's questions follow a first reveal, so that the table can vote on what it sees."""
        state, target = self.state, self.state.round.target
        assert target is not None
        rulings = scoring.judge_answers(self.rules, self.judge, state, target)
        self._marking = marking = scoring.mark(self._effects, rulings)
        if state.notes and not state.round.reveal:
            self._tell_secrets(True)
        if not (marking.waiting and state.round.reveal):
            state.add(scoring.revealed(self.rules, self.judge, target, marking.marks))
        if marking.waiting:
            raise marking.waiting

    def _do_draws(self, _: ev.Task) -> Sequence[ev.Task]:
        """A pawn draws if a rule said so, or if it is still on the card square where it landed."""
        state, is_card, drawing = self.state, self.rules.board.is_card, self._drawing
        for player, square in self._landed.items():
            if is_card(square) and state.seats[player].square == square:
                drawing.append(player)
        self._drawing, self._landed = [], {}
        if not drawing:
            return ()
        order = filter(drawing.__contains__, state.from_left_of(state.round.turn))
        return [ev.Task("draw", players=(player,), left=LONGEST_CHAIN) for player in order]

    def _do_draw(self, task: ev.Task) -> Sequence[ev.Task]:
        """Draw for the first of a chain of players."""
        state, waiting = self.state, task.players
        if not (task.left and waiting and state.deck) or self.rules.standing(state).over:
            return ()
        player, name = waiting[0], state.deck[0]
        rest = ev.Task("draw", players=waiting[1:], left=task.left - 1)
        if player in state.out:
            return (rest,)
        card = self.rules.deck[name]
        rule = card.rule
        if card.instead and Scope(self._effects, card.instead, player).meets(
            card.instead.conditions
        ):
            rule = card.instead
        text = rule.text_for(player)
        state.add(ev.CardDrawn(player, name, card.kind, text, rule.is_kept, card.rule.title))
        kind: Literal["card", "instead"] = "card" if rule is card.rule else "instead"
        return (rest if rule.when != "drawn" else ev.Task(kind, "drawn", name, waiting, rest.left),)

    def _do_card(self, task: ev.Task) -> Sequence[ev.Task]:
        """Do what the card that was just drawn says, and go on with its chain."""
        start = len(self.state.log)
        waiting = (*task.players[1:], *self._carry_out(self._effects.fire(task)))
        chain = (ev.Task("draw", players=waiting, left=task.left),) if waiting else ()
        return (*self._landing(start), *chain)

    def _do_close(self, _: ev.Task) -> None:
        rules, state = self.rules, self.state
        if state.notes:
            self._tell_secrets(True)
        if rules.lasting:
            self._take_back_cards()
        standing = rules.standing(state)
        state.add(ev.RoundClosed(state.round.number, standing.scores, *_pooled(standing)))
        # Asked again, since an ending may wait for the round to be wholly over.
        if rules.standing(state).over:
            self.finish("ending")
        elif state.round.number >= rules.round_limit:
            self.finish("round_limit")
        elif text := advice.after_a_round(state, rules.easier_dictionary):
            state.add(ev.Advice(text))

    def finish(self, reason: Literal["ending", "round_limit", "out_of_words"]) -> None:
        """End the game. The leaders win, unless the ending names its own winners."""
        standing = self.rules.standing(self.state)
        winners = standing.leaders if standing.winners is None else standing.winners
        self._tell_secrets(True, "always")
        self.state.add(
            ev.Finished(winners, standing.scores, reason, standing.unit, *_pooled(standing))
        )

    def _take_back_cards(self) -> None:
        """Put under the deck those whose rounds are over."""
        state, lasting = self.state, self.rules.lasting
        for seat in tuple(state.seats.values()):
            for name in filter(lasting.__contains__, seat.jokers):
                if state.round.number + 1 >= state.held_from[seat.name, name] + lasting[name]:
                    title = self.rules.deck[name].rule.title
                    state.add(ev.CardPassed(name, seat.name, None, title, expired=True))

    def _tell_secrets(self, *due: ev.Secrecy) -> None:
        for note in tuple(self.state.notes.values()):
            if note.hidden in due:
                self.state.add(note.reply)

    def _carry_out(self, firings: Iterable[Firing]) -> list[str]:
        """Carry out each firing. Returns the seats that must draw."""
        drawing = []
        for firing in firings:
            drawing += firing.carry_out(self.state)
        return drawing


_METHODS: dict[str, Callable[[Referee, ev.Task], Sequence[ev.Task] | None]] = {
    name.removeprefix("_do_"): method
    for name, method in vars(Referee).items()
    if name.startswith("_do_")
}
_METHODS |= {"kept": _METHODS["rule"], "instead": _METHODS["card"]}


def _pooled(standing: Standing) -> tuple[int, ...]:
    return (
        () if standing.pooled is None or standing.goal is None else (standing.pooled, standing.goal)
    )


def _letter_by_lot(state: State, dictionary: Dictionary) -> str:
    """Each letter comes up as often as it has words."""
    letters = [*filter(str.isalpha, dictionary.letters)] or dictionary.letters
    weights = [len(dictionary.starting_with(letter)) for letter in letters]
    return chance(state, "letter").choices(letters, weights)[0]


def _letters_from(wanted: str, dictionary: Dictionary) -> tuple[str, ...]:
    """`wanted`, then the dictionary's later letters, then its earlier ones."""
    letters = dictionary.letters
    if wanted in letters:
        cut = letters.index(wanted)
    else:
        place = dictionary.internals.alphabet.place
        cut = bisect.bisect_left(letters, place(wanted), key=place)
    return letters[cut:] + letters[:cut]
