"""The state of a game: its events, when each may come, and what each changes."""

import copy
from collections import Counter
from typing import Any, Literal, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from motcote.engine import events as ev

Played = TypeVar("Played", ev.Target, ev.Scored)
Phase = Literal["between", "choosing", "answering", "review", "over"]
# When each event can come. The others can come at any time.
_PHASES: dict[type[ev.Event], tuple[Phase, ...]] = {
    ev.Started: (),
    **dict.fromkeys((ev.RoundOpened, ev.Joined), ("between",)),
    **dict.fromkeys((ev.Letter, ev.Replied, ev.Concealed, ev.Target), ("choosing",)),
    ev.Question: ("choosing", "answering"),
    **dict.fromkeys((ev.Bookmark, ev.CardDrawn), ("choosing", "answering", "review")),
    **dict.fromkeys((ev.Answered, ev.Rewritten), ("answering",)),
    ev.Revealed: ("answering", "review"),
    **dict.fromkeys((ev.Overruled, ev.Scored, ev.RoundClosed), ("review",)),
}

_SEATING = (ev.Joined, ev.JoinedTeam, ev.Left)


class Seat(Struct, frozen=True, gc=False):
    """A player or a team: one pawn, one answer.

    bot: the level of a bot, or None for people.
    travelled: squares from Départ, laps included.
    points: round points, announcer's gains, and squares won or lost by cards and rules.
    past_scores: its points in each round that it answered.
    jokers: the cards that it is keeping.
    furthest: the most that it has travelled at any time.
    members: the people in a team.
    out: whether a rule has put it out of the game.
    """

    name: str
    bot: str | None = None
    square: int = 0
    travelled: int = 0
    points: int = 0
    past_scores: tuple[int, ...] = ()
    jokers: tuple[str, ...] = ()
    furthest: int = 0
    members: tuple[str, ...] = ()
    out: bool = False


class Round(Struct):
    """The round in play, or the last one played.

    pens: the question that asked for each answer, by its seat and its number from 1.
    rotation: which time round the table it belongs to, from 1.
    late: the pens that were taken as they stood.
    given: the replies to rules, by each question's key, seat and prompt.
    draws: how many cards have been drawn.
    announced: `target` as the table was given it. `concealed` is its word, if that was hidden.
    rewritten: a seat for each answer that a rule has let it change.
    """

    number: int = 0
    turn: str = ""
    announcer: str | None = None
    rotation: int = 0
    letter: str | None = None
    replies: list[str] = field(default_factory=list)
    target: ev.Target | None = None
    announced_at: float | None = None
    pens: dict[tuple[str, int], ev.Question] = field(default_factory=dict)
    answers: dict[tuple[str, int], str] = field(default_factory=dict)
    late: tuple[tuple[str, int], ...] = ()
    overrulings: tuple[ev.Overruled, ...] = ()
    reveal: ev.Revealed | None = None
    given: dict[tuple[str | None, str, str], str] = field(default_factory=dict)
    hints: tuple[ev.Hinted, ...] = ()
    arranged: tuple[ev.Arranged, ...] = ()
    refused: ev.TargetRefused | None = None
    draws: int = 0
    announced: ev.Target | None = None
    concealed: str | None = None
    rewritten: tuple[str, ...] = ()

    def arrangement(self, what: str) -> ev.Arranged | None:
        """The last of its kind that a rule has made."""
        return next((each for each in self.arranged[::-1] if each.what == what), None)


