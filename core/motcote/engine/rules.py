"""A variant as the engine plays it: data, and plugins with their options already bound."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, get_args

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import replace

from motcote.engine.actions import Action
from motcote.engine.board import Board
from motcote.engine.events import CardKind, Counter, Moment, Secrecy
from motcote.engine.game import Game, Standing, Turn
from motcote.engine.pick import Pick
from motcote.engine.players import shown_name
from motcote.engine.state import State
from motcote.lexicon.entry import Entry
from motcote.lexicon.score_table import Scoring
from motcote.messages import Text

T_co = TypeVar("T_co", covariant=True)

LARGEST = 1_000_000
"""No amount or counter goes beyond this, on either side of 0."""
Kind = Literal["measure", "counter", "shared", "reply"]
Group = Literal[
    "player",
    "others",
    "everyone",
    "left",
    "right",
    "alongside",
    "occupants",
    "leader",
    "last",
    "announcer",
    "turn",
    "attacker",
]


class Seats(Struct, frozen=True):
    """Those of a group that meet the conditions in `where` or, `by_lot`, one of them.

    group: a `Group`, or the name of a question whose reply is a seat.
    about_answers: whether to leave out the seats that gave no answer.
    """

    group: str
    where: "tuple[Condition, ...]" = ()
    about_answers: bool = False
    by_lot: bool = False


PLAYER = Seats("player")


class Reading(Struct, frozen=True):
    """A number that each seat has.

    of: whose. By default the seat in question's; with `each`, that of the seat acted on.
    total: what to make of several.
    """

    kind: Kind
    name: str
    of: Seats | Literal["each"] | None = None
    total: Literal["sum", "highest", "lowest"] = "sum"


class Spelling(Struct, frozen=True):
    """A word that each seat has: one of `measures.WORDS`, or else a reply.

    of: whose. By default the seat in question's.
    end: which of its letters is meant, if not all.
    """

    name: str
    of: Seats | None = None
    end: Literal["first", "last"] | None = None


class Letters(Struct, frozen=True):
    """How many letters of `word` are `among` those given or, with None, how many it has."""

    word: Spelling
    among: Spelling | str | None


class Headcount(Struct, frozen=True):
    seats: Seats


class Die(Struct, frozen=True):
    """`rank` tells it from the other dice of the same amount."""

    faces: int
    rank: int


class Operation(Struct, frozen=True):
    left: "Amount"
    sign: str
    right: "Amount"


Amount = int | Reading | Letters | Headcount | Die | Operation


class Bounded(Struct, frozen=True):
    """An amount given for an option. Above `most` it is cut; below `least` nothing is done."""

    amount: Amount
    least: int = -LARGEST
    most: int = LARGEST


Late = Bounded | Seats | Spelling | dict[Any, Bounded] | tuple[Spelling | str, ...]


class Use(Struct, Generic[T_co], frozen=True):
    """A plugin's condition or effect, with its options.

    late: the options that are known only as the rule fires. `bind` gives the function for them.
    says: gives its sentence, and what the marks in that stand for.
    may_rescore: whether it is an effect that can change what an answer is worth.
    """

    function: Callable[[Turn], T_co]
    late: dict[str, Late]
    bind: Callable[[dict[str, object]], Callable[[Turn], T_co]]
    says: Callable[[], tuple[Text, Mapping[str, Amount | Seats | Spelling | Text]]]
    about_answers: bool = False
    may_rescore: bool = False


class Not(Struct, frozen=True):
    condition: "Condition"


class AnyOf(Struct, frozen=True):
    conditions: "tuple[Condition, ...]"


class AllOf(Struct, frozen=True):
    conditions: "tuple[Condition, ...]"


class Among(Struct, frozen=True):
    """The condition holds for one of these seats or, with `every`, for all, there being some."""

    seats: Seats
    condition: "Condition"
    every: bool = False


class Comparison(Struct, frozen=True):
    left: Amount
    sign: str
    right: Amount


class Sameness(Struct, frozen=True):
    """Two words have the same letters or, if not `is_same`, have not. Neither is missing."""

    left: Spelling
    is_same: bool
    right: Spelling


class Chosen(Struct, frozen=True):
    """The reply to the question of this `name` is one of `options`."""

    name: str
    options: tuple[str, ...]


Condition = Use[bool] | Not | AnyOf | AllOf | Among | Comparison | Sameness | Chosen


class Ask(Struct, frozen=True):
    """A question: for a number in `range`, one of `seats`, something to `spell`, or an option.

    who: is asked. Several seats vote. The reply is kept as the rule's player's.
    keep: whether the reply outlasts the round.
    """

    name: str
    title: Text
    prompt: Text
    seconds: int
    who: Seats = PLAYER
    range: tuple[Amount, Amount] | None = None
    seats: Seats | None = None
    options: dict[str, Text] = field(default_factory=dict)
    default: str | None = None
    secret: Secrecy = False
    keep: bool = False
    spell: Literal["word", "letter"] | None = None


class Step(Struct, frozen=True):
    """An effect, the seats that it acts on, and its own conditions on the rule's player.

    stacks: whether a house rule does it to a seat for each player, rather than once.
    """

    effect: Use[Iterable[Action]]
    to: Seats = PLAYER
    conditions: tuple[Condition, ...] = ()
    stacks: bool = False


class Rule(Struct, frozen=True):
    """A house rule, or what a card does. With no step and no question, it is only its text.

    times: how often a house rule can act on one seat in a game.
    once: whether a house rule fires at one moment of a game only, for whoever meets it then.
    title: what players call it, if not its name.
    optional: whether its player is asked first.
    players: the seats that it is tried on, if not the usual ones of its moment.
    lasts: the rounds for which a card stays in hand, however often it acts.
    off_start: whether, as a card, it can move a pawn off Départ.
    """

    name: str
    when: Moment
    conditions: tuple[Condition, ...]
    steps: tuple[Step, ...]
    text: Text
    times: int | None = None
    once: bool = False
    title: Text | UnsetType = UNSET
    asks: tuple[Ask, ...] = ()
    optional: bool = False
    players: Seats | None = None
    lasts: int | None = None
    off_start: bool = False

    @property
    def is_kept(self) -> bool:
        """Whether, as a card, it goes into its player's hand."""
        return self.when != "drawn" or self.lasts is not None

    @property
    def is_chosen(self) -> bool:
        """Whether its player has a say in it. `times` then counts that player's uses."""
        return self.optional or bool(self.asks)

    def text_for(self, player: Text | str) -> Text:
        """Its text, with `{player}` filled in."""
        if "{player}" not in self.text.en and "{player}" not in self.text.fr:
            return self.text
        return self.text.format(player=shown_name(player) if isinstance(player, str) else player)


