"""A plugin function as YAML names it: `name`, `name: value` or `name: {option: value}`."""

import re
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin

from msgspec import Struct, structs

from motcote.config import mistakes, values
from motcote.config.yaml_tree import Node
from motcote.engine.questions import Unanswered
from motcote.hooks import contracts
from motcote.hooks.discovery import hyphenated
from motcote.hooks.failures import ContractError
from motcote.hooks.functions import Offer, Option
from motcote.hooks.hooks import Hook
from motcote.hooks.registry import Plugins
from motcote.lexicon.entry import Entry
from motcote.lexicon.order import FUNCTIONS, Order
from motcote.messages import MotcoteError, Text, msg, plural

T = TypeVar("T")
Read = Callable[[Node, Any], Any]

# Checking the built-ins of these hooks at each call would add a fifth to a simulation.
_ASKED_OFTEN = ("endings", "conditions", "effects", "targets", "timers")
_FRENCH_TABLES = {"débutant": "beginner", "confirmé": "expert"}


class Call(Struct, frozen=True):
    """A function with its options. `arity` is how many positional arguments it takes."""

    offer: Offer
    arity: int
    options: dict[str, Any]
    node: Node

    @property
    def paths(self) -> list[Path]:
        """The files that its options name."""
        given = (v if isinstance(v, list | tuple) else (v,) for v in self.options.values())
        return [path for paths in given for path in paths if isinstance(path, Path)]

    @property
    def says(self) -> Text | None:
        """What it does with these options, in words for players, if its author has said."""
        return self.offer.says(self.options)

    def run(self, *arguments: object) -> Iterable[Entry | str]:
        """A source's or a filter's entries."""
        if self.offer.builtin:  # Their tests vouch for them, and they give entries by the million.
            return cast(Iterable[Entry], self._call(*arguments))
        return self._checked_entries(*arguments)

    def checked(self, check: Callable[[Any, Any], T]) -> Callable[[Any], T]:
        """The function for the engine: a crash or a result that fails `check` names the plugin."""
        if self.offer.builtin and self.offer.hook in _ASKED_OFTEN:
            function = partial(self.offer.function, **self.options)
            return function if self.arity else lambda _: function()

        def call(argument: Any) -> T:
            try:
                return check(self._call(argument), argument)
            except Unanswered as waiting:
                waiting.question = contracts.question(waiting.question, argument)
                raise

        return partial(self.offer.guarded, call)

    def observe(self, event: object, view: object) -> None:
        """Have an observer hear. Unlike `guarded`, this leaves other threads' output alone."""
        try:
            contracts.observer(self._call(event, view))
        except MotcoteError:
            raise
        except BaseException as error:
            raise self.offer.failure(error) from error

    def order(self) -> Order:
        """An order's result. A crash in one of its functions names the plugin too."""
        order = self.offer.guarded(lambda: contracts.order(self._call()))

        def on_word(field: str, word: str) -> str:
            return contracts.order_text(getattr(order, field)(word), field)

        given = (field for field in FUNCTIONS if getattr(order, field))
        return structs.replace(order, **{f: partial(self.offer.guarded, on_word, f) for f in given})

    def _call(self, *arguments: object) -> object:
        return self.offer.function(*arguments[: self.arity], **self.options)

    def _checked_entries(self, *arguments: object) -> Iterator[Entry]:
        items = self.offer.guarded(lambda: contracts.entries(self._call(*arguments)))

        def next_entry() -> Entry | None:
            try:
                return next(map(contracts.entry, items), None)
            except ContractError as error:
                if frame := getattr(items, "gi_frame", None):  # It is still at its `yield`.
                    error.place = (frame.f_code.co_filename, frame.f_lineno)
                raise

        try:
            while entry := self.offer.guarded(next_entry):
                yield entry
        finally:
            if isinstance(items, Generator):
                self.offer.guarded(items.close)


class ScoringName(str):
    """An option of this type is written as a variant's `scoring` is. Give it to `SetTerms`."""

    call: Call


def spelt_out(node: Node) -> Node:
    """`name` as `{name: }`, so that every way to name a function merges alike."""
    if isinstance(node.value, str):
        return node.holding({node.value: node.holding(None)})
    return node


