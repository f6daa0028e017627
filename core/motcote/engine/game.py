"""A game as timers, endings, conditions and effects see it: read-only, and without secrets."""

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from motcote.engine.board import Board
from motcote.engine.chance import chance
from motcote.engine.events import (
    Harm,
    Moved,
    Question,
    Revealed,
    RoundOpened,
    Score,
    Scored,
    Target,
    Terms,
)
from motcote.engine.questions import SECONDS, Options, as_text, choice
from motcote.engine.state import Seat, State
from motcote.lexicon.dictionary import Dictionary
from motcote.messages import Text


class Standing(Struct, frozen=True, gc=False):
    """What an ending makes of the game so far.

    scores: each seat's score. The highest leads and, unless `winners` says otherwise, wins.
    unit: what the scores count.
    laps: whether the board loops, its finish being Départ.
    seconds_left: for an ending on the clock.
    pooled, goal: the score of a table that plays together, and the one that it must reach.
    """

    scores: dict[str, int]
    over: bool = False
    winners: tuple[str, ...] | None = None
    unit: Literal["squares", "points"] = "squares"
    laps: bool = False
    seconds_left: float | None = None
    pooled: int | None = None
    goal: int | None = None

    @property
    def leaders(self) -> tuple[str, ...]:
        best = max(self.scores.values())
        return tuple(name for name, score in self.scores.items() if score == best)


class Game:
    """The game so far, as a plugin may see it."""

    def __init__(self, state: State, elapsed: float | None = None) -> None:
        self._state = state
        self.elapsed = state.elapsed if elapsed is None else elapsed
        """Seconds of play."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Round the table: each has the next on its left."""
        return tuple(self._state.seats.values())

    @property
    def playing(self) -> tuple[Seat, ...]:
        """The `seats` that are not out."""
        return tuple(seat for seat in self._state.seats.values() if not seat.out)

    @property
    def board(self) -> Board:
        return self._state.started.board

    @property
    def round(self) -> int:
        """The number of the round in play or just played, from 1."""
        return self._state.round.number

    @property
    def rotation(self) -> int:
        """Which time round the table that round belongs to, from 1."""
        return self._state.round.rotation

    @property
    def ends_rotation(self) -> bool:
        """Whether that round is the last of its rotation, whoever has come or left."""
        return self._state.ends_rotation

    @property
    def announced_at(self) -> float:
        """`elapsed` as it was when this round's target was announced."""
        at = self._state.round.announced_at
        return self.elapsed if at is None else at

    @property
    def between_rounds(self) -> bool:
        """Whether that round is wholly over, cards included."""
        return self._state.rounds_played == self.round

    @property
    def announcer(self) -> str | None:
        return self._state.round.announcer

    @property
    def memory(self) -> Mapping[str, Any]:
        """What effects have asked to `Remember`."""
        return MappingProxyType(self._state.memory)

    @property
    def past_answers(self) -> set[str]:
        """The headwords that were given in earlier rounds."""
        return {each.headword for each in self._state.earlier(Scored) if each.headword}

    @property
    def past_targets(self) -> set[str]:
        """Those of earlier rounds."""
        return {each.word for each in self._state.earlier(Target)}

    def counter(self, name: str, player: str) -> int:
        """One of the variant's counters: that of `player` or, if it is shared, the table's."""
        return self._state.count(name, player)


class Attack(Struct, frozen=True):
    """The card or house rule that a seat may react to, and what it would take."""

    name: str
    by: Literal["card", "rule"]
    harms: frozenset[Harm]


class Turn:
    """One seat at one moment of a round, as a condition or an effect sees it.

    An effect that asks is run again from its start after each reply, as a target method is.

    target: the round's, or "" until there is one.
    scores: every answer of the round, once all have `answered`; `score` is the seat's.
    terms: the seat's terms, while the target is being `announced`.
    attack: the name of the card or house rule by which the seat is `attacked` or `harmed`.
    attacked_by, harms: whether that is a "card" or a "rule", and what it would take from the seat.
    """

    def __init__(
        self,
        state: State,
        ending: Callable[[Game], Standing],
        dictionary: Dictionary,
        player: str,
        cause: str,
        target: str,
        scores: Mapping[str, Score],
        terms: Terms | None,
        ask: Callable[[Question], str],
        attack: Attack | None,
        landing: int | None = None,
    ) -> None:
        self.game = Game(state)
        self.seat = state.seats[player]
        self.target = target
        self.scores = scores
        self.score = scores.get(player)
        self.terms = terms
        self.attack = attack.name if attack else None
        self.attacked_by = attack.by if attack else None
        self.harms = attack.harms if attack else ()
        self._ask = ask
        self._state = state
        self._ending = ending
        self._dictionary = dictionary
        self._cause = cause
        self._landing = landing

    @property
    def dictionary(self) -> Dictionary:
        """The one that answers are scored on."""
        return self._dictionary

    @property
    def standing(self) -> Standing:
        """Who leads, as the variant's ending counts it. Other seats that are out have no score."""
        standing = self._ending(Game(self._state))
        if gone := self._state.out.keys() - {self.seat.name}:
            scores = {name: score for name, score in standing.scores.items() if name not in gone}
            return replace(standing, scores=scores)
        return standing

    @property
    def moves(self) -> list[Moved]:
        """The seat's since the reveal or, at `landed`, those that have just brought it there."""
        since = self._state.since(Revealed if self._landing is None else RoundOpened)
        moves = [event for event in since if isinstance(event, Moved)][self._landing :]
        return [move for move in moves if move.player == self.seat.name]

    @cached_property
    def random(self) -> Random:
        """Chance that follows from the game's seed."""
        return chance(self._state, f"{self._cause}/{self.seat.name}/{self.seat.travelled}")

    def ask_choice(
        self,
        player: str,
        prompt: Text | str,
        options: Options,
        *,
        default: str | None = None,
        seconds: int = SECONDS,
        secret: bool = False,
    ) -> str:
        """One of `options` or, of a mapping, one of its keys. The `default` is the first."""
        question = choice(player, prompt, options, seconds=seconds, private=secret)
        return self._ask(replace(question, default=default or next(iter(question.options), "")))

    def ask_number(
        self,
        player: str,
        prompt: Text | str,
        *,
        most: int,
        least: int = 1,
        default: int | None = None,
        seconds: int = SECONDS,
        secret: bool = False,
    ) -> int:
        """A number from `least`, which is the `default`, to `most`."""
        question = Question(player, "number", as_text(prompt), least=least, most=most)
        taken = str(least if default is None else default)
        return int(self._ask(replace(question, default=taken, seconds=seconds, private=secret)))

    def ask_word(
        self, player: str, prompt: Text | str, *, seconds: int = SECONDS, secret: bool = False
    ) -> str:
        """Whatever is typed, which need not be in the dictionary. The default is a blank."""
        question = Question(player, "word", as_text(prompt), default="")
        return self._ask(replace(question, seconds=seconds, private=secret))
