"""Putting the questions of cards and house rules: to one seat, to the room, or from paper."""

from collections.abc import Callable, Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

import motcote
from motcote import Reply, Session, events, msg
from motcote.command_line import tell
from motcote_plugins.terminal import wording
from motcote_plugins.terminal.menus import Backdrop, choose, find, numbered
from motcote_plugins.terminal.panels import WIDEST, banner, countdown, in_columns, sheet_line
from motcote_plugins.terminal.screen import Key, Page, Screen, enter

_FEWEST_HANDS = 3


class Questions:
    """The questions that are waiting. `backdrop` shows the game as it stands."""

    def __init__(self, screen: Screen, session: Session, backdrop: Backdrop) -> None:
        self._screen = screen
        self._session = session
        self._backdrop = backdrop
        self._waiting = session.view().questions
        self._first = first = self._waiting[0]
        self._seconds = first.seconds or 0
        self._deadline = screen.now() + self._seconds
        self._hidden = first.private and sum(not seat.bot for seat in session.view().seats) > 1

    async def put(self) -> None:
        """Get the reply to the first, and to as many others as can be taken with it."""
        first = self._first
        alike = [question for question in self._waiting if _is_alike(question, first)]
        is_open_pair = len(first.options) == 2 and not first.private
        if is_open_pair and first.topic == "vote" and len(alike) >= _FEWEST_HANDS:
            await self._show_of_hands(alike)
        elif is_open_pair and first.topic != "vote" and first.default == "no" and alike[1:]:
            await self._volunteers(alike)
        elif self._session.paper and self._waiting[1:]:
            await self._from_paper(self._waiting)
        elif first.kind == "choice" and not self._hidden:
            await self._from_menu(first)
        else:
            await self._typed(first)

    async def _from_menu(self, question: events.Question) -> None:
        chosen = await choose(
            self._screen,
            self._backdrop,
            wording.question(question),
            [*map(tell, question.labels)],
            start=question.options.index(question.default or question.options[0]),
            deadline=self._deadline,
            heading=self._heading,
        )
        await self._reply({question.player: "" if chosen is None else question.options[chosen]})

    async def _typed(self, question: events.Question) -> None:
        call = msg("{player}, to the keyboard!", player=question.player)
        foot = [Text(tell(call), style="bold cyan")] * self._hidden + _options(question)
        reply = await self._line(wording.question(question), foot, question)
        await self._reply({question.player: reply})

    async def _show_of_hands(self, voters: Sequence[events.Question]) -> None:
        """Only the count is ever told, so it does not matter whose hands they were."""
        first = self._first
        [(option, label)] = (
            pair
            for pair in zip(first.options, first.labels, strict=True)
            if pair[0] != first.default
        )
        prompt = msg("Hands up for “{reply}”: how many?", reply=label)
        count = events.Question("", "number", prompt, least=0, most=len(voters))
        foot = [Text(tell(first.prompt), style="bold")]
        hands = int(await self._line(wording.prompt(count), foot, count) or 0)
        await self._reply({q.player: option if n < hands else "" for n, q in enumerate(voters)})

    async def _volunteers(self, offers: Sequence[events.Question]) -> None:
        """One page for an offer that most will pass, such as that of a card."""
        left = [question.player for question in offers]
        replies: dict[str, str] = {}
        label = tell(msg("{question} Who does?", question=self._first.prompt))
        while left:
            nobody = (
                msg("no one else", context="in a menu")
                if replies
                else msg("no one", context="in a menu")
            )
            options = [tell(nobody), *map(wording.name, left)]
            chosen = await choose(
                self._screen,
                self._backdrop,
                label,
                options,
                deadline=self._deadline,
                heading=self._heading,
            )
            if not chosen:
                break
            replies[left.pop(chosen - 1)] = "yes"
        await self._reply(replies | dict.fromkeys(left, ""))

    async def _from_paper(self, questions: Sequence[events.Question]) -> None:
        """All write at once. The sheets are then typed in untimed, in the order of the words."""
        seats = [seat.name for seat in self._session.view().seats]
        questions = sorted(questions, key=lambda question: seats.index(question.player))
        written = self._session.variant.asks("answered")
        if self._first.rule not in written:
            await self._write()
        screen, current = self._screen, 0
        replies: dict[str, str] = {}

        def draw(width: int, height: int) -> Page:
            width, asked = min(width, WIDEST), questions[current]
            lines = [sheet_line(q.player, self._shown(q, replies), q is asked) for q in questions]
            keys = [enter(msg("enter what is on the sheet")), *self._keys()]
            keys += [("↑", msg("previous sheet"))] * (current > 0)
            keys += [(tell(msg("Esc")), msg("the rest are blank"))]
            sheets = in_columns(lines, width, height - 10, current)
            foot = [*_about(asked), *_options(asked)]
            return Page([banner(self._session.view(), width), sheets], foot, keys)

        while current < len(questions):
            question = questions[current]
            screen.show(draw, wording.question(question), hidden=self._hidden)
            if earlier := replies.get(question.player):
                screen.entry.insert_text(wording.reply(question, earlier), fire_event=False)
            if current:
                screen.drop_guard()  # Most sheets are blank, so a run of Enters is meant.
            key = await self._fit_entry(question, None, "escape", *["up"] * (current > 0))
            if key == "up":
                current -= 1
                continue
            if reply := _read(screen.entry.text, question):
                replies[question.player] = reply
            elif key == "enter":
                replies[question.player] = ""
            current = current + 1 if key == "enter" else len(questions)
        for question in questions:
            self._session.submit(Reply(question.player, replies.get(question.player, "")))

    async def _write(self) -> None:
        first = self._first
        names = wording.names([question.player for question in self._waiting])
        advice = msg("{names}: write your reply.", names=names)
        foot = [Text(wording.prompt(first), style="bold"), *_options(first), Text(tell(advice))]
        self._screen.show(self._page(foot, [enter(msg("everyone is ready"))]))
        if not await self._screen.wait_for("enter", deadline=self._deadline):
            await self._screen.time_is_up(self._backdrop)

    async def _line(self, label: str, foot: Sequence[RenderableType], form: events.Question) -> str:
        """What is typed in reply to `form`. If it fits when time runs out, it counts."""
        keys = [enter(msg("confirm")), *self._keys()]
        self._screen.show(self._page(foot, keys), label, hidden=self._hidden)
        await self._fit_entry(form, self._deadline)
        return _read(self._screen.entry.text, form) or ""

    async def _fit_entry(
        self, question: events.Question, deadline: float | None, *others: str
    ) -> str | None:
        """Wait for Enter on a reply that fits or a blank, one of the `others`, or the deadline."""
        screen = self._screen
        while True:
            key = await screen.wait_for("enter", "tab", *others, deadline=deadline)
            if key == "tab":
                screen.hidden = self._hidden and not screen.hidden
            elif key != "enter" or _read(screen.entry.text, question) is not None:
                return key
            else:
                screen.entry.reset()
                screen.warning = tell(_expected(question))
                screen.guard()

    async def _reply(self, replies: dict[str, str]) -> None:
        for player, reply in replies.items():
            self._session.submit(Reply(player, reply))
        if self._screen.now() >= self._deadline:
            await self._screen.time_is_up(self._backdrop)

    def _page(
        self, foot: Sequence[RenderableType], keys: Sequence[Key]
    ) -> Callable[[int, int], Page]:
        return lambda width, height: Page(
            self._backdrop(width, height - len(foot) - 6), [*self._heading(width), *foot], keys
        )

    def _heading(self, width: int) -> list[RenderableType]:
        left = max(0, self._deadline - self._screen.now())
        return [*_about(self._first), countdown(left, self._seconds or 1, min(width, WIDEST))]

    def _keys(self) -> list[Key]:
        return [(tell(msg("Tab")), msg("peek, if the others look away"))] * self._hidden

    def _shown(self, question: events.Question, replies: dict[str, str]) -> str | None:
        if (reply := replies.get(question.player)) is None:
            return None
        return "•" if self._screen.hidden else wording.reply(question, reply)


