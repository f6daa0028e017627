"""What both the screen and the transcript say: names, times, questions and news."""

import math
from collections.abc import Callable, Iterable, Sequence

from motcote import Board, Text, events, msg, narration, number, plural
from motcote.command_line import tell

CROWD = 6
"""With more seats than this, pages are laid out to be brief."""


def name(player: str) -> str:
    """A seat's name, which for a bot is in the user's language."""
    return tell(narration.player(player))


def minutes(seconds: float) -> str:
    whole = math.ceil(seconds)
    return f"{whole // 60}:{whole % 60:02}"


def names(players: Sequence[str], each: Callable[[str], str] = name) -> str:
    """Their names or, of a crowd, their number."""
    if len(players) > CROWD:
        return tell(plural("{count} player", "{count} players", len(players)))
    return ", ".join(map(each, players))


def question(asked: events.Question) -> str:
    return f"{name(asked.player)} · {prompt(asked)}"


def prompt(asked: events.Question) -> str:
    """What is asked, with the range of a number, and what a blank stands for."""
    notes = []
    if asked.most is not None:
        bounds = Text("{least}–{most}") if asked.least >= 0 else Text("{least} … {most}")
        notes.append(tell(bounds.format(least=number(asked.least), most=number(asked.most))))
    if asked.default:
        notes.append(tell(msg("default: {reply}", reply=reply(asked, ""))))
    return tell(asked.prompt) + (f" ({', '.join(notes)})" if notes else "")


def reply(asked: events.Question, given: str) -> str:
    """A reply, as players read it. A blank is the default."""
    given = given or asked.default or ""
    return tell(dict(zip(asked.options, asked.labels, strict=True)).get(given)) or given


def look_away(players: Sequence[str]) -> str:
    return tell(msg("Everyone but {player}, look away.", player=", ".join(map(name, players))))


def pooled(points: int, goal: int) -> str:
    """The score of a table that plays together."""
    total = narration.score(points, "points")
    return tell(msg("Together: {points}, for a goal of {goal}", points=total, goal=number(goal)))


def confirm_blank() -> str:
    return tell(msg("No word? Press Enter again to hand in a blank."))


def news(happened: Iterable[events.Event], board: Board) -> list[str]:
    """The events' lines: cards and rules are marked, and what they do is indented."""
    return [_marked(event, line) for event, line in narration.story(happened, board)]


def _marked(event: events.Event, line: Text) -> str:
    if isinstance(event, events.CardDrawn | events.JokerPlayed | events.RuleFired):
        return f"◆ {tell(line)}"
    is_its_move = isinstance(event, events.Moved) and event.cause in ("card", "rule")
    if is_its_move or isinstance(event, events.Counted | events.CardPassed | events.Eliminated):
        return f"  {tell(line)}"
    return tell(line)
