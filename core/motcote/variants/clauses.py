"""Reading the parts of a card or a house rule: its conditions, its seats and its effects."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Struct, field
from msgspec.structs import replace

from motcote.config import values
from motcote.config.mistakes import note
from motcote.config.yaml_tree import Node
from motcote.engine import rules as r
from motcote.engine.actions import Action
from motcote.engine.events import Moment
from motcote.engine.game import Turn
from motcote.engine.interpreter import no_counter
from motcote.engine.measures import MEASURES, ON_THE_BOARD, WORDS
from motcote.engine.players import CardName, CounterName, PlayerName, Someone, Word
from motcote.hooks import contracts
from motcote.hooks.calls import ScoringName, read_call, spelt_out
from motcote.hooks.hooks import Hook
from motcote.hooks.registry import Plugins
from motcote.lexicon.alphabet import Alphabet
from motcote.messages import MotcoteError, Text, did_you_mean, joined, msg, nearest
from motcote.variants.amounts import COMPARES, KEYWORDS, NAME, AmountReader
from motcote.variants.keys import BOUNDS, GROUPS, WRAPPERS
from motcote.variants.rule_text import sentence_of
from motcote.variants.scorings import Scorings

_BY_SQUARE = ("alongside", "occupants")
_BEFORE_THE_ANSWERS = ("start", "opened", "announced")
# A plugin's condition that suits one of these moments suits the other too.
_ALIKE = {
    **dict.fromkeys(("start", "opened", "answered"), "announced"),
    **dict.fromkeys(("landed", "ended"), "moved"),
    "judged": "scored",
}
# A plugin's condition may have any other wrapper's name, and then comes first.
_OLDEST_WRAPPERS = {*WRAPPERS} - {"all", "right", "turn", "attacker", "occupants"}


class Glossary(Struct):
    """The names that a variant gives, and what players call them.

    kinds: its counters and its questions.
    options: those of each question that is a choice.
    seats: the questions whose reply is a seat.
    spelt: those whose reply is a word or a letter.
    delegated: the questions that others answer for the player.
    asked: for each question, the `for` of each rule that asks it.
    cards: its cards and its house rules.
    players: those that its rules mention.
    """

    kinds: dict[str, r.Kind] = field(default_factory=dict)
    titles: dict[str, Text] = field(default_factory=dict)
    options: dict[str, dict[str, Text]] = field(default_factory=dict)
    seats: set[str] = field(default_factory=set)
    spelt: set[str] = field(default_factory=set)
    delegated: set[str] = field(default_factory=set)
    asked: dict[str, set[str]] = field(default_factory=dict)
    cards: dict[str, Text] = field(default_factory=dict)
    players: list[PlayerName] = field(default_factory=list)
    has_board: bool = True

    def add(self, name: str, kind: r.Kind, title: Text, node: Node, plugins: Plugins) -> None:
        """Name a counter or a question. Several rules may ask the same question."""
        taken = {*MEASURES, *WORDS, *WRAPPERS, *GROUPS, *KEYWORDS, "random"}
        taken |= {offer.name for offer in plugins.offers("conditions") if offer.builtin}
        if not re.fullmatch(NAME, name) or name in taken or self.kinds.get(name, kind) != kind:
            note(
                node.error(
                    msg(
                        '"{name}" is taken, or is not a single word. Give it another name, such as '
                        '"{other}", and a "title" for players to read.',
                        name=name,
                        other="my-" + "-".join(re.findall(r"\w+", name)),
                    )
                )
            )
        else:
            self.kinds[name] = kind
            self.titles.setdefault(name, title)


class ClauseReader:
    """Reads for a rule that fires `when`. With None, which is a mistake, it checks no moment."""

    def __init__(
        self, plugins: Plugins, scorings: Scorings, glossary: Glossary, when: Moment | None
    ) -> None:
        self._plugins = plugins
        self._scorings = scorings
        self._glossary = glossary
        self._when = when

    def condition(self, node: Node) -> r.Condition:
        """A list of conditions holds if all of them do."""
        if isinstance(node.value, list):
            return self._combined(node, r.AllOf)
        if isinstance(node.value, str) and COMPARES.search(node.value):
            return self._amounts(node).comparison()
        key, inner = _only_key(node)
        if COMPARES.search(key) and inner.value is None:  # It was written in braces.
            return self._amounts(inner.holding(key)).comparison()
        if key == "side" and str(inner.value).partition(" ")[0] in self._glossary.options:
            return self._amounts(inner.holding(f"side = {inner.value}")).comparison()
        if key in self._glossary.spelt or (key in WORDS and not self._is_offered(key)):
            return self._on_a_word(key, inner)
        if key in self._glossary.kinds and key not in self._glossary.seats:
            return self._on_a_name(key, inner)
        if key in _OLDEST_WRAPPERS or key in self._glossary.seats or not self._is_offered(key):
            if key in WRAPPERS or key in self._glossary.seats:
                return self._wrapped(key, inner)
            if key in MEASURES:
                return self._on_a_name(key, inner)
            self._check_spelling(key, inner)
        return self._use(node, "conditions")

    def effect(self, node: Node) -> r.Use[Any]:
        return self._use(node, "effects")

    def groups(self, node: Node) -> list[r.Seats]:
        """Groups of seats, each narrowed by the conditions beside them, or by `random` to one."""
        groups, where, by_lot = [], [], False
        known = [*GROUPS, *sorted(self._glossary.seats), "random"]
        for item in values.items(node) or [node]:
            word = item.value.strip() if isinstance(item.value, str) else None
            if isinstance(item.value, dict | list) or (word and self._is_condition(word)):
                where.append(self.condition(item))
            elif (group := values.choice(item, known)) == "random":
                by_lot = True
            else:
                groups.append(group)
                if group in _BY_SQUARE:
                    self._need_board(item, group)
        groups = groups or ["others" if by_lot and not where else "everyone"]
        about_answers = any(map(_is_about_answers, where))
        found = (r.Seats(group, tuple(where), about_answers, by_lot) for group in groups)
        return [r.PLAYER if seats == r.PLAYER else seats for seats in found]

    def seats(self, node: Node) -> r.Seats:
        """As `groups`, where there can be only one."""
        first, *others = self.groups(node)
        if others:
            raise node.error(
                msg('Name one group of seats here, and narrow it if need be: "[others, hit]".')
            )
        return first

    def amount(self, node: Node) -> r.Amount:
        return self._amounts(node).amount()

    def need_reveal(self, node: Node, name: str) -> None:
        """Note a mistake if `name` would show the table an answer that is still secret."""
        if self._when in (*_BEFORE_THE_ANSWERS, "answered"):
            note(node.error(_wrong_moment(name, self._when, "scored")))

    def _need_board(self, node: Node, name: str) -> None:
        if not self._glossary.has_board:
            note(node.error(no_board(name)))

    def _amounts(self, node: Node) -> AmountReader:
        def check(name: str) -> None:
            measure = MEASURES.get(name) or WORDS[name]
            if measure.about_answers and self._when in _BEFORE_THE_ANSWERS:
                note(node.error(_wrong_moment(name, self._when, "scored")))
            if name in ON_THE_BOARD:
                self._need_board(node, name)

        options = {**self._glossary.options, **dict.fromkeys(self._glossary.spelt, ())}
        owners = {
            name: r.Seats(group)
            for name, (group, *others) in self._glossary.asked.items()
            if group in ("announcer", "turn") and not others
        }
        return AmountReader(node, self._glossary.kinds, options, owners, self.seats, check)

    def _combined(self, node: Node, kind: type[r.AnyOf | r.AllOf]) -> r.Condition:
        conditions = tuple(map(self.condition, values.items(node)))
        if not conditions:
            raise values.wrong(node, msg("a condition"))
        return kind(conditions) if len(conditions) > 1 else conditions[0]

    def _wrapped(self, key: str, node: Node) -> r.Condition:
        inner = self._combined(node, r.AnyOf if key in ("not", "any") else r.AllOf)
        if key in ("not", "any", "all"):
            return r.Not(inner) if key == "not" else inner
        if key in _BY_SQUARE:
            self._need_board(node, key)
        group = {"another": "others", "anyone": "everyone", "no-one": "everyone"}.get(key, key)
        seats = r.Seats(group, about_answers=_is_about_answers(inner))
        among = r.Among(seats, inner, every=key in ("everyone", "others"))
        return r.Not(among) if key == "no-one" else among

    def _on_a_name(self, name: str, node: Node) -> r.Condition:
        """`lives: 0`, `lives: {min: 2}`, `gamble: double` or, for yes or 1 at least, the name."""
        options = self._glossary.options.get(name)
        if options and (node.value is not None or "yes" not in options):
            chosen = [values.choice(item, options) for item in values.items(node) or [node]]
            return r.Chosen(name, tuple(chosen))
        if options:
            return r.Chosen(name, ("yes",))
        reading = self.amount(node.holding(name))
        if isinstance(node.value, dict) and (given := values.fields(node, BOUNDS)):
            tests = [r.Comparison(reading, BOUNDS[k], self.amount(v)) for k, v in given.items()]
            return r.AllOf(tuple(tests)) if len(tests) > 1 else tests[0]
        if not node.value or isinstance(node.value, dict):
            return r.Comparison(reading, ">=", 1)
        return r.Comparison(reading, "=", self.amount(node))

    def _on_a_word(self, name: str, node: Node) -> r.Condition:
        """`guess: target`, `guess: {min-length: 5}` or, for any word but a blank, the name."""
        if isinstance(node.value, str):
            return self._amounts(node.holding(f"{name} = {node.value}")).comparison()
        options = node.holding({"of": node.holding(name), **values.mapping(node)})
        return self._use(node.holding({"builtin.test-word": options}), "conditions")

    def _is_offered(self, name: str) -> bool:
        offers = self._plugins.offers("conditions")
        return "." in name or any(offer.name == name.replace("_", "-") for offer in offers)

    def _is_condition(self, word: str) -> bool:
        if word.lower() in GROUPS or word in self._glossary.seats:
            return False
        is_named = word in (*self._glossary.kinds, *MEASURES, *WORDS)
        return is_named or bool(COMPARES.search(word)) or self._is_offered(word)

    def _check_spelling(self, key: str, node: Node) -> None:
        """A slip for one of the variant's own names is not a plugin that is missing."""
        if key and nearest(key, self._glossary.kinds):
            self.amount(node.holding(key))

    def _use(self, node: Node, hook: Hook) -> r.Use[Any]:
        call = read_call(node, hook, self._plugins, self._option)
        moments, when = call.offer.moments, self._when
        alike = (
            _ALIKE.get(when or "") if hook == "conditions" or when in ("judged", "ended") else None
        )
        is_open = hook == "conditions" and (
            when in ("attacked", "harmed") or (when == "answered" and "scored" in moments)
        )
        if when and moments and when not in moments and alike not in moments and not is_open:
            note(node.error(_wrong_moment(call.offer.name, when, moments[0])))
        if getattr(call.offer.function, "motcote_board", False):
            self._need_board(node, call.offer.name)
        for value in call.options.values():
            names = value if isinstance(value, list | tuple) else [value]
            self._glossary.players += (name for name in names if isinstance(name, PlayerName))
            if isinstance(value, ScoringName):
                self._scorings.mention(value)
        contract = contracts.condition if hook == "conditions" else self._actions
        # What another plugin's effect does is not known until it runs.
        may_rescore = any(isinstance(value, ScoringName) for value in call.options.values()) or (
            moments in (("scored",), ("judged",)) and call.offer.name != "gain"
            if call.offer.builtin
            else when in ("judged", "scored")
        )
        about_answers = "scored" in moments and "announced" not in moments
        if call.offer.builtin and isinstance(tested := call.options.get("of"), r.Spelling):
            about_answers = _is_about_answers(tested)
        titles = self._glossary.titles | self._glossary.cards
        return r.Use(
            call.checked(contract),
            {name: value for name, value in call.options.items() if _is_late(value)},
            lambda found: replace(call, options=call.options | found).checked(contract),
            lambda: sentence_of(call, titles),
            hook == "conditions" and about_answers,
            hook == "effects" and may_rescore,
        )

    def _actions(self, result: object, turn: Turn) -> list[Action]:
        return contracts.known_scorings(contracts.effect(result, turn), self._scorings.find)

    def _option(self, node: Node, kind: Any) -> Any:
        """As `values.read`, but any whole number may be an amount, and names are checked."""
        kinds = [*_alternatives(kind)]
        if get_origin(kind) is dict and get_args(kind)[0] is CounterName:
            return {
                self._option(item.holding(name), CounterName): _bounded(self.amount(item), kinds)
                for name, item in values.mapping(node).items()
            }
        if Someone in kinds and node.value is not None:
            for other in (each for each in kinds if each is not Someone):
                with suppress(MotcoteError):
                    return values.read(node, other)
            return self.seats(node)
        if Word in kinds and node.value is not None:
            return self._word(node)
        if any(get_args(each) == (Word,) for each in kinds):
            return tuple(map(self._word, values.items(node)))
        if int in kinds and str in kinds and len(str(node.value)) > 1:
            with suppress(MotcoteError):  # It would be read as text, though it names an amount.
                if not isinstance(amount := self.amount(node), int):
                    return _bounded(amount, kinds)
        if CardName in kinds and any(node.value in get_args(each) for each in kinds):
            return node.value
        if CardName in kinds or get_args(kind) == (CardName,):
            cards = [self._card(item) for item in values.items(node) or [node]]
            return cards[0] if CardName in kinds else cards
        try:
            value = values.read(node, kind)
        except MotcoteError as error:
            is_number = int in kinds or values.Seconds in kinds
            if not is_number or not re.search(r"[^\W\d]|\d *[-+*/×]", str(node.value or "")):
                raise
            try:
                return _bounded(self.amount(node), kinds)
            except MotcoteError as other:
                text = joined([error.text, other.text], " ")
                raise (node.error(text) if isinstance(node.value, str) else error) from other
        counters = [name for name, each in self._glossary.kinds.items() if each != "reply"]
        if isinstance(value, CounterName) and value not in counters:
            raise node.error(no_counter(value, counters))
        return value

    def _word(self, node: Node) -> r.Spelling | Word:
        """A word of the game if it starts as one does, and else just its letters."""
        text = values.read(node, str)
        if text and self._amounts(node.holding(text.split()[0])).is_word:
            return self._amounts(node).word()
        if text in self._glossary.kinds:
            raise node.error(
                msg(
                    '"{name}" is not a word. Only the reply to a question with "spell" or '
                    '"options" is.',
                    name=text,
                )
            )
        return Word(text)

    def _card(self, node: Node) -> CardName:
        """Whatever its case and accents, as when a card is changed."""
        fold, cards, name = Alphabet().fold, self._glossary.cards, values.read(node, str)
        if found := [card for card in cards if card == name or fold(card) == (fold(name) or None)]:
            return CardName(found[0])
        unknown = msg('There is no card or house rule "{name}".', name=name)
        raise node.error(unknown + did_you_mean(name, cards))


