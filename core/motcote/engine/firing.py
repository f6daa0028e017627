"""What a card or a house rule has done for one player, and the events that tell of it."""

from collections.abc import Callable, Sequence

from msgspec import UNSET, Struct, field

from motcote.engine import actions as act
from motcote.engine import events as ev
from motcote.engine.rules import PLAYER, Rule
from motcote.engine.state import State


class Firing(Struct, frozen=True):
    """A card or a house rule that has fired for `player`.

    changed: what it has done already, to terms or to scores.
    coming: the moves and draws that it has still to make.
    pending: the calls that add its other events.
    rescores: each seat whose points it has changed, and how.
    cancels: its answer to an attack.
    replies: the events that record what it was told.
    unseen: those of its changes and calls that show the table nothing new.
    """

    rule: Rule
    player: str
    is_card: bool
    changed: list[ev.Change] = field(default_factory=list)
    coming: list[ev.Change] = field(default_factory=list)
    pending: list[Callable[[], object]] = field(default_factory=list)
    rescores: list[tuple[str, ev.Rescore]] = field(default_factory=list)
    cancels: list[act.Cancel] = field(default_factory=list)
    replies: Sequence[ev.Event] = ()
    unseen: list[object] = field(default_factory=list)

    def event(self) -> ev.Event | None:
        """The event that tells the table of it, unless that has nothing to learn."""
        rule, changes = self.rule, (*self.changed, *self.coming)
        text = rule.text_for(self.player)
        spoken = not (rule.steps or rule.asks)
        quiet = not spoken and len(self.unseen) == len(changes) + len(self.pending)
        if self.is_card:  # A card is spent even if it changes nothing. One just drawn is known.
            if rule.when == "drawn" or (rule.lasts and quiet):
                return None
            stays = True if rule.lasts else UNSET
            return ev.JokerPlayed(self.player, rule.name, text, changes, rule.title, stays)
        if changes or self.pending or spoken:
            fired = (self.player, rule.name, text, changes, rule.title)
            return ev.RuleFired(*fired, rule.is_chosen, spoken, quiet)
        is_counted = (rule.times or rule.once) and not self._is_declined
        return ev.Used(self.player, rule.name) if is_counted else None

    @property
    def cause(self) -> ev.Cause:
        """That of its moves."""
        return "card" if self.is_card else "rule"

    @property
    def _is_declined(self) -> bool:
        """Whether all that the rule has been told is its own player's no, or 0."""
        told = (event.reply for event in self.replies if isinstance(event, ev.Noted))
        own = {ask.name for ask in self.rule.asks if ask.who == PLAYER and not ask.seats}
        return all(reply.name in own and reply.value in ("no", "0") for reply in told)

    def carry_out(self, state: State) -> list[str]:
        """Add its events. Returns the seats that must draw a card."""
        for event in filter(None, (*self.replies, self.event())):
            state.add(event)
        for call in self.pending:
            call()
        return [change.player for change in self.coming if change.what == "cards"]