class Card(Struct, frozen=True):
    """A card whose rule is for a later moment stays with its player until it acts.

    `instead` is tried first, as the card is drawn: if it applies, it is all that the card does.
    """

    rule: Rule
    kind: CardKind = "joker"
    copies: int = 1
    instead: Rule | None = None


class Rules(Struct, frozen=True, dict=True):
    """`easier_dictionary` is the one to suggest to a table that keeps missing.

    find_scoring: any way of scoring by its name, or None if there is no such one.
    notices: the house rules that are only printed, and never fire.
    any_letter: whether the target method needs no letter.
    listed: the positions of the list of targets, in its own order.
    """

    board: Board
    deck: dict[str, Card]
    house_rules: tuple[Rule, ...]
    scoring: Scoring
    find_scoring: Callable[[str], Scoring | None]
    target: Callable[[Pick], Entry | None]
    timer: Callable[[Game], int]
    ending: Callable[[Game], Standing]
    has_announcer: bool
    round_limit: int
    easier_dictionary: str | None = None
    counters: tuple[Counter, ...] = ()
    notices: tuple[Rule, ...] = ()
    any_letter: bool = False
    listed: tuple[int, ...] = ()

    def table(self, name: str) -> Scoring:
        """The score table that a seat's terms name."""
        own = self.scoring
        return own if name == own.name else self.find_scoring(name) or own

    def standing(self, state: State, elapsed: float | None = None) -> Standing:
        """Ask the ending who leads and whether the game is over, unless rules have settled it."""
        standing = self.ending(Game(state, elapsed))
        if state.out:
            standing = self._with_seats_out(standing, state)
        if state.decided:
            named = [verdict.winners for verdict in state.decided if verdict.winners is not None]
            winners = tuple(seat for seat in state.seats if any(seat in each for each in named))
            return replace(standing, over=True, winners=winners if named else standing.winners)
        return standing

    def _with_seats_out(self, standing: Standing, state: State) -> Standing:
        """The best of those that lasted longest wins, and one left alone need not go on."""
        playing = [seat for seat in state.seats if seat not in state.out]
        fewest = 1 + (self.has_announcer or (standing.pooled is None and len(state.seats) > 1))
        winners = standing.winners
        if winners is None and (playing or len(state.seats) > 1):
            merit = {s: (state.out.get(s, LARGEST), n) for s, n in standing.scores.items()}
            winners = tuple(seat for seat in merit if merit[seat] == max(merit.values()))
        return replace(standing, over=standing.over or len(playing) < fewest, winners=winners or ())

    @cached_property
    def moments(self) -> frozenset[Moment]:
        """Those at which a card or a house rule can fire."""
        return frozenset(moment for moment, due in self.by_moment.items() if any(due))

    @cached_property
    def lasting(self) -> dict[str, int]:
        """The cards that stay for some rounds, and for how many."""
        return {name: card.rule.lasts for name, card in self.deck.items() if card.rule.lasts}

    @cached_property
    def by_moment(self) -> dict[Moment, tuple[dict[str, Rule], list[Rule]]]:
        """For each moment, its cards by name and its house rules, each in their order."""
        return {
            moment: (
                {name: card.rule for name, card in self.deck.items() if card.rule.when == moment},
                [rule for rule in self.house_rules if rule.when == moment],
            )
            for moment in get_args(Moment)
        }