def _only_key(node: Node) -> tuple[str, Node]:
    named = spelt_out(node).value
    return next(iter(named.items())) if isinstance(named, dict) and len(named) == 1 else ("", node)


def _alternatives(kind: Any) -> Iterator[Any]:
    """The types that `kind` allows, and its notes."""
    if get_origin(kind) in (Annotated, Union, UnionType):
        for argument in get_args(kind):
            yield from _alternatives(argument)
    else:
        yield kind


def _bounded(amount: r.Amount, kinds: list[Any]) -> r.Bounded:
    for kind in kinds:
        if isinstance(kind, values.Between):
            return r.Bounded(amount, int(kind.least), int(kind.most))
    return r.Bounded(amount, *(1, values.LONGEST_TIME) if values.Seconds in kinds else ())


def _is_late(value: object) -> bool:
    if isinstance(value, Mapping | tuple):
        return any(map(_is_late, value.values() if isinstance(value, Mapping) else value))
    return isinstance(value, r.Bounded | r.Seats | r.Spelling)


def _is_about_answers(part: r.Condition | r.Amount | r.Spelling) -> bool:
    """Whether it asks about the answer of the very seat that it is put to."""
    match part:
        case r.Use():
            return part.about_answers
        case r.Not(inner):
            return _is_about_answers(inner)
        case r.AnyOf(conditions) | r.AllOf(conditions):
            return all(map(_is_about_answers, conditions))
        case (
            r.Comparison(left, _, right) | r.Operation(left, _, right) | r.Sameness(left, _, right)
        ):
            return _is_about_answers(left) or _is_about_answers(right)
        case r.Letters(word):
            return _is_about_answers(word)
        case r.Spelling(name, None):
            return name in WORDS and WORDS[name].about_answers
        case r.Reading("measure", name, None):
            return MEASURES[name].about_answers
    return False


def no_board(name: str) -> Text:
    return msg(
        '"{name}" needs a board, and this game has none. Go by points instead, or leave it out.',
        name=name,
    )


def _wrong_moment(name: str, when: str | None, needed: str) -> Text:
    return msg(
        '"{name}" cannot act at "when: {when}". It needs "when: {needed}".',
        name=name,
        when=when,
        needed=needed,
    )
