"""Reading a variant's `counters`, `deck` and `rules`. Cards and house rules have one form."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from msgspec import UNSET
from msgspec.structs import replace

from motcote.config import mistakes, values
from motcote.config.mistakes import any_noted, attempt
from motcote.config.yaml_tree import Node
from motcote.engine.commands import LONGEST_ANSWER
from motcote.engine.events import Counter, Moment
from motcote.engine.questions import SECONDS, YES_OR_NO
from motcote.engine.rules import LARGEST, PLAYER, Amount, Ask, Card, Condition, Rule, Seats, Step
from motcote.hooks.registry import Plugins
from motcote.messages import Text, msg, one_line
from motcote.variants.amounts import SIDES
from motcote.variants.clauses import ClauseReader, Glossary, no_board
from motcote.variants.keys import (
    ASK_KEYS,
    CARD_KEYS,
    COUNTER_KEYS,
    GROUPS,
    INSTEAD_KEYS,
    RULE_KEYS,
    is_none,
)
from motcote.variants.rule_text import Kind, Names, rule_text, usual_prompt
from motcote.variants.scorings import Scorings

MOST_NAMED = 200


class RuleReader:
    """Reads the `counters` of a variant's merged keys, and then its cards and house rules.

    notices: the house rules that were only a text, with no moment to show it at.
    """

    def __init__(self, plugins: Plugins, scorings: Scorings, given: Mapping[str, Node]) -> None:
        self.glossary = Glossary(has_board=not is_none(given["board"]))
        self.notices: list[Rule] = []
        self._plugins = plugins
        self._scorings = scorings
        named = attempt(_named, given["counters"]) if "counters" in given else None
        self.counters = tuple(attempt(self._counter, *each) for each in (named or {}).items())
        # A rule may use the reply to a question that a later one asks.
        with mistakes.ignored():
            for key in filter(given.__contains__, ("deck", "rules")):
                for name, node in (attempt(_named, given[key]) or {}).items():
                    attempt(self._declare, name, node)

    def deck(self, node: Node) -> dict[str, Card]:
        return {name: attempt(self._card, name, card) for name, card in _named(node).items()}

    def house_rules(self, node: Node) -> tuple[Rule, ...]:
        rules = [attempt(self._house_rule, name, rule) for name, rule in _named(node).items()]
        return tuple(filter(None, rules))

    def _counter(self, name: str, node: Node) -> Counter:
        given = values.fields(node, COUNTER_KEYS)
        title = _read(given, "title", COUNTER_KEYS) or Text(name)
        shared, harmful, hidden = (
            _read(given, key, COUNTER_KEYS, False) for key in ("shared", "harmful", "hidden")
        )
        self.glossary.add(name, "shared" if shared else "counter", title, node, self._plugins)
        start, least, most = (
            _read(given, key, COUNTER_KEYS, default)
            for key, default in (("start", 0), ("min", 0), ("max", LARGEST))
        )
        if not any_noted() and not least <= start <= most:
            raise node.error(
                msg('This counter starts outside its range. Change its "start", "min" or "max".')
            )
        return Counter(name, title, start, least, most, shared, harmful, hidden)

    def _declare(self, name: str, node: Node) -> None:
        given = values.mapping(node)
        self.glossary.cards[name] = _read(given, "title", RULE_KEYS) or Text(name)
        for holder in (node, *filter(None, [given.get("instead")])):
            asks = values.mapping(holder).get("ask")
            for question, ask in values.mapping(asks).items() if asks else ():
                attempt(self._declare_question, question, ask)
                whom = str(given["for"].value) if "for" in given else "player"
                self.glossary.asked.setdefault(question, set()).add(whom)

    def _declare_question(self, name: str, node: Node) -> tuple[dict[str, Node], dict[str, Text]]:
        """Its keys, and its options if it is a choice among words."""
        glossary, given = self.glossary, values.fields(node, ASK_KEYS)
        title = _read(given, "title", ASK_KEYS) or Text(name)
        glossary.add(name, "reply", title, node, self._plugins)
        kinds = given.keys() & {"options", "seat", "max", "spell"}
        if len(kinds) > 1 or ("min" in given and "max" not in given):
            raise node.error(
                msg(
                    'A question has "options", or a "seat" to choose, or a "max" for a number, or '
                    'a word to "spell". '
                    "With none of them it is answered by yes or no."
                )
            )
        if "seat" in given:
            glossary.seats.add(name)
        if "spell" in given:
            glossary.spelt.add(name)
        if "who" in given:
            glossary.delegated.add(name)
        if kinds - {"options"}:
            return given, {}
        options = _options(given["options"]) if kinds else YES_OR_NO
        glossary.options[name] = glossary.options.get(name, {}) | options
        return given, options

    def _card(self, name: str, node: Node) -> Card:
        given, instead = values.fields(node, CARD_KEYS), None
        if other := given.get("instead"):
            instead = self._rule(
                name, other, values.fields(other, INSTEAD_KEYS), "drawn", "instead"
            )
            instead = replace(instead, off_start=_read(given, "off-start", CARD_KEYS, False))
        usual = "announced" if _read(given, "optional", CARD_KEYS) else "drawn"
        return Card(
            self._rule(name, node, given, _read(given, "when", CARD_KEYS, usual), "card"),
            _read(given, "kind", CARD_KEYS, "joker"),
            _read(given, "copies", CARD_KEYS, 1),
            instead,
        )

    def _house_rule(self, name: str, node: Node) -> Rule | None:
        given = values.fields(node, RULE_KEYS)
        rule = self._rule(name, node, given, _read(given, "when", RULE_KEYS, "scored"), "rule")
        if given.keys() <= {"text", "title"}:
            self.notices.append(rule)
            return None
        return rule

    def _rule(
        self, name: str, node: Node, given: dict[str, Node], when: Moment, kind: Kind
    ) -> Rule:
        reader = ClauseReader(self._plugins, self._scorings, self.glossary, when)
        if when == "landed" and not self.glossary.has_board:
            mistakes.note(given["when"].error(no_board(when)))
        text, title, times = (_read(given, key, RULE_KEYS) for key in ("text", "title", "times"))
        once, optional, stack = (
            _read(given, key, RULE_KEYS, False) for key in ("once", "optional", "stack")
        )
        questions = (attempt(values.mapping, given["ask"]) or {}) if "ask" in given else {}
        asks = tuple(attempt(self._ask, reader, *each, when) for each in questions.items())
        done = values.items(given["do"]) if "do" in given else []
        if not (done or asks or (text and text.en)):
            raise node.error(
                msg(
                    '"{name}" does nothing. Give it a "do", such as "do: [forward: 2]", or check '
                    "its spelling.",
                    name=name,
                )
            )
        whom = attempt(reader.groups, given["to"]) if "to" in given else None
        stack = stack or optional or bool(asks)
        steps = [step for item in done for step in _steps(reader, item, whom or [PLAYER], stack)]
        rule = Rule(
            name,
            when,
            _conditions(reader, given.get("if")),
            tuple(steps),
            text,
            times,
            once,
            title if title and title.en else UNSET,
            asks,
            optional,
            attempt(reader.seats, given["for"]) if "for" in given else None,
            _read(given, "lasts", CARD_KEYS),
            _read(given, "off-start", CARD_KEYS, False),
        )
        if text or any_noted():
            return rule
        glossary = self.glossary
        names = Names(glossary.titles, glossary.options, glossary.delegated)
        return replace(rule, text=rule_text(rule, kind, names))

    def _ask(self, reader: ClauseReader, name: str, node: Node, when: Moment) -> Ask:
        given, options = self._declare_question(name, node)
        title, default, span = self.glossary.titles.get(name, Text(name)), None, None
        if "max" in given:
            span = reader.amount(given["min"]) if "min" in given else 0, reader.amount(given["max"])
            if isinstance(span[0], int) and isinstance(span[1], int) and span[0] > span[1]:
                raise given["min"].error(msg('"min" is more than "max". Raise "max".'))
        if "default" in given and "spell" in given:
            raise given["default"].error(
                msg('For a word the default is a blank, and for a letter A. Remove "default".')
            )
        if "default" in given:
            default = _default(given["default"], options, span)
        elif options:
            default = "no" if options is YES_OR_NO else next(iter(options))
        prompt = _read(given, "text", ASK_KEYS) or usual_prompt(title)
        if "text" in given and "{answer}" in str(given["text"].plain()):
            reader.need_reveal(given["text"], "{answer}")
        secret = _read(given, "secret", ASK_KEYS, False)
        return Ask(
            name,
            title,
            prompt,
            _read(given, "time", ASK_KEYS, SECONDS),
            reader.seats(given["who"]) if "who" in given else PLAYER,
            span,
            reader.seats(given["seat"]) if "seat" in given else None,
            options,
            default,
            secret,
            _read(given, "keep", ASK_KEYS, when == "start" or secret == "always"),
            _read(given, "spell", ASK_KEYS),
        )


def _conditions(reader: ClauseReader, node: Node | None) -> tuple[Condition, ...]:
    return tuple(attempt(reader.condition, item) for item in values.items(node)) if node else ()


def _steps(reader: ClauseReader, node: Node, whom: list[Seats], stack: bool) -> Iterator[Step]:
    """An effect may have a `to` and an `if` of its own. It makes a step for each group of seats."""
    given = dict(node.value) if isinstance(node.value, dict) else {}
    to, conditions = given.pop("to", None), given.pop("if", None)
    if to or conditions:
        node = node.holding(given)
    effect, tests = attempt(reader.effect, node), _conditions(reader, conditions)
    for seats in (attempt(reader.groups, to) or ()) if to else whom:
        # Each player who names a seat acts on it, whoever else has named it.
        yield Step(effect, seats, tests, stack or seats.group not in GROUPS)


def _options(node: Node) -> dict[str, Text]:
    """A list of words, or each word with what players read."""
    if isinstance(node.value, dict):
        options = {one_line(word): values.read(label, Text) for word, label in node.value.items()}
    else:
        words = (one_line(values.read(item, str)) for item in values.listed(node))
        options = {word: SIDES.get(word) or Text(word) for word in words}
    if len(options) < 2 or not all(0 < len(word) <= LONGEST_ANSWER for word in options):
        wanted = msg("two options or more")
        raise values.wrong(node, wanted)
    return options


def _default(node: Node, options: Mapping[str, Text], span: tuple[Amount, Amount] | None) -> str:
    if span:
        least, most = (
            end if isinstance(end, int) else limit
            for end, limit in zip(span, (-LARGEST, LARGEST), strict=True)
        )
        return str(values.read(node, Annotated[int, values.Between(least, most)]))
    if options is YES_OR_NO:
        return "yes" if values.read(node, bool) else "no"
    if options:
        return str(values.choice(node, options))
    raise node.error(
        msg('For a seat, the default is the first on the player\'s left. Remove "default".')
    )


def _named(node: Node) -> dict[str, Node]:
    members = values.mapping(node)
    if name := next((name for name in members if name in ("when", "if", "do")), None):
        raise members[name].error(
            msg(
                '"{name}" stands where a name should. Put a name above it, such as "my-rule:", '
                "and indent the lines that belong to that name.",
                name=name,
            )
        )
    if len(members) > MOST_NAMED:
        raise node.error(msg("There can be {most} of these at most. Remove some.", most=MOST_NAMED))
    return {one_line(name): member for name, member in members.items()}


def _read(given: dict[str, Node], key: str, shapes: Mapping[str, Any], default: Any = None) -> Any:
    return attempt(values.read, given[key], shapes[key]) if key in given else default
