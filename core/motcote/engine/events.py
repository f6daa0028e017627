"""Everything that can happen in a game. As JSON, these are the saves and the `--json` lines."""

from typing import Any, ClassVar, Literal

from msgspec import UNSET, Struct, UnsetType, field

from motcote.engine.actions import LimitTarget
from motcote.engine.board import Board
from motcote.lexicon.judge import Judgement, Verdict
from motcote.messages import Text

CardKind = Literal["shortcut", "detour", "joker"]
Cause = Literal["score", "announcer", "card", "rule"]
Moment = Literal[
    "start",
    "opened",
    "announced",
    "answered",
    "judged",
    "scored",
    "landed",
    "moved",
    "drawn",
    "ended",
    "attacked",
    "harmed",
]
Harm = Literal["squares", "points", "time", "answers", "scoring", "cards", "counters", "out"]
Secrecy = bool | Literal["always"]


class Terms(Struct, frozen=True, gc=False):
    """What one seat is given for a round: its time, its score table and its number of answers."""

    seconds: int
    scoring: str
    answers: int = 1


class Neighbour(Struct, frozen=True, gc=False):
    """A line of the dictionary column. `offset` is negative before the target, 0 for it.

    An offensive word that no one wrote is three dots.

    by_table: its points on each of the reveal's `tables`, if it has some. `points` is the best.
    """

    word: str
    offset: int
    points: int
    definition: str | None = None
    by_table: tuple[int, ...] = ()


class Rescore(Struct, frozen=True):
    """A Joker or a house rule took a seat's points from `before` to `after`.

    distance: the one that it had the answer scored at.
    copied: the seat whose score it took.
    missed: whether it made the answer count as a miss. With a `distance`, another one counts.
    word: the headword that counts instead: that other answer's, or the one that a slip stood for.
    """

    name: str
    before: int
    after: int
    distance: int | None = None
    copied: str | None = None
    title: Text | UnsetType = UNSET
    missed: bool = False
    word: str | UnsetType = UNSET


class Score(Struct, frozen=True, gc=False):
    """A seat's answer while it is being scored, as earlier Jokers and rules have left it.

    answers: the ruling on each word that it gave, this one first.
    """

    answer: str
    headword: str | None
    distance: int | None
    points: int
    verdict: Verdict
    side: Literal["before", "after"] | None
    answers: tuple[Judgement, ...] = ()


class Mark(Struct, frozen=True, gc=False):
    """A seat's answers, the best first, and its points once Jokers and house rules have acted."""

    player: str
    answers: tuple[Judgement, ...]
    points: int
    changed_by: tuple[str, ...] = ()
    rescores: tuple[Rescore, ...] = ()


class Change(Struct, frozen=True, gc=False):
    """One thing that a Joker or a house rule did to a seat.

    value: the new terms, points or announcer's gain; the squares to move; the cards to draw; the
        hints shown; the points of a `miss`; the attacks `cancelled` or `reflected`; the answers
        `rewritten`.
    before: the points that it replaced.
    """

    player: str
    what: Literal[
        "seconds",
        "scoring",
        "answers",
        "points",
        "gain",
        "squares",
        "cards",
        "hint",
        "cancelled",
        "reflected",
        "miss",
        "rewritten",
    ]
    value: int | str
    before: int | UnsetType = UNSET


class Counter(Struct, frozen=True):
    """A number that rules keep for each seat or, if `shared`, for the table.

    harmful: whether it is raising it, rather than lowering it, that is an attack.
    hidden: whether it is mere bookkeeping, which the table is not shown.
    """

    name: str
    title: Text
    start: int
    least: int
    most: int
    shared: bool = False
    harmful: bool = False
    hidden: bool = False


class Task(Struct, frozen=True, array_like=True, gc=False):
    """Something that a round has still to do. `round.Referee` has a method for each `kind`.

    name: that of a card or a house rule.
    players: those that it is for.
    left: the cards that a chain may still draw. At `landed`, how many moves came before.
    """

    kind: Literal[
        "moment",
        "kept",
        "rule",
        "letter",
        "target",
        "reveal",
        "draws",
        "draw",
        "card",
        "instead",
        "close",
    ]
    moment: Moment = "drawn"
    name: str = ""
    players: tuple[str, ...] = ()
    left: int = 0


class Event(Struct, frozen=True, gc=False, tag_field="type"):
    """The base of all events. A `secret` one goes to the save and to no subscriber."""

    secret: ClassVar[bool] = False