def read_call(node: Node, hook: Hook, plugins: Plugins, read: Read = values.read) -> Call:
    """The function of `hook` that `node` names, with its options as `read` gives them."""
    named = spelt_out(node).value
    if not isinstance(named, dict) or not named:
        raise values.wrong(node, msg("a name, with its options"))
    (name, given), *extra = named.items()
    if extra:
        key, value = extra[0]
        raise value.error(
            msg(
                'Only one name is expected here. If "{key}" is an option of "{name}", indent it '
                "further.",
                key=key,
                name=name,
            )
        )
    try:
        offer = plugins.find(hook, name)
    except MotcoteError as error:
        raise given.error(error.text) from error
    return Call(offer, offer.arity, _read_options(given, offer, plugins, read), given)


def read_scoring(node: Node, plugins: Plugins) -> ScoringName:
    """A scoring with its options, or a list of points. Its name tells it from any other."""
    if isinstance(node.value, str) and node.value[:1].isdigit():
        node.value = [node.holding(number) for number in re.split(r"[ ,;]+", node.value)]
    if isinstance(node.value, list):
        if not 1 <= len(node.value) <= contracts.LONGEST_REACH:
            raise node.error(
                plural(
                    "A score table gives the points of 1 to {count} distance: [6, 3, 1].",
                    "A score table gives the points of 1 to {count} distances: [6, 3, 1].",
                    contracts.LONGEST_REACH,
                )
            )
        listed = node.holding({"builtin.points": node.holding(node.value)})
        call = read_call(listed, "scorings", plugins)
        name = ScoringName(", ".join(map(str, call.options["points"] or ())))
    else:
        if isinstance(node.value, str):
            node.value = _FRENCH_TABLES.get(node.value.lower(), hyphenated(node.value))
        call = read_call(node, "scorings", plugins)
        (written,) = map(hyphenated, values.mapping(spelt_out(node)))
        given = call.node.plain() if call.options else {}
        options = ", ".join(f"{key}: {value}" for key, value in given.items())
        name = ScoringName(f"{written} ({options})" if options else written)
    name.call = call
    return name


def _read_options(node: Node, offer: Offer, plugins: Plugins, read: Read) -> dict[str, Any]:
    if not offer.options and node.value == "true":  # As in `{miss: true, if: hit}`.
        return {}
    options = {option.name: option for option in offer.options}
    if options and _is_first_option(node, offer.options):
        node.value = {next(iter(options)): node.holding(node.value)}
    given = values.fields(node, options)
    for key, option in options.items():
        if option.required and key not in given:
            example = f"{offer.name}: {{{key}: ...}}"
            raise node.error(
                msg(
                    '"{name}" needs its option "{key}": {example}',
                    name=offer.name,
                    key=key,
                    example=example,
                )
            )
    return {
        options[key].parameter: mistakes.attempt(
            _read_option, value, options[key], offer, plugins, read
        )
        for key, value in given.items()
    }


def _read_option(node: Node, option: Option, offer: Offer, plugins: Plugins, read: Read) -> Any:
    if option.annotation is ScoringName:
        return read_scoring(node, plugins)
    try:
        return read(node, option.annotation)
    except MotcoteError as error:
        inner = map(hyphenated, node.value if isinstance(node.value, dict) else ())
        names = {other.name for other in offer.options}
        stray = next(filter(names.__contains__, inner), None)
        if stray is None or _holds_mapping(option.annotation):
            raise
        example = f"{offer.name}: {{{stray}: ...}}"
        raise node.error(
            msg(
                '"{stray}" is an option of "{name}", not of "{option}": {example}',
                stray=stray,
                name=offer.name,
                option=option.name,
                example=example,
            )
        ) from error


def _is_first_option(node: Node, options: list[Option]) -> bool:
    """`name: value` gives the first option, and so does a mapping that its only option can hold."""
    if isinstance(node.value, dict):
        names = {hyphenated(key) for key in node.value}
        only = len(options) == 1 and options[0].name not in names
        return bool(names) and only and _holds_mapping(options[0].annotation)
    return node.value is not None


def _holds_mapping(kind: Any) -> bool:
    is_mapping = (get_origin(kind) or kind) in (dict, Mapping, ScoringName)
    return is_mapping or any(map(_holds_mapping, get_args(kind)))
