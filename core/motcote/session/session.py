"""A game in play, for any front end. No call here waits for a player."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from random import SystemRandom
from typing import cast

from msgspec.structs import replace

from motcote.compiler.allowed_words import allowed_words, forget_word, keep_word
from motcote.engine import events as ev
from motcote.engine.commands import (
    Answer,
    Collect,
    Command,
    Join,
    JoinTeam,
    Overrule,
    Proceed,
    Reply,
    Undo,
    UnfitReply,
    handle,
)
from motcote.engine.players import Player
from motcote.engine.round import Referee
from motcote.engine.scoring import kept_words
from motcote.engine.state import State
from motcote.engine.view import View, public_events, view_of
from motcote.hooks.failures import PluginFailure
from motcote.lexicon.entry import Entry
from motcote.library import Library
from motcote.messages import MotcoteError, joined, msg
from motcote.session.bots import STAND_IN, Bot
from motcote.session.clock import Clock, Pace
from motcote.session.observers import Observer
from motcote.session.save import Header, SaveFile, check_resumable, latest_unfinished, load, locate
from motcote.session.seats import checked_member, checked_newcomer, missing_names, seats_for
from motcote.variants.variant import Variant

LARGEST_SEED = 2**53
_SECONDS = attrgetter("seconds")


class Session:
    """Make one with `start` or `resume`. Then `tick` it, show its `view`, and `submit` to it."""

    def __init__(
        self,
        library: Library,
        variant: Variant,
        referee: Referee,
        file: SaveFile | None,
        pace: Pace,
        paper: bool,
    ) -> None:
        self.variant = variant
        self.language = referee.judge.dictionary.language
        """That of the game's dictionary."""
        self.paper = paper
        """Whether the table writes on paper. It is kept in the save, for front ends to follow."""
        self._library = library
        self._referee = referee
        self._state = referee.state
        self._file = file
        self._bot = cache(partial(Bot, library.internals.plugins))
        self._pace_of_people = pace
        self._set_pace()
        self._absent: set[tuple[int, str]] = set()
        self._listeners: list[Callable[[ev.Event], None]] = []
        # A game that is not saved is a trial or a simulation.
        calls = variant.internals.observers if file else ()
        self._observers = [Observer(call, library.reporter.notice) for call in calls]
        for observer in self._observers:
            weakref.finalize(self, observer.dismiss)

    @classmethod
    def start(
        cls,
        library: Library,
        variant: Variant,
        players: Sequence[Player],
        *,
        seed: int | None = None,
        pace: Pace | None = None,
        paper: bool = False,
        save: bool = True,
    ) -> "Session":
        """A new game, saved as it goes in the user's `games` folder unless `save` is False."""
        seats = seats_for(players, variant, library)
        if warning := missing_names(variant, players):
            library.reporter.notice(warning)
        seed = SystemRandom().randrange(1_000_000) if seed is None else _checked_seed(seed)
        referee = Referee.new_game(*library.internals.prepare(variant), seats, seed, variant.name)
        file = None
        if save:
            digest = referee.judge.dictionary.digest
            header = Header(variant=variant.settings, digest=digest, paper=paper)
            file = SaveFile.create(library.folders.games, header, referee.state.log)
        session = cls(library, variant, referee, file, pace or Pace(), paper)
        session._tell_observers(0)
        return session

    @classmethod
    def series(
        cls,
        library: Library,
        variant: Variant,
        bots: Sequence[Player],
        seeds: Iterable[int],
        *,
        brief: bool = False,
    ) -> Iterator["Session"]:
        """For each seed, the game that `start` gives these bots, played to its end and not saved.

        It is for counting, not reading: a refused word comes without its nearest spelling.
        If `brief`, it is always `not_listed`, and a reveal has no column.
        """
        if not all(player.bot for player in bots):
            raise MotcoteError(msg("Only bots play a series."))
        seats = seats_for(bots, variant, library)
        rules, judge, targets = library.internals.prepare(variant)
        judge.suggests, judge.is_brief = False, brief
        if brief:
            judge.read_ahead()
        for seed in seeds:
            referee = Referee.new_game(
                rules, judge, targets, seats, _checked_seed(seed), variant.name
            )
            session = cls(library, variant, referee, None, Pace(), paper=False)
            session._play_out()
            yield session

    @classmethod
    def resume(
        cls,
        library: Library,
        path: Path | None = None,
        *,
        pace: Pace | None = None,
        dictionary: str | None = None,
        targets: str | None = None,
    ) -> "Session":
        """Go on with a save, by default the latest unfinished one. A round's timer starts again.

        `dictionary` and `targets` say where those files are, if they have moved. The save notes it.
        """
        games, notify = library.folders.games, library.reporter.notice
        saved = load(locate(games, path)) if path else latest_unfinished(games, notify)
        moved = {"dictionary": dictionary, "targets": targets}
        variant = library.internals.saved_variant(saved.header.variant, saved.file.path, moved)
        rules, judge, listed = library.internals.prepare(variant)
        check_resumable(saved, rules, judge.dictionary.digest, notify)
        _check_bots(saved.state, library, saved.file.path)
        old = saved.header.variant
        new = old | {key: variant.settings[key] for key, name in moved.items() if name is not None}
        if new != old:
            saved.file.rewrite_header(replace(saved.header, variant=new))
        # The board stays as it was fitted, even to a dictionary that has changed since.
        rules = replace(rules, board=saved.state.started.board)
        referee = Referee(rules, judge, listed, saved.state)
        return cls(library, variant, referee, saved.file, pace or Pace(), saved.header.paper)

    @property
    def save(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def has_people(self) -> bool:
        """Whether a person has ever had a seat. If not, the game runs by itself, without pauses."""
        return len(self._state.bots) < len(self._state.order)

    @property
    def events(self) -> list[ev.Event]:
        """All that subscribers would have heard since the game began."""
        return public_events(self._state, self.save)

    def subscribe(self, listener: Callable[[ev.Event], None]) -> Callable[[], None]:
        """Have `listener` hear each new event, once it is saved. Call the result to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def view(self, player: str | None = None) -> View:
        """What `player` may see or, with None, what everyone may."""
        clock = self._clock
        left = {name: max(0, time - clock.waited()) for name, time in self._time_limits().items()}
        return view_of(
            self._referee.rules, self._state, player, clock.elapsed(), left, clock.paused
        )

    def browse(self, player: str) -> list[Entry]:
        """The words of the letter, for the seat that has been asked a `browse` question."""
        dictionary = self._referee.targets.dictionary
        questions = (q for q in self._state.questions if (q.player, q.kind) == (player, "browse"))
        if (question := next(questions, None)) is None:
            return []
        letter = question.letter
        positions = dictionary.starting_with(letter) if letter else range(len(dictionary))
        entries = map(dictionary.__getitem__, positions)
        return [*filter(self._referee.targets.may_offer, entries)]

    def submit(self, command: Command) -> None:
        """Carry out a command, or raise `MotcoteError` and leave the game as it was."""
        match command:
            case Answer(player) if self._is_late(player):
                raise MotcoteError(msg("Time is up."))
            case Overrule() | Undo():
                self._revise(command)
            case Join():
                had_people = self.has_people
                self._step(checked_newcomer(command, self._state, self.variant, self._library))
                if not had_people:
                    self._set_pace()
            case JoinTeam():
                self._step(checked_member(command, self._state))
            case _:
                self._step(command)

    def tick(self) -> None:
        """Do what needs no person, up to the end of one round: bots play and timers run out."""
        while not self._clock.paused and (command := self._due()):
            try:
                self._step(command)
            except UnfitReply as error:
                if isinstance(command, Reply) and (bot := self._state.bots.get(command.player)):
                    raise self._bot(bot).refused(command, error) from error
                raise
            if self._state.phase == "between":
                break

    def pause(self) -> None:
        """Stop the clock, and with it the timers and the bots."""
        self._clock.pause()

    def unpause(self) -> None:
        """Start the clock again from where it stopped."""
        self._clock.unpause()

    def close(self) -> None:
        """Note the time played since the last step. Everything else is saved already."""
        if self._state.phase != "over":
            self._step(None)
        for observer in self._observers:
            observer.wait()

    def _play_out(self) -> None:
        """Play a game of a series. With no save and no listener, most commands need no `_step`."""
        referee, state = self._referee, self._state
        while (phase := state.phase) != "over":
            if phase == "between":
                referee.open_round()
            elif phase == "review":
                self._step(Proceed())
            else:
                question = state.questions[0]
                bot = self._bot(state.bots[question.player])
                command = bot.command(referee, question, self.view)
                try:
                    handle(referee, command)
                except UnfitReply as error:
                    raise bot.refused(cast(Reply, command), error) from error

    def _set_pace(self) -> None:
        self._pace = self._pace_of_people if self.has_people else Pace(clock=None)
        self._clock = Clock(self._pace.clock, self._state.elapsed)

    def _revise(self, command: Overrule | Undo) -> None:
        """Carry out a command that may keep a word for later games, or withdraw one."""
        folders, judge = self._library.folders, self._referee.judge
        before = kept_words(judge, self._state)
        # A word that an earlier game kept is not this game's to withdraw.
        if isinstance(command, Overrule) and command.keep and command.word not in before:
            is_new = command.word not in allowed_words(folders, self.language)
            command = replace(command, keep=is_new)
        self._step(command)
        after = kept_words(judge, self._state)
        for word in before - after:
            judge.forget(word)
            forget_word(folders, self.language, word)
        for word in sorted(after - before):
            keep_word(folders, self.language, word)

    def _due(self) -> Command | Collect | None:
        """The next command that needs no person, if there is one."""
        state = self._state
        for question in state.questions:
            name = question.player
            # A bot that is leaving is not asked, so that a table can be rid of a faulty one.
            if name in state.bots and name not in state.leaving:
                return self._bot(state.bots[name]).command(self._referee, question, self.view)
            if name in state.leaving or self._is_late(name):
                if question.kind == "answer":
                    return Collect(name, question.pen)
                if question.rule is not None:
                    return Reply(name, "")
                self._absent.add((state.round.number, name))
                return self._bot(STAND_IN).command(self._referee, question, self.view)
        waits = self._pace.pauses and (state.round.number or state.undos)
        return Proceed() if state.phase in ("between", "review") and not waits else None

    def _time_limits(self) -> dict[str, float]:
        """The seconds that seats have, from when they were asked."""
        state, patience = self._state, self._pace.patience
        if state.bookmark:
            return {question.player: question.seconds or 0 for question in state.questions}
        if state.phase == "answering" and state.round.target:
            return {name: terms.seconds for name, terms in state.round.target.terms.items()}
        if state.phase == "choosing" and patience is not None:
            name = state.questions[0].player
            # The table waits for a missing seat once in a round, not at each of its questions.
            return {name: 0 if (state.round.number, name) in self._absent else patience}
        return {}

    def _is_late(self, player: str) -> bool:
        allowed = self._time_limits().get(player) if self._pace.timed else None
        return allowed is not None and self._clock.waited() >= allowed

    def _step(self, command: Command | Collect | None) -> None:
        """Carry out a command and save its events, or else leave the game as it was."""
        state = self._state
        elapsed, target = self._clock.elapsed(), state.round.target
        if state.phase == "review" and target and isinstance(command, Proceed):
            elapsed = self._clock.after_round(max([0, *map(_SECONDS, target.terms.values())]))
        length = len(state.log)
        try:
            if elapsed != state.elapsed:
                state.add(ev.Clock(elapsed))
            if command is not None:
                handle(self._referee, command)
            if self._file and (events := state.log[length:]):
                is_draft = isinstance(command, Answer) and command.draft
                self._file.append(events, durably=self.has_people and not is_draft)
        except BaseException:
            if len(state.log) > length:
                state.cut(length)
            raise
        # A step that asks anything ends with its questions.
        self._clock.note(
            elapsed, asked=type(state.log[-1]) is ev.Question and len(state.log) > length
        )
        if self._observers:
            self._tell_observers(length)
        if self._listeners:
            for event in public_events(state, self.save, length):
                for listener in tuple(self._listeners):
                    listener(event)

    def _tell_observers(self, start: int) -> None:
        for observer in self._observers:
            observer.tell(public_events(self._state, self.save, start), self.view)
            if self._state.phase == "over":
                observer.wait()


def _check_bots(state: State, library: Library, save: Path) -> None:
    """Refuse to resume a game if the plugin of a bot that is still in it has gone."""
    for seat, name in state.bots.items():
        try:
            if seat in state.staying:
                Bot(library.internals.plugins, name)
        except PluginFailure:
            raise
        except MotcoteError as error:
            needed = msg("This game cannot go on without the bot that plays {seat}.", seat=seat)
            raise MotcoteError(joined([needed, error.text], " "), save) from error


def _checked_seed(seed: int) -> int:
    if abs(seed) > LARGEST_SEED:
        raise MotcoteError(msg("Give a seed of 15 digits at most."))
    return seed


def replay(path: Path, library: Library | None = None) -> list[ev.Event]:
    """A saved game's events. This needs neither its dictionary nor its plugins.

    With a `library`, `path` may be the name of a save in its `games` folder.
    """
    saved = load(locate(library.folders.games, path) if library else path)
    return public_events(saved.state, saved.file.path)