class Started(Event, frozen=True, tag="started"):
    players: tuple[str, ...]
    seed: int
    save: str | None
    bots: dict[str, str]
    first: str
    variant: str
    dictionary: str
    board: Board
    teams: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Shuffled(Event, frozen=True, tag="shuffled"):
    secret: ClassVar[bool] = True
    deck: tuple[str, ...]


class Clock(Event, frozen=True, tag="clock"):
    secret: ClassVar[bool] = True
    elapsed: float


class RoundOpened(Event, frozen=True, tag="round"):
    """`turn` is the seat whose pawn gives the letter: the announcer, if there is one."""

    round: int
    turn: str
    announcer: str | None


class Letter(Event, frozen=True, tag="letter"):
    """`letter` is "" if the target may have any."""

    round: int
    letter: str
    instead_of: str | None = None


class Question(Event, frozen=True, tag="question"):
    """Something that one seat must say.

    kind: a `choice` among `options`; a `number` from `least` to `most`; a `word` at `letter`, which
    the seat may `browse` for; or an `answer` to the target, the `pen`th that the seat gives.
    problem: why the last reply would not do.
    rule: the card or house rule that asks. Only its questions have the fields that follow.
    about: a line to show above the prompt.
    default: the reply that a blank stands for, or that is taken after `seconds`.
    private: whether the reply is to be kept from the other seats.
    topic: whether it is about playing a card, naming a seat, or a vote.
    key: tells it from the round's other questions.
    """

    player: str
    kind: Literal["choice", "number", "word", "browse", "answer"]
    prompt: Text
    options: tuple[str, ...] = ()
    labels: tuple[Text, ...] = ()
    most: int | None = None
    letter: str | None = None
    pen: int = 1
    problem: Text | None = None
    rule: str | None = None
    about: Text | None = None
    least: int = 1
    default: str | None = None
    seconds: int | None = None
    private: bool = False
    topic: Literal["card", "seat", "vote"] | None = None
    key: str | None = None


class Replied(Event, frozen=True, tag="replied"):
    secret: ClassVar[bool] = True
    player: str
    reply: str


class Target(Event, frozen=True, tag="target"):
    """`seconds` is the round's timer, and `terms` has each answering seat's own.

    If a rule hides it, `word` is only its letter and an ellipsis.
    """

    round: int
    announcer: str | None
    word: str
    definition: str | None
    seconds: int
    terms: dict[str, Terms]
    pos: tuple[str, ...] = ()
    note: Text | None = None


class Concealed(Event, frozen=True, tag="concealed"):
    """The word of the `Target` that follows."""

    secret: ClassVar[bool] = True
    word: str


class Rewritten(Event, frozen=True, tag="rewritten"):
    """A rule has let a seat change an answer, once all were in."""

    secret: ClassVar[bool] = True
    player: str
    pen: int
    word: str


class Answered(Event, frozen=True, tag="answered"):
    """`late` if it was taken as it stood, since the seat could no longer be waited for."""

    secret: ClassVar[bool] = True
    player: str
    pen: int
    word: str
    draft: bool = False
    late: bool = False


class Revealed(Event, frozen=True, tag="revealed"):
    """`tables` names the seats' score tables, if they do not all use the same."""

    round: int
    target: str
    column: tuple[Neighbour, ...]
    marks: tuple[Mark, ...]
    tables: tuple[str, ...] = ()


class Overruled(Event, frozen=True, tag="overruled"):
    """The table let `answer` count as `word` or, if that is None, refused it.

    keep: this ruling is what lets the word count in later games.
    distance: the one that the table gives the word, in place of the dictionary's.
    """

    round: int
    player: str
    answer: str
    word: str | None
    keep: bool = False
    distance: int | UnsetType = UNSET


class Scored(Event, frozen=True, tag="scored"):
    round: int
    player: str
    answer: str
    headword: str | None
    distance: int | None
    points: int
    verdict: Verdict
    table_points: int


class Moved(Event, frozen=True, tag="moved"):
    """`squares` is the length of the move, which `to` hides when the board loops.

    With no board, it is points won or lost apart from a score, and the seat stays on square 0.
    """

    player: str
    origin: int = field(name="from")
    to: int
    cause: Cause
    squares: int


class CardDrawn(Event, frozen=True, tag="card"):
    """`title` is what players call the card. It is unset, and false, if that is its `name`."""

    player: str
    name: str
    kind: CardKind
    text: Text | None
    kept: bool
    title: Text | UnsetType = UNSET


class JokerPlayed(Event, frozen=True, tag="joker"):
    """A card that was kept has acted. It goes under the deck, unless it `stays` for its rounds."""

    player: str
    name: str
    text: Text | None
    changes: tuple[Change, ...] = ()
    title: Text | UnsetType = UNSET
    stays: bool | UnsetType = UNSET


