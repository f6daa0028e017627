"""`motcote check`: read each file, then have bots play it, to find what reading cannot."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated

import typer

from motcote import (
    BOT_LEVELS,
    Library,
    MotcoteError,
    Player,
    Session,
    Text,
    Variant,
    events,
    joined,
    msg,
    plural,
    replay,
    says,
)
from motcote.cli.output import complain, reporter
from motcote.command_line import Language, tell
from motcote.compiler import recipe
from motcote.config import mistakes, values, yaml_tree
from motcote.config.folders import YAML_SUFFIXES, FileKind, is_file, locate
from motcote.config.yaml_tree import Node
from motcote.session import save
from motcote.variants.keys import KEYS as VARIANT_KEYS
from motcote.variants.variant import cut_short

_GAMES = 10
_MOST_ANSWERS = 2_500
_LONGEST_GAME = 300


@says(msg("Check variants and dictionaries, and try them with bots."))
def check(
    library: Library,
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE..."),
        msg("Variants, recipes or word lists."),
    ],
    language: Language = None,
) -> None:
    """$ motcote check club.yaml words.txt"""
    library.internals.dictionaries.for_games = "read"
    failed = False
    for name in files:
        try:
            verdict, warnings = _check(library, name, language)
        except MotcoteError as error:
            failed = True
            for mistake in (error, *error.others):
                complain(_placed(mistake, name))
        else:
            print(tell(msg("{subject}: {text}", subject=name, text=verdict)))
            for warning in warnings:
                text = _placed(warning, name)
                print(tell(msg("Warning: {text}", text=text)))
    if failed:
        raise typer.Exit(1)


def _placed(error: MotcoteError, name: str) -> Text:
    error.file = error.file or name
    return error.message


def _check(
    library: Library, name: str, language: str | None
) -> tuple[Text, Iterable[MotcoteError]]:
    """The verdict on a sound file, and its warnings."""
    if save.is_save(Path(name)):
        replay(Path(name))
        return msg("OK, a saved game."), ()
    if _kind(library, name) == "dictionaries":
        verdict = plural(
            "OK, a dictionary of {count} word.",
            "OK, a dictionary of {count} words.",
            len(library.dictionary(name, language=language)),
        )
        trial = Trial(library, library.variant(dictionary=name, language=language))
        return verdict, trial.warnings()
    trial = Trial(library, library.variant(name, language=language))
    verdict = plural(
        "OK, a variant. Bots played {count} game of about {rounds}.",
        "OK, a variant. Bots played {count} games of about {rounds}.",
        len(trial.lengths),
        rounds=_rounds(round(sum(trial.lengths) / len(trial.lengths))),
    )
    return verdict, trial.warnings()


def _kind(library: Library, name: str) -> FileKind:
    """A recipe is told from a variant by its keys or, failing that, by what it extends."""
    path = next(filter(is_file, (Path(name + suffix) for suffix in ("", *YAML_SUFFIXES))), None)
    seen = set()
    while path and path not in seen:
        seen.add(path)
        if path.suffix.lower() not in YAML_SUFFIXES:
            return "dictionaries"
        with mistakes.ignored():
            keys = values.mapping(yaml_tree.load(path))
        lean = len(keys.keys() & recipe.KEYS) - len(keys.keys() & VARIANT_KEYS)
        parents = values.items(keys["extends"]) if "extends" in keys else []
        if lean or not parents:
            return "dictionaries" if lean > 0 else "variants"
        try:
            path = locate(library.folders, "dictionaries", values.read(parents[0], str), path)
        except MotcoteError:
            return "variants"
    is_dictionary = path is None and name.removesuffix(".yaml") in library.dictionaries()
    return "dictionaries" if is_dictionary else "variants"


class Trial:
    """Games of bots at the usual table, the smallest and the largest."""

    def __init__(self, library: Library, variant: Variant) -> None:
        self.lengths: list[int] = []
        self._variant = variant
        self._stopped = 0
        self._acted = {("rule", rule.name) for rule in variant.internals.rules.notices}
        self._advice: Text | None = None
        sizes, capped = variant.players, cut_short(variant, _LONGEST_GAME)
        usual = len(variant.teams) or min(sizes, key=lambda size: abs(size - 3))
        for table, size in enumerate((usual, sizes[0], sizes[-1])):
            bots = [Player(bot=level) for level in islice(cycle(BOT_LEVELS), 1, size + 1)]
            seeds, answers = range(table * _GAMES, (table + 1) * _GAMES), 0
            with reporter.silenced(table > 0):
                for session in Session.series(library, capped, bots, seeds):
                    self._note(session.events)
                    answers += size * self.lengths[-1]
                    if answers > _MOST_ANSWERS:
                        break

    def warnings(self) -> Iterator[MotcoteError]:
        given, games = self._variant.internals.given, len(self.lengths)
        if self._advice:
            yield MotcoteError(self._advice)
        if not any(self.lengths):
            yield given["target"].error(
                msg("No round can be played: the target method never gives a target.")
            )
        limit = self._variant.settings["round-limit"]
        is_meant = self._variant.states("round-limit") and limit < _LONGEST_GAME
        endless = 0 if is_meant else self._stopped
        if endless * 2 > games:
            text = plural(
                "This game cannot end, or hardly: {count} of {games} was still going after "
                '{rounds}. Look at "ending", "scoring" and the rules that send pawns back.',
                "This game cannot end, or hardly: {count} of {games} were still going after "
                '{rounds}. Look at "ending", "scoring" and the rules that send pawns back.',
                endless,
                games=games,
                rounds=_rounds(min(limit, _LONGEST_GAME)),
            )
            yield (
                given["ending"].error(text)
                if self._variant.states("ending")
                else MotcoteError(text)
            )
        for key, kind in (("rules", "rule"), ("deck", "joker")):
            for name, node in values.mapping(given[key]).items():
                was_held = kind == "rule" or ("kept", name) in self._acted
                if was_held and (kind, name) not in self._acted:
                    yield node.error(joined([_never_fired(name, games), *_causes(node)], " "))

    def _note(self, happened: list[events.Event]) -> None:
        self.lengths.append(sum(isinstance(event, events.Target) for event in happened))
        if isinstance(happened[1], events.Advice):
            self._advice = happened[1].text
        for event in happened:
            if isinstance(event, events.RuleFired):
                self._acted.add(("rule", event.name))
            elif isinstance(event, events.Told):
                self._acted |= {("rule", event.rule), ("joker", event.rule)}
            elif isinstance(event, events.Finished):
                self._stopped += event.reason == "round_limit"
            elif isinstance(event, events.JokerPlayed) or (
                isinstance(event, events.CardPassed) and event.expired
            ):
                self._acted.add(("joker", event.name))
            elif isinstance(event, events.CardDrawn) and event.kept:
                self._acted.add(("kept", event.name))


def _never_fired(name: str, games: int) -> Text:
    return plural(
        '"{name}" never fired in {count} game. Check its "when" and "if".',
        '"{name}" never fired in {count} games. Check its "when" and "if".',
        games,
        name=name,
    )


def _causes(rule: Node) -> Iterator[Text]:
    """What is easily overlooked in a rule on scores that names the announcer."""
    given = {key: str(node.plain()) for key, node in values.mapping(rule).items()}
    clauses = " ".join(given.get(key, "") for key in ("for", "if", "do", "to"))
    if given.get("when", "scored") in ("judged", "scored") and "announc" in clauses:
        yield msg(
            'The announcer has no score to test or change: use "for: announcer", with "forward", '
            '"back" or "gain".'
        )


def _rounds(count: int) -> Text:
    return plural("{count} round", "{count} rounds", count)
