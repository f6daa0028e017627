"""Choosing from a list, by the arrow keys, a number or the first letters; and typing a line."""

from collections.abc import Callable, Sequence
from functools import cache

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from motcote import Entry, bare_letters, msg, one_line
from motcote.command_line import tell
from motcote_plugins.terminal.panels import in_columns, shortened
from motcote_plugins.terminal.screen import Page, Screen, enter, escape

_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1, "tab": 1, "pageup": -15, "pagedown": 15}
_MENU_LINES = 8
_bare = cache(bare_letters)

Backdrop = Callable[[int, int], Sequence[RenderableType]]
"""Draws what stands above a menu, for a width and a height."""


async def choose(
    screen: Screen,
    backdrop: Backdrop,
    label: str,
    options: Sequence[str],
    *,
    can_cancel: bool = False,
    start: int = 0,
    deadline: float | None = None,
    heading: Callable[[int], Sequence[RenderableType]] = lambda width: (),
) -> int | None:
    """The index of the option chosen, or None if the menu was cancelled or its time ran out.

    start: the option that Enter alone chooses.
    heading: draws what stays just above the options, for a width.
    """

    def draw(current: int, width: int, height: int) -> Page:
        lines = [
            Text(f"{'▶' if number == current else ' '} {option} ", no_wrap=True)
            for number, option in enumerate(numbered(options))
        ]
        lines[current].stylize("bold reverse")
        keys = [
            ("←→", msg("move", context="in a menu")),
            enter(msg("choose")),
        ]
        keys += [escape()] * can_cancel
        top = heading(width)
        height -= 2 * len(top)  # They may take two lines each.
        if len(lines) <= _MENU_LINES:
            return Page(backdrop(width, height - len(lines)), [*top, Columns(lines)], keys)
        menu = in_columns(lines, width, _MENU_LINES, current)
        place = Text(f"  {current + 1}/{len(lines)}", style="dim")
        return Page(backdrop(width, height - _MENU_LINES - 1), [*top, menu, place], keys)

    return await _select(screen, draw, label, options, can_cancel, start, deadline)


def numbered(options: Sequence[str]) -> list[str]:
    """Each option after its rank, unless that could be taken for one of them."""
    if any(map(str.isdecimal, options)):
        return [*options]
    return [f"{rank}. {option}" for rank, option in enumerate(options, 1)]


def find(typed: str, options: Sequence[str]) -> int | None:
    """The option that is `typed`: in full, by its rank, or by its first letters."""
    if typed in options:
        return options.index(typed)
    if typed.isdecimal():
        is_rank = 1 <= int(typed) <= len(options) and not any(map(str.isdecimal, options))
        return int(typed) - 1 if is_rank else None
    start = _bare(typed)
    return next((n for n, o in enumerate(options) if start and _bare(o).startswith(start)), None)


async def ask_line(
    screen: Screen, backdrop: Backdrop, label: str, problem: str | None = None
) -> str:
    """A line that the table types, or nothing if it cancels."""
    keys = [enter(msg("confirm")), escape()]
    screen.show(lambda width, height: Page(backdrop(width, height - 1), keys=keys), label)
    screen.warning = problem
    confirmed = await screen.wait_for("enter", "escape") == "enter"
    return screen.entry.text.strip() if confirmed else ""


async def browse(screen: Screen, title: Backdrop, label: str, entries: Sequence[Entry]) -> Entry:
    """Leaf through a letter of the dictionary."""

    def draw(current: int, width: int, height: int) -> Page:
        top = title(width, height)
        room = max(1, height - len(top) - 6)
        first = max(0, min(current - room // 2, len(entries) - room))
        lines = [
            Text.assemble(
                (
                    f"{'▶' if number == current else ' '} {entry.word} ",
                    "bold reverse" if number == current else "bold",
                ),
                (f" {one_line(entry.definition or '')}", "dim"),
                no_wrap=True,
                overflow="ellipsis",
            )
            for number, entry in enumerate(entries[first : first + room], start=first)
        ]
        definition = shortened(entries[current].definition or "", 3 * (width - 10))
        keys = (
            ("↑↓", msg("move", context="in a list of words")),
            (tell(msg("a-z")), msg("jump")),
            enter(msg("choose")),
        )
        return Page([*top, *lines], [Text(definition, style="italic")], keys)

    words = [entry.word for entry in entries]
    return entries[await _select(screen, draw, label, words, can_cancel=False) or 0]


async def _select(
    screen: Screen,
    draw: Callable[[int, int, int], Page],
    label: str,
    options: Sequence[str],
    can_cancel: bool,
    current: int = 0,
    deadline: float | None = None,
) -> int | None:
    screen.show(lambda width, height: draw(current, width, height), label)
    while True:
        key = await screen.key(deadline)
        found = find(screen.entry.text, options)
        if key is None or (key == "escape" and can_cancel):
            return None
        if key in _STEPS:
            current = max(0, min(len(options) - 1, current + _STEPS[key]))
            screen.entry.reset()
        elif found is not None:
            current = found
        elif key == "enter" and screen.entry.text:
            screen.entry.reset()  # What was typed matches nothing, so it must choose nothing.
            continue
        if key == "enter":
            return current