class RuleFired(Event, frozen=True, tag="rule"):
    """A house rule has acted.

    chosen: it is `player` who has used it.
    spoken: the rule is only its `text`, which is for the table to carry out.
    quiet: it has changed nothing that the table sees.
    """

    player: str
    name: str
    text: Text | None
    changes: tuple[Change, ...] = ()
    title: Text | UnsetType = UNSET
    chosen: bool = False
    spoken: bool = False
    quiet: bool = False


class Used(Event, frozen=True, tag="used"):
    """`player` has spent one use of a rule that only asks. To say so could give the reply away."""

    secret: ClassVar[bool] = True
    player: str
    name: str


class Remembered(Event, frozen=True, tag="remembered"):
    secret: ClassVar[bool] = True
    key: str
    value: Any


class Bookmark(Event, frozen=True, tag="bookmark"):
    """Where a round goes on from, once the rule's questions that follow have their replies.

    target: the one that is about to be announced, with its terms so far.
    drawing: the seats that rules have told to draw a card.
    landed: the square on which its score put each pawn.
    """

    secret: ClassVar[bool] = True
    tasks: tuple[Task, ...]
    target: Target | None
    scores: dict[str, Score]
    drawing: tuple[str, ...]
    landed: dict[str, int]


class Told(Event, frozen=True, tag="told"):
    """The table learns the reply to the question `name`, which `rule` asked for `player`.

    by: the seat that gave it, or None after a vote.
    """

    player: str
    rule: str
    name: str
    value: str
    text: Text
    by: str | None


class Noted(Event, frozen=True, tag="noted"):
    """A reply that rules can now use. It is told at once, unless it is `hidden`."""

    secret: ClassVar[bool] = True
    reply: Told
    hidden: Secrecy
    keep: bool


class Hinted(Event, frozen=True, tag="hinted"):
    secret: ClassVar[bool] = True
    player: str
    text: Text


class Counters(Event, frozen=True, tag="counters"):
    counters: tuple[Counter, ...]


class Counted(Event, frozen=True, tag="counted"):
    """A counter is now at `value`. `player` is None if it is the table's."""

    player: str | None
    name: str
    value: int
    change: int
    title: Text
    hidden: bool = False


class CardPassed(Event, frozen=True, tag="passed"):
    """A card that is kept changes hands, or has `expired`. None is the deck."""

    name: str
    giver: str | None
    taker: str | None
    title: Text | UnsetType = UNSET
    expired: bool = False


class Arranged(Event, frozen=True, tag="arranged"):
    """A rule has changed the course of the round.

    what: `player` chooses the `letter` among `letters`, or has the next `turn`; the target has no
        `definition`, is `hidden`, or has a `limit`; the `target` is to be refused.
    """

    player: str
    what: Literal["letter", "turn", "definition", "hidden", "limit", "target"]
    letters: tuple[str, ...] = ()
    limit: LimitTarget | UnsetType = UNSET


class TargetRefused(Event, frozen=True, tag="target_refused"):
    """`word` is set aside. The `terms` that rules gave for it stand for the next one."""

    word: str
    terms: dict[str, Terms]


class Eliminated(Event, frozen=True, tag="eliminated"):
    player: str


class Decided(Event, frozen=True, tag="decided"):
    """A rule makes this round the last. With None for `winners`, the ending names them."""

    winners: tuple[str, ...] | None


class RoundClosed(Event, frozen=True, tag="standings"):
    """`pooled` and `goal` are set if the table plays together, as they are in `Finished`."""

    round: int
    scores: dict[str, int]
    pooled: int | UnsetType = UNSET
    goal: int | UnsetType = UNSET


class Advice(Event, frozen=True, tag="advice"):
    text: Text


class Joined(Event, frozen=True, tag="joined"):
    """A new seat, on Départ. It comes last in the rotation: on the first announcer's right."""

    player: str
    bot: str | None = None
    members: tuple[str, ...] = ()


class JoinedTeam(Event, frozen=True, tag="joined_team"):
    """`member` now plays for the seat `player`, and for no other."""

    player: str
    member: str


class Left(Event, frozen=True, tag="left"):
    """The seat goes once the round in play, if any, is over."""

    player: str


class Undone(Event, frozen=True, tag="undone"):
    round: int


class Finished(Event, frozen=True, tag="finished"):
    winners: tuple[str, ...]
    scores: dict[str, int]
    reason: Literal["ending", "round_limit", "out_of_words"]
    unit: Literal["squares", "points"]
    pooled: int | UnsetType = UNSET
    goal: int | UnsetType = UNSET
