"""What a seat, or the whole table, may see of a game."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from motcote.engine import events as ev
from motcote.engine.board import Board
from motcote.engine.game import Standing
from motcote.engine.rules import Rules
from motcote.engine.state import Phase, Seat, State
from motcote.messages import Text

Progress = Literal["writing", "answered", "out_of_time", "leaving"]


class Count(Struct, frozen=True):
    """A counter as it stands. `player` is None if it is the table's."""

    name: str
    title: Text
    player: str | None
    value: int


class View(Struct, frozen=True):
    """It holds no one else's answer, no neighbour before the reveal, and never the deck.

    seats: those still in the game.
    turn: the seat whose pawn gives the letter.
    questions: all that are waiting for a reply, in the order to put them.
    answers: the viewer's own so far, drafts included, one for each that it may give.
    seconds_left: for each seat that has this round to answer, or a question with a time limit.
    progress: how far each seat that answers this round's target has got.
    hints: the viewer's own in this round. `hinted` has the seats that were given one.
    replies: those to rules' questions that are in force: the open ones, and the viewer's secrets.
    """

    phase: Phase
    round: int
    turn: str
    announcer: str | None
    letter: str | None
    board: Board
    seats: tuple[Seat, ...]
    standing: Standing
    questions: tuple[ev.Question, ...]
    target: ev.Target | None
    answers: tuple[str, ...]
    seconds_left: dict[str, float]
    reveal: ev.Revealed | None
    finished: ev.Finished | None
    can_undo: bool
    elapsed: float
    paused: bool
    progress: dict[str, Progress] = field(default_factory=dict)
    hints: tuple[Text, ...] = ()
    hinted: tuple[str, ...] = ()
    replies: tuple[ev.Told, ...] = ()
    counters: tuple[Count, ...] = ()

    def laps(self, seat: Seat) -> int:
        """The laps that `seat` has completed: always 0, unless the board loops."""
        loops = self.standing.laps and self.board.squares
        return seat.travelled // self.board.finish if loops else 0


def view_of(
    rules: Rules,
    state: State,
    player: str | None,
    elapsed: float,
    seconds_left: dict[str, float],
    paused: bool,
) -> View:
    """What `player` may see or, with None, what everyone may."""
    current = state.round
    return View(
        phase=state.phase,
        round=current.number,
        turn=current.turn,
        announcer=current.announcer,
        letter=current.letter,
        board=state.started.board,
        seats=tuple(state.seats.values()),
        standing=rules.standing(state, elapsed),
        questions=tuple(state.questions),
        target=current.target if current.reveal else current.announced,
        answers=tuple(current.answers.get(pen, "") for pen in current.pens if pen[0] == player),
        seconds_left=seconds_left,
        reveal=current.reveal,
        finished=state.finished,
        can_undo=bool(state.round_to_undo),
        elapsed=elapsed,
        paused=paused,
        progress=_progress(state),
        hints=tuple(hint.text for hint in current.hints if hint.player == player),
        hinted=tuple(dict.fromkeys(hint.player for hint in current.hints)),
        replies=tuple(
            note.reply
            for note in state.notes.values()
            if not note.hidden or (player and note.reply.by == player)
        ),
        counters=tuple(
            Count(counter.name, counter.title, seat, state.count(counter.name, seat or ""))
            for counter in state.counters.values()
            if not counter.hidden
            for seat in ((None,) if counter.shared else state.seats)
        ),
    )


def _progress(state: State) -> dict[str, Progress]:
    current = state.round
    progress: dict[str, Progress] = {name: "out_of_time" for name, _ in current.pens}
    progress |= {pen[0]: "answered" for pen in current.pens if pen not in current.late}
    progress |= {q.player: "writing" for q in state.questions if q.kind == "answer"}
    return progress | {name: "leaving" for name in state.leaving if name in progress}


def public_events(state: State, save: object, start: int = 0) -> list[ev.Event]:
    """The log from `start`, without secrets or questions to bots. `Started` names the `save`."""
    bots = state.bots
    events = [
        event
        for event in state.log[start:]
        if not (event.player in bots if type(event) is ev.Question else event.secret)
    ]
    if not start:
        events[0] = replace(state.started, save=None if save is None else str(save))
    return events