def _is_alike(one: events.Question, other: events.Question) -> bool:
    return all(
        getattr(one, field) == getattr(other, field)
        for field in ("rule", "prompt", "about", "options", "default")
    )


def _about(question: events.Question) -> list[RenderableType]:
    return [Text(f"◆ {tell(question.about)}", style="yellow")] if question.about else []


def _options(question: events.Question) -> list[RenderableType]:
    labels = numbered([*map(tell, question.labels)])
    return [Columns(map(Text, labels), padding=(0, 3))] if labels else []


def _read(typed: str, question: events.Question) -> str | None:
    """The reply that `typed` stands for: "" for a blank, and None if it does not fit."""
    if not (typed := typed.strip()) or question.kind == "word":
        return typed
    typed = typed.replace("−", "-")
    if question.kind == "choice":
        found = find(typed, [*map(tell, question.labels)])
        return None if found is None else question.options[found]
    if not typed.removeprefix("-").isdecimal():
        return None
    most = int(typed) if question.most is None else question.most
    return str(int(typed)) if question.least <= int(typed) <= most else None


def _expected(question: events.Question) -> motcote.Text:
    if question.kind == "choice":
        return msg("Choose from: {names}.", names=motcote.joined(question.labels))
    return msg("Give a number from {least} to {most}.", least=question.least, most=question.most)
