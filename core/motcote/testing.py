"""What a plugin's tests need: a few words, a scripted game, a fake clock and an isolated home."""

import contextlib
import itertools
import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec

from motcote import (
    Answer,
    Dictionary,
    Entry,
    Library,
    Order,
    Pace,
    Pick,
    Player,
    Proceed,
    Reply,
    Reporter,
    Seat,
    Session,
    Text,
    events,
    hookimpl,
    named,
)

__all__ = ["FakeClock", "ScriptedGame", "compiled", "dictionary", "isolated_home"]


class FakeClock:
    """A clock for `Pace` that moves only when told to."""

    def __init__(self) -> None:
        self._now = 0.0

    def __call__(self) -> float:
        return self._now

    def advance(self, seconds: float) -> None:
        self._now += seconds


@contextlib.contextmanager
def isolated_home() -> Iterator[Path]:
    """Point `MOTCOTE_HOME` at an empty folder, so that no file of the user's is read or written."""
    before = os.environ.get("MOTCOTE_HOME")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["MOTCOTE_HOME"] = folder
        try:
            yield Path(folder)
        finally:
            os.environ.pop("MOTCOTE_HOME", None)
            os.environ.update({} if before is None else {"MOTCOTE_HOME": before})


def dictionary(*words: str | Entry, language: str = "fr", order: Order | None = None) -> Dictionary:
    """A dictionary of just these words, sorted and merged as any other is."""
    source, own = named("listed")(lambda: words), named("own")(lambda: order or Order())
    home = _Home()
    library = _library(home, {"test": _offering(sources=[source], orders=[own])}, Reporter())
    recipe = {"language": language, "sources": ["test.listed"], "order": "test.own"}
    return library.dictionary(str(home.write("test.yaml", recipe)))


def compiled(
    source: Callable[..., Iterable[Entry | str]], *, language: str = "fr", **options: Any
) -> tuple[Dictionary, list[str]]:
    """The dictionary that `source` makes with these options, and the lines of its report."""
    home, listener = _Home(), _Listener()
    if getattr(source, "__name__", "<lambda>") == "<lambda>":
        source = named("source")(source)
    library = _library(home, {"test": _offering(sources=[source])}, listener)
    (offer,) = library.internals.plugins.all[-1].offers
    recipe = {"language": language, "sources": [{offer.full_name: options}]}
    return library.dictionary(str(home.write("test.yaml", recipe))), listener.lines


class ScriptedGame:
    """A real game on a few words, played a round at a time. The first player announces first.

    variant: YAML, as a variant file would hold it.
    targets: the targets, in turn, whatever the letter. Without any, the variant's method is used.
    plugins: modules with hooks, for the variant to use.
    """

    def __init__(
        self,
        words: Iterable[str | Entry],
        variant: str = "",
        *,
        players: Sequence[str | Player] = ("Ann", "Bob"),
        targets: Iterable[str] = (),
        plugins: Iterable[object] = (),
        seed: int = 0,
    ) -> None:
        entries, script = list(words), list(targets)
        self._home = home = _Home()

        def listed() -> list[str | Entry]:
            return entries

        def scripted(pick: Pick) -> str:
            return script[(pick.game.round - 1) % len(script)]

        offered = {f"test{number}": plugin for number, plugin in enumerate(plugins)}
        offered["script"] = _offering(sources=[listed], targets=[scripted])
        self.library = _library(home, offered, Reporter())
        self.clock = FakeClock()
        (home.path / "rules.yaml").write_text(variant, encoding="utf-8")
        layers = [home.path / "rules.yaml"]
        layers += [home.write("script.yaml", {"target": "script.scripted"})] if script else []
        recipe = home.write("words.yaml", {"sources": ["script.listed"]})
        rules = self.library.variant(*map(str, layers), dictionary=str(recipe))
        seats = [Player(player) if isinstance(player, str) else player for player in players]
        # The first announcer is drawn by lot, so seeds are tried until the lot falls right.
        for attempt in itertools.count(seed * 1000):
            started = Session.start(self.library, rules, seats, seed=attempt, save=False).events[0]
            if isinstance(started, events.Started) and started.first == started.players[0]:
                break
        pace = Pace(self.clock, pauses=True)
        self.session = Session.start(self.library, rules, seats, seed=attempt, pace=pace)

    def announce(self, *replies: str) -> events.Target:
        """Open the next round. Its questions get `replies` in turn, and then blanks."""
        if self.session.view().phase == "between":
            self.session.submit(Proceed())
        for reply in (*replies, *[""] * 20):
            self.session.tick()
            view = self.session.view()
            if view.target:
                return view.target
            if view.finished:
                raise AssertionError(f"the game is over: {view.finished}")
            self.session.submit(Reply(view.questions[0].player, reply))
        raise AssertionError("the target method goes on asking")

    def reply(self, **replies: str) -> None:
        """Reply to the questions that cards or rules are asking. Other seats take the default."""
        if not (questions := self.session.view().questions):
            raise AssertionError("no question is waiting")
        for question in questions:
            self.session.submit(Reply(question.player, replies.get(question.player, "")))

    def hand_in(self, **answers: str | Sequence[str]) -> None:
        """Hand in each seat's word or words. A seat that is not named answers a blank."""
        self.announce()
        for question in self.session.view().questions:
            given = answers.get(question.player, ())
            words = [given] if isinstance(given, str) else list(given)
            word = words[question.pen - 1] if question.pen <= len(words) else ""
            self.session.submit(Answer(question.player, word, question.pen))

    def answer(self, **answers: str | Sequence[str]) -> events.Revealed:
        """As `hand_in`, and give the reveal. A question that comes before it takes its default."""
        self.hand_in(**answers)
        while (revealed := self.session.view().reveal) is None:
            self.reply()
        return revealed

    def play(self, **answers: str | Sequence[str]) -> list[events.Event]:
        """Play the round to its end with these answers, and give the events that this caused."""
        before = len(self.session.events)
        if self.session.view().phase != "review":
            self.answer(**answers)
        self.session.submit(Proceed())
        return self.session.events[before:]

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.session.view().seats if seat.name == name)

    @property
    def squares(self) -> dict[str, int]:
        return {seat.name: seat.square for seat in self.session.view().seats}


class _Home:
    """A folder that lasts as long as this object."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="motcote-")).resolve()
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)

    def write(self, name: str, data: object) -> Path:
        path = self.path / name
        path.write_bytes(msgspec.json.encode(data, enc_hook=lambda file: str(file.absolute())))
        return path


class _Listener(Reporter):
    def __init__(self) -> None:
        self.lines: list[str] = []

    def notice(self, text: Text) -> None:
        self.lines.append(text.en.removeprefix("test: "))


def _library(home: _Home, plugins: dict[str, object], reporter: Reporter) -> Library:
    """Without installed plugins, among which the one under test may be, and would clash."""
    library = Library(home.path, reporter=reporter, plugins=plugins, builtin_only=True)
    for plugin in library.internals.plugins.all:
        if plugin.failure:
            raise plugin.failure
    return library


def _offering(**functions: Sequence[Callable[..., Any]]) -> ModuleType:
    def hook(offered: Sequence[Callable[..., Any]]) -> Callable[[], object]:
        return hookimpl(lambda: offered)

    plugin = ModuleType("scripted")
    vars(plugin).update({f"motcote_{name}": hook(offered) for name, offered in functions.items()})
    return plugin