class State:
    """All that has happened in a game, secrets included. Only `add` and `cut` change it.

    log: every event, those of undone rounds included. The other fields follow from it.
    order: every seat that the game has had, round the table.
    bots: the level of each bot among those.
    leaving: the seats that go when this round is over.
    used: the past targets, those that were undone or refused included.
    played: the targets and the scores of the rounds that stand, this one included.
    overrulings: those of past rounds.
    fired: how often each house rule has acted on each seat.
    newcomers: the seats that have not yet seen a round to its end.
    bookmark: where to go on from while rules' questions wait, and the phase to go back to.
    notes: the replies in force, by their question's name and their seat.
    counts: the counters that have changed, by name and seat. None is the table.
    out: the round in which each seat was put out.
    held_from: for each seat and card, the first round to be revealed since it last got one.
    """

    def __init__(self, started: ev.Started) -> None:
        self.started = started
        self.log: list[ev.Event] = [started]
        self._reset()

    def _reset(self) -> None:
        started = self.started
        self.seats = {
            name: Seat(name, started.bots.get(name), members=started.teams.get(name, ()))
            for name in started.players
        }
        self.order = started.players
        self._orders: dict[str, tuple[str, ...]] = {}
        self.bots = dict(started.bots)
        self.leaving: set[str] = set()
        self.phase: Phase = "between"
        self.round = Round()
        self.rounds_played = 0
        self.questions: list[ev.Question] = []
        self.deck: list[str] = []
        self.used: set[str] = set()
        self.played: list[ev.Target | ev.Scored] = []
        self.overrulings: tuple[ev.Overruled, ...] = ()
        self.memory: dict[str, Any] = {}
        self.fired: Counter[tuple[str, str]] = Counter()
        self.newcomers = set(started.players)
        self.bookmark: tuple[ev.Bookmark, Phase] | None = None
        self.notes: dict[tuple[str, str], ev.Noted] = {}
        self.counters: dict[str, ev.Counter] = {}
        self.counts: dict[tuple[str, str | None], int] = {}
        self.out: dict[str, int] = {}
        self.held_from: dict[tuple[str, str], int] = {}
        self.decided: tuple[ev.Decided, ...] = ()
        self.elapsed = 0.0
        self.undos = 0
        self.advised = False
        self.finished: ev.Finished | None = None

    def add(self, event: ev.Event) -> None:
        """Log `event` and apply it."""
        self.log.append(event)
        _CHANGES[type(event)](self, event)

    def sketch(self) -> "State":
        """A copy on which to `foresee` what cards and rules do, before it has happened."""
        sketch = copy.copy(self)
        for name in ("seats", "deck", "fired", "notes", "counts", "out", "held_from"):
            setattr(sketch, name, getattr(self, name).copy())
        return sketch

    def foresee(self, event: ev.Event) -> None:
        """Apply `event` to a `sketch`, without logging it."""
        _CHANGES[type(event)](self, event)

    def cut(self, length: int) -> None:
        """Go back to when the log had this length."""
        kept = self.log[1:length]
        del self.log[1:]
        self._reset()
        for event in kept:
            self.add(event)

    def can_add(self, event: ev.Event) -> bool:
        """Whether an event read from a save can come next. A lost or repeated line fails this."""
        if self.phase not in _PHASES.get(type(event), (self.phase,)):
            return False
        if isinstance(event, ev.Joined):
            return event.player not in self.order
        if not all(name in self.seats for name in _players_in(event)):
            return False
        match event:
            case ev.RoundOpened(number):
                return number == self.rounds_played + 1
            case ev.Undone(number):
                return 1 <= number <= self.round.number
            case ev.Moved(player, origin, to):
                return origin == self.seats[player].square and to >= 0
            case ev.Revealed(marks=marks):
                return not self.questions and all(mark.answers for mark in marks)
            case ev.Answered(player, pen) | ev.Rewritten(player, pen):
                return (player, pen) in self.round.pens
            case ev.Left(player):
                return bool(self.staying - {player})
            case ev.Replied(player) if self.bookmark:
                return any(question.player == player for question in self.questions)
            case ev.Question(options=options, labels=labels):
                return len(options) == len(labels)
        return getattr(event, "round", self.round.number) == self.round.number

    @property
    def staying(self) -> set[str]:
        """The seats that have not asked to leave."""
        return self.seats.keys() - self.leaving

    @property
    def round_to_undo(self) -> int:
        """The last round that was revealed, or 0."""
        return self.round.number if self.round.reveal else self.rounds_played

    @property
    def ends_rotation(self) -> bool:
        """Whether every seat has had its turn in this round's time round the table."""
        turn = self.round.turn
        return not turn or self._starts_rotation((*self.playing_from_left_of(turn), turn)[0])

    def _starts_rotation(self, turn: str) -> bool:
        """Whether going from this round's turn to `turn` reaches or passes the first announcer."""
        first, seats, index = (
            self.order.index(self.started.first),
            len(self.order),
            self.order.index,
        )
        last = self.round.turn
        return not last or (index(turn) - first) % seats <= (index(last) - first) % seats

    def from_left_of(self, name: str) -> tuple[str, ...]:
        """Every seat, starting at the left of `name` and ending with it."""
        if name not in self._orders:
            cut = self.order.index(name) + 1
            order = self.order[cut:] + self.order[:cut]
            self._orders[name] = tuple(filter(self.seats.__contains__, order))
        return self._orders[name]

    def playing_from_left_of(self, name: str) -> tuple[str, ...]:
        """As `from_left_of`, without the seats that are out."""
        order = self.from_left_of(name)
        return tuple(seat for seat in order if seat not in self.out) if self.out else order

    def since(self, kind: type[ev.Event]) -> list[ev.Event]:
        """The events that follow this round's last one of a `kind`. None, if it has had none."""
        for place in range(len(self.log) - 1, 0, -1):
            if isinstance(self.log[place], kind | ev.RoundOpened):
                return self.log[place + 1 :] if isinstance(self.log[place], kind) else []
        return []

    def earlier(self, kind: type[Played]) -> list[Played]:
        """The targets, or the scores, of the rounds before this one."""
        return [e for e in self.played if isinstance(e, kind) and e.round < self.round.number]

    def count(self, name: str, player: str) -> int:
        """The value of a counter for `player`."""
        counter = self.counters[name]
        return self.counts.get((name, None if counter.shared else player), counter.start)

    def reply(self, name: str, player: str) -> str | None:
        """The reply in force to the question of this `name`."""
        note = self.notes.get((name, player))
        return note.reply.value if note else None

    def _on_undone(self, event: ev.Undone) -> None:
        """Replay the log without its undone rounds. Whoever came or left in them still has."""
        kept: list[ev.Event] = []
        opened: dict[int, int] = {}
        for past in self.log[1:]:
            if isinstance(past, ev.RoundOpened):
                opened[past.round] = len(kept)
            if isinstance(past, ev.Undone):
                start = opened[past.round]
                kept[start:] = [later for later in kept[start:] if isinstance(later, _SEATING)]
            else:
                kept.append(past)
        # The table has seen those targets and spent that time all the same.
        used, elapsed, undos = self.used, self.elapsed, self.undos
        self._reset()
        for past in kept:
            _CHANGES[type(past)](self, past)
        self.elapsed, self.undos = elapsed, undos + 1
        if self.started.board.squares:  # With none, the round keeps its target: see `chance`.
            self.used = used

    def _on_shuffled(self, event: ev.Shuffled) -> None:
        self.deck = list(event.deck)

    def _on_clock(self, event: ev.Clock) -> None:
        self.elapsed = event.elapsed

    def _on_round_opened(self, event: ev.RoundOpened) -> None:
        rotation = self.round.rotation + self._starts_rotation(event.turn)
        self.round = Round(event.round, event.turn, event.announcer, rotation)
        self.phase = "choosing"
        if self.notes:
            self.notes = {key: note for key, note in self.notes.items() if note.keep}

    def _on_letter(self, event: ev.Letter) -> None:
        self.round.letter, self.round.replies, self.questions = event.letter, [], []

    def _on_question(self, event: ev.Question) -> None:
        self.questions.append(event)
        if event.kind == "answer":
            self.round.pens[event.player, event.pen] = event

    def _on_replied(self, event: ev.Replied) -> None:
        if self.bookmark is None:
            self.round.replies.append(event.reply)
            self.questions = []
            return
        asked = next(question for question in self.questions if question.player == event.player)
        self.round.given[asked.key, asked.player, asked.prompt.en] = event.reply
        self.questions.remove(asked)
        if not self.questions:
            self.phase, self.bookmark = self.bookmark[1], None

    def _on_bookmark(self, event: ev.Bookmark) -> None:
        self.bookmark, self.phase = (event, self.phase), "choosing"

    def _on_noted(self, event: ev.Noted) -> None:
        self.notes[event.reply.name, event.reply.player] = event

    def _on_told(self, event: ev.Told) -> None:
        key = event.name, event.player
        self.notes[key] = replace(self.notes[key], hidden=False)

    def _on_hinted(self, event: ev.Hinted) -> None:
        if event not in self.round.hints:  # It is given early if a question follows it.
            self.round.hints += (event,)

    def _on_arranged(self, event: ev.Arranged) -> None:
        self.round.arranged += (event,)

    def _on_target_refused(self, event: ev.TargetRefused) -> None:
        self.round.refused, self.round.replies, self.round.hints = event, [], ()
        self.used.add(event.word)

    def _on_counters(self, event: ev.Counters) -> None:
        self.counters = {counter.name: counter for counter in event.counters}

    def _on_counted(self, event: ev.Counted) -> None:
        self.counts[event.name, event.player] = event.value

    def _on_card_passed(self, event: ev.CardPassed) -> None:
        if event.giver:
            self._give_up(event.giver, event.name)
        else:
            self.deck.remove(event.name)
        self._put_away(event.taker, event.name)

    def _on_eliminated(self, event: ev.Eliminated) -> None:
        seat = self.seats[event.player]
        self.seats[seat.name] = replace(seat, out=True, jokers=())
        self.deck += seat.jokers
        self.out[seat.name] = self.round.number

    def _on_decided(self, event: ev.Decided) -> None:
        self.decided += (event,)

    def _on_concealed(self, event: ev.Concealed) -> None:
        self.round.concealed = event.word

    def _on_target(self, event: ev.Target) -> None:
        current = self.round
        current.target = replace(event, word=current.concealed) if current.concealed else event
        current.announced, current.announced_at, self.phase = event, self.elapsed, "answering"
        self.used.add(current.target.word)
        self.played.append(current.target)

    def _on_rewritten(self, event: ev.Rewritten) -> None:
        self.round.answers[event.player, event.pen] = event.word
        self.round.rewritten += (event.player,)

    def _on_answered(self, event: ev.Answered) -> None:
        pen = event.player, event.pen
        self.round.answers[pen] = event.word
        if (question := self.round.pens[pen]) in self.questions:
            self.questions.remove(question)
        if event.late:
            self.round.late += (pen,)
        if event.draft:
            self.questions.append(question)

    def _on_revealed(self, event: ev.Revealed) -> None:
        self.round.reveal, self.phase = event, "review"

    def _on_overruled(self, event: ev.Overruled) -> None:
        self.round.overrulings += (event,)

    def _on_scored(self, event: ev.Scored) -> None:
        self.played.append(event)
        seat = self.seats[event.player]
        self.seats[seat.name] = replace(
            seat, points=seat.points + event.points, past_scores=(*seat.past_scores, event.points)
        )

    def _on_moved(self, event: ev.Moved) -> None:
        seat = self.seats[event.player]
        travelled = seat.travelled + event.squares
        self.seats[seat.name] = replace(
            seat,
            square=event.to,
            travelled=travelled,
            furthest=max(seat.furthest, travelled),
            # A score's points were counted when it was scored.
            points=seat.points if event.cause == "score" else seat.points + event.squares,
        )

    def _on_card_drawn(self, event: ev.CardDrawn) -> None:
        self.deck.remove(event.name)
        self._put_away(event.player if event.kept else None, event.name)
        self.round.draws += 1
        for (name, player), note in tuple(self.notes.items()) if self.notes else ():
            # What the seat replied to an earlier copy must not pass for its reply to this one.
            if (note.reply.rule, player) == (event.name, event.player) and note.keep:
                del self.notes[name, player]

    def _on_joker_played(self, event: ev.JokerPlayed) -> None:
        if not event.stays:
            self._give_up(event.player, event.name)
            self.deck.append(event.name)

    def _on_rule_fired(self, event: ev.RuleFired) -> None:
        reached = () if event.chosen else [change.player for change in event.changes]
        for player in {event.player, *reached}:
            self.fired[event.name, player] += 1

    def _on_used(self, event: ev.Used) -> None:
        self.fired[event.name, event.player] += 1

    def _on_remembered(self, event: ev.Remembered) -> None:
        self.memory[event.key] = event.value

    def _on_round_closed(self, event: ev.RoundClosed) -> None:
        self.rounds_played, self.phase = event.round, "between"
        self.overrulings += self.round.overrulings
        self.newcomers.clear()
        if self.leaving:
            self._remove_leaving_seats()

    def _on_joined(self, event: ev.Joined) -> None:
        cut = self.order.index(self.started.first) or len(self.order)
        self.order = (*self.order[:cut], event.player, *self.order[cut:])
        seats = self.seats | {event.player: Seat(event.player, event.bot, members=event.members)}
        self.seats = {name: seats[name] for name in self.order if name in seats}
        self._orders = {}
        self.newcomers.add(event.player)
        if event.bot:
            self.bots[event.player] = event.bot

    def _on_joined_team(self, event: ev.JoinedTeam) -> None:
        for name, seat in self.seats.items():
            others = tuple(member for member in seat.members if member != event.member)
            members = (*others, event.member) if name == event.player else others
            self.seats[name] = replace(seat, members=members)

    def _on_left(self, event: ev.Left) -> None:
        self.leaving.add(event.player)
        if self.phase == "between":
            self._remove_leaving_seats()

    def _on_advice(self, event: ev.Advice) -> None:
        self.advised = bool(self.rounds_played)

    def _on_finished(self, event: ev.Finished) -> None:
        self.finished, self.phase, self.questions = event, "over", []

    def _give_up(self, player: str, card: str) -> None:
        jokers = list(self.seats[player].jokers)
        jokers.remove(card)
        self.seats[player] = replace(self.seats[player], jokers=tuple(jokers))

    def _put_away(self, player: str | None, card: str) -> None:
        """In a seat's hand or, with None, under the deck."""
        if player:
            seat = self.seats[player]
            self.seats[player] = replace(seat, jokers=(*seat.jokers, card))
            self.held_from[player, card] = self.round.number + (self.round.reveal is not None)
        else:
            self.deck.append(card)

    def _remove_leaving_seats(self) -> None:
        for player in sorted(self.leaving):
            self._orders = {}
            self.deck += self.seats.pop(player).jokers
            self.out.pop(player, None)
            self.notes = {key: note for key, note in self.notes.items() if key[1] != player}
        self.leaving.clear()


# Each `_on_` method is found by the type of its event: a `match` slows simulations by 5%.
_CHANGES = {f.__annotations__["event"]: f for n, f in vars(State).items() if n.startswith("_on_")}


def _players_in(event: ev.Event) -> list[str]:
    names = [name for key in ("player", "turn", "announcer") if (name := getattr(event, key, None))]
    for key in ("terms", "scores", "winners"):
        names += getattr(event, key, None) or ()
    return names + [mark.player for mark in getattr(event, "marks", ())]
