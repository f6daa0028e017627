"""`motcote plugin check`: a line for each function, saying what it did or what is wrong."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import typer

from motcote import (
    Between,
    CardName,
    CounterName,
    Library,
    Minutes,
    MotcoteError,
    Seconds,
    Someone,
    Text,
    Word,
    joined,
    msg,
    plural,
    says,
)
from motcote.cli.check import Trial
from motcote.cli.output import show_traceback
from motcote.cli.plugin.bench import Bench
from motcote.cli.plugin.listing import Names, named_plugins
from motcote.command_line import tell
from motcote.config.folders import FILE_KINDS, FileKind, files_by_name
from motcote.hooks.calls import ScoringName
from motcote.hooks.failures import PluginFailure
from motcote.hooks.functions import Offer
from motcote.hooks.registry import Plugin, unmet_needs
from motcote.messages import did_you_mean

_OK, _FAILED, _SKIPPED = msg("OK"), msg("FAILED"), msg("NOT RUN")
_GUESSES: dict[Any, str] = {
    str: "a",
    Text: "a",
    Word: "a",
    int: "3",
    float: "3",
    bool: "true",
    Seconds: "30",
    Minutes: "3",
    ScoringName: "expert",
    Someone: "left",
    CardName: "Gomme",
    CounterName: "trial",
}


@says(msg("Run plugins against their contracts: by default, all of yours."))
def check(
    library: Library,
    names: Names = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE"),
        msg("An option to try them with."),
    ] = None,
) -> None:
    """
    $ motcote plugin check
    $ motcote plugin check birds --option path=birds.csv
    """
    own = [plugin for plugin in library.internals.plugins.all if not plugin.origin.builtin]
    plugins = named_plugins(library, names) if names else own
    if not plugins:
        advice = msg("You have no plugin. Start one:")
        print(f"{tell(advice)}\n  motcote plugin new birds")
    if not report(library, plugins, _given(option or [], plugins)):
        raise typer.Exit(1)


def report(
    library: Library, plugins: list[Plugin], given: dict[str, str], *, installing: bool = False
) -> bool:
    """Try plugins with the `given` options, print the findings, and tell whether none failed.

    `installing` is for someone who did not write them, and can give no option.
    """
    library.internals.dictionaries.for_games = "read"
    sound = True
    for plugin in plugins:
        for verdict, subject, detail in _findings(library, plugin, given, installing):
            line = msg("{subject}: {text}", subject=subject, text=detail)
            print(f"{tell(verdict):<8} {tell(line)}", flush=True)
            sound &= verdict is not _FAILED
    return sound


def _findings(
    library: Library, plugin: Plugin, given: dict[str, str], installing: bool
) -> Iterator[tuple[Text, str, Text]]:
    """For each of a plugin's functions: the verdict, its name, and the detail."""
    origin = plugin.origin
    # Another copy of the same file is no rival: it is what this one would replace.
    loaded = [
        p
        for p in library.internals.plugins.all
        if not (p.origin.file and origin.file and p.origin.name == origin.name)
    ]
    if failure := plugin.failure or unmet_needs(origin):
        yield _FAILED, origin.name, failure.message
        return
    if not plugin.offers and not any(map(origin.shipped, FILE_KINDS)):
        nothing = msg("its hooks return empty lists.")
        yield _FAILED, plugin.origin.name, nothing
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        bench = Bench(library, Path(folder).resolve(), [*loaded, plugin])
        for offer in plugin.offers:
            verdict, detail = _try(bench, offer, given, installing)
            label = f"{offer.full_name} ({offer.hook.removesuffix('s')})"
            yield verdict, label, joined([detail, _rivals(offer, loaded)], " ")
    for kind, noun in zip(FILE_KINDS, ("dictionary", "variant"), strict=True):
        for name, path in origin.shipped(kind).items():
            verdict, detail = _try_file(library, kind, path)
            yield verdict, f"{name} ({noun})", detail


def _try_file(library: Library, kind: FileKind, path: Path) -> tuple[Text, Text]:
    """A dictionary or a variant that comes in a plugin's package."""
    try:
        if kind == "dictionaries":
            size = len(library.dictionary(str(path)))
            detail = plural("gives one entry.", "gives {count} entries.", size)
        else:
            Trial(library, library.variant(str(path)))
            detail = msg("bots played it.")
    except MotcoteError as error:
        show_traceback()
        return _FAILED, error.message
    if (found := files_by_name(library.folders, kind)[path.stem]) != path:
        hidden = msg("Its name finds {path} first.", path=found)
        detail = joined([detail, hidden], " ")
    return _OK, detail


def _try(bench: Bench, offer: Offer, given: dict[str, str], installing: bool) -> tuple[Text, Text]:
    guessed: dict[str, str | None] = {}
    try:
        own = [] if offer.hook in ("bots", "commands") else offer.options
        # They do not expect a made-up game in their diary or on their display.
        if installing and offer.hook == "observers":
            offer.arity  # noqa: B018 (raises if an option lacks its star)
            return _OK, msg("its options are readable; it was not run.")
        if offer.hook == "observers":
            given = bench.scratch_files(offer) | given
        guessed = {o.name: _guess(o.annotation) for o in own if o.required and o.name not in given}
        options = {o.name: given[o.name] for o in own if o.name in given}
        if None in guessed.values():
            return _SKIPPED, _asking([name for name, guess in guessed.items() if guess is None])
        return _OK, bench.try_out(offer, options | guessed)
    except MotcoteError as error:
        show_traceback()
        if not guessed:
            return _FAILED, bench.message(error)
        tried = ", ".join(f"{name}={value}" for name, value in guessed.items())
        given_it = msg("It was given {options}.", options=tried)
        # Refusing a value that was only a guess is no fault.
        # Nor should an install fail because the address of a web list cannot be guessed.
        is_excused = installing and _GUESSES[str] in guessed.values()
        verdict = _FAILED if isinstance(error, PluginFailure) and not is_excused else _SKIPPED
        return verdict, joined([bench.message(error), given_it, _asking(list(guessed))], " ")


def _given(options: list[str], plugins: list[Plugin]) -> dict[str, str]:
    offers = (offer for plugin in plugins for offer in plugin.offers)
    known = {option.name for offer in offers for option in offer.options} if options else set()
    given = {}
    for option in options:
        name, equals, value = option.partition("=")
        name = name.replace("_", "-")
        if not equals:
            raise MotcoteError(msg("Write --option {name}=VALUE.", name=name))
        if name not in known and not any(plugin.failure for plugin in plugins):
            unknown = msg('Unknown option "{name}".', name=name)
            raise MotcoteError(unknown + did_you_mean(name, known))
        given[name] = value
    return given


def _guess(annotation: Any) -> str | None:
    """A value for a required option, if its type suggests one."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return str(arguments[0])
    if origin is Annotated and (ranges := [n for n in arguments if isinstance(n, Between)]):
        return str(min(max(3, ranges[0].least), ranges[0].most))
    if origin in (Annotated, Union, UnionType, list, tuple, set):
        return _guess(arguments[0])
    return _GUESSES.get(annotation)


def _asking(names: list[str]) -> Text:
    flags = " ".join(f"--option {name}=…" for name in names)
    return msg("Try it with {flags}", flags=flags)


def _rivals(offer: Offer, loaded: list[Plugin]) -> Text:
    others = (o for plugin in loaded for o in plugin.offers if o.origin is not offer.origin)
    rival = next((o for o in others if (o.hook, o.name) == (offer.hook, offer.name)), None)
    if rival is None:
        return Text("")
    return msg("The plugin {plugin} offers this name too.", plugin=rival.plugin)
