"""`motcote simulate`: many games of bots on the real engine, and what they say of a variant."""

import gc
from collections.abc import Callable
from typing import Annotated

import typer

import motcote
from motcote import msg
from motcote.command_line import DictionaryName, Json, Language, Targets, Variants

MOST_GAMES = 1_000_000
MOST_WORKERS = 64


@motcote.says(
    msg("Play many games of bots, to see how long and how fair a variant is."),
)
def simulate(
    library: motcote.Library,
    variant: Variants = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="V"),
        msg("A variant to compare it with, on the same seeds. Repeat to combine them."),
    ] = None,
    dictionary: DictionaryName = None,
    language: Language = None,
    targets: Targets = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="|".join(motcote.BOT_LEVELS)),
        msg("Seat a bot. By default, three adults play."),
    ] = None,
    games: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=MOST_GAMES),
        msg("How many games."),
    ] = 1000,
    seed: Annotated[
        int,
        typer.Option(metavar="N"),
        msg("The same seed gives the same games."),
    ] = 1,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_WORKERS),
        msg("How many processes play. By default, one a processor, up to 8."),
    ] = None,
    json: Json = False,
) -> None:
    """Play many games of bots, to see how long and how fair a variant is.

    $ motcote simulate --variant challenge
    $ motcote simulate --variant tuesday.yaml --against classic
    $ motcote simulate --bot child --bot adult --dictionary fr-kids --json
    """
    from motcote_plugins.simulation import report, tally
    from motcote_plugins.simulation.trial import Trial, seeds

    sides = [variant or [], against] if against else [variant or []]
    levels = [level.lower() for level in bot or ()]
    trial = Trial(sides, levels, dictionary, language, targets)
    results = tally.run(library, trial, seeds(seed, games), workers)
    print(report.as_json(results) if json else report.as_text(results))
    gc.freeze()  # Or the process would take the dictionary apart, word by word, as it ends.


COMMANDS: list[Callable[..., object]] = [simulate]
