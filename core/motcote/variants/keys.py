"""The keys of a variant: what each one holds, and how a later file changes it.

Reading, merging, the schema and `variant show` all work from the tables here.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, get_args

from msgspec import Struct

from motcote.compiler.recipe import Offensive
from motcote.config import values
from motcote.config.mistakes import attempt, note
from motcote.config.values import Between, Seconds
from motcote.config.yaml_tree import Node, repeated
from motcote.engine.events import CardKind, Moment, Secrecy
from motcote.engine.rules import LARGEST, Group
from motcote.hooks.calls import spelt_out
from motcote.hooks.hooks import Hook
from motcote.lexicon.alphabet import Alphabet
from motcote.messages import Text, did_you_mean, msg

MOST_PLAYERS = 60

Points = tuple[Annotated[int, Between(0, 100)], ...]
_Copies = Annotated[int, Between(0, 100)]
_Seats = Annotated[int, Between(1, MOST_PLAYERS)]
_Off = Literal[False]
_Count = Annotated[int, Between(-LARGEST, LARGEST)]
_DOINGS = {"when", "if", "do", "to", "for", "ask", "optional", "lasts"}


class Key(Struct, frozen=True):
    """A key at the top of a variant.

    shape: what it may hold. That is a type that `values.read` knows, a dict of keys with their
        shapes, a tuple of shapes to choose from, a `ByName`, or the name of a form that the
        schema describes.
    about: its help in an editor.
    merge: its value after a later file, from the old value and the new. By default, the new.
    hook: where its function comes from, if it names a plugin's.
    """

    shape: Any
    about: Text
    merge: Callable[[Node | None, Node], Node] = lambda _, new: new
    hook: Hook | None = None


class ByName(Struct, frozen=True):
    """The shape of a mapping whose keys the user chooses."""

    member: Any


def merge(layers: Iterable[dict[str, Node]]) -> dict[str, Node]:
    """Apply each file's keys in turn."""
    merged: dict[str, Node] = {}
    for layer in layers:
        for key, node in layer.items():
            old = merged.get(key)
            merged[key] = attempt(KEYS[key].merge, old, node) or old or node.holding(None)
    for key, node in merged.items():
        if KEYS[key].merge is _merge_named:
            members = values.mapping(node).items()
            node.value = {name: member for name, member in members if not values.is_false(member)}
    return merged


def _merge_timer(old: Node | None, new: Node) -> Node:
    """`30s` is short for `fixed: {seconds: 30s}`."""
    if isinstance(new.value, str) and not new.value[:1].isalpha():
        new = new.holding({"fixed": new.holding({"seconds": new})})
    return _merge_call(old, new)


def _merge_call(old: Node | None, new: Node) -> Node:
    """Options merge, unless another function is named."""
    new = spelt_out(new)
    if old and isinstance(old.value, dict) and isinstance(new.value, dict):
        return _overlay(old, new) if old.value.keys() == new.value.keys() else new
    return new


def _merge_named(old: Node | None, new: Node) -> Node:
    """Names match whatever their case and accents, so `detour: false` removes Détour."""
    fold = Alphabet().fold
    members = dict(values.mapping(old)) if old else {}
    if isinstance(new.value, list) and new.value:
        raise new.error(
            msg('This is not a list: drop the "-", and give each one a name, as in "my-rule:".')
        )
    if values.is_false(new):
        return new.holding(dict.fromkeys(members, new))
    names = {fold(name) or name: name for name in members}
    lines: dict[str, int] = {}
    for written, node in values.mapping(new).items() if new.value else ():
        name = names.setdefault(fold(written) or written, written)
        if name in lines:
            note(node.error(repeated(written, lines[name])))
        lines[name] = node.line
        if values.is_false(node) and name not in members:
            absent = msg('There is no "{name}" to remove.', name=name)
            note(node.error(absent + did_you_mean(name, members)))
        members[name] = _merge_member(members.get(name), node)
    return new.holding(members)


def _merge_member(old: Node | None, new: Node) -> Node:
    if isinstance(new.value, str) and new.value.isdecimal():
        new = new.holding({"copies": new.holding(new.value)})
    if not old or not isinstance(old.value, dict) or not isinstance(new.value, dict):
        return new
    # `do` and `if` are lists even when written as one item, and the old text told of the old rule.
    is_outdated = new.value.keys() & _DOINGS and old.value.keys() & {"do", "ask"}
    kept = old.value.keys() - ({"text"} if is_outdated or "do" in new.value else set())
    return new.holding({key: node for key, node in old.value.items() if key in kept} | new.value)


def _merge_counters(old: Node | None, new: Node) -> Node:
    """`lives: 3` is short for `lives: {start: 3}`."""
    counters = {
        name: node.holding({"start": node}) if isinstance(node.value, str) else node
        for name, node in values.mapping(new).items()
    }
    return _overlay(old, new.holding(counters))


def is_none(node: Node) -> bool:
    return values.is_false(node) or node.value == "none"


def _merge_board(old: Node | None, new: Node) -> Node:
    """Only squares bring a board back: a variant may change the arrows of one that is not there."""
    if old and is_none(old) and isinstance(new.value, dict) and "squares" not in new.value:
        return old
    return _overlay(old, new)


def _overlay(old: Node | None, new: Node) -> Node:
    """Mappings merge by key. Anything else replaces the old value."""
    if old is None or not isinstance(old.value, dict) or not isinstance(new.value, dict | None):
        return new
    merged = dict(old.value)
    for key, node in values.mapping(new).items():
        key = key.replace("_", "-") if key.replace("_", "-") in merged else key
        merged[key] = _overlay(merged.get(key), node)
    return new.holding(merged)


BOARD_KEYS = dict.fromkeys(("squares", "vowels", "shortcuts", "detours"), list[str])
PLAYERS_KEYS = {"min": _Seats, "max": _Seats}
COUNTER_KEYS = {
    **dict.fromkeys(("start", "min", "max"), _Count),
    "title": Text,
    "shared": bool,
    "harmful": bool,
    "hidden": bool,
}
ASK_KEYS = {
    "text": Text,
    "title": Text,
    "options": ("names", ByName(Text)),
    "min": "amount",
    "max": "amount",
    "seat": "seats",
    "spell": Literal["word", "letter"],
    "who": "seats",
    "secret": Secrecy,
    "keep": bool,
    "default": str,
    "time": Seconds,
}
INSTEAD_KEYS = {
    "if": "conditions",
    "ask": ByName(ASK_KEYS),
    "do": "effects",
    "to": "seats",
    "text": Text,
}
RULE_KEYS = {
    "when": Literal[
        "start",
        "opened",
        "announced",
        "answered",
        "judged",
        "scored",
        "landed",
        "moved",
        "ended",
        "attacked",
        "harmed",
    ],
    "for": "seats",
    "optional": bool,
    "stack": bool,
    **INSTEAD_KEYS,
    "title": Text,
    "times": Annotated[int, Between(1, 1000)],
    "once": bool,
}
CARD_KEYS = {
    "when": Moment,
    "for": "seats",
    "optional": bool,
    **INSTEAD_KEYS,
    "title": Text,
    "kind": CardKind,
    "copies": _Copies,
    "lasts": Annotated[int, Between(1, 1000)],
    "off-start": bool,
    "instead": INSTEAD_KEYS,
}
GROUPS: tuple[str, ...] = get_args(Group)
# The keys that hold other conditions. Most put them to other seats.
WRAPPERS = ("not", "any", "all", "another", "anyone", "no-one", *GROUPS[1:])
BOUNDS = {"exactly": "=", "min": ">=", "max": "<="}

KEYS = {
    "name": Key(Text, msg("What the table calls it.")),
    "description": Key(Text, msg("One line about it.")),
    "extends": Key("variants", msg("The variants that it starts from.")),
    "plugins": Key(
        list[str],
        msg("Where its plugins come from."),
    ),
    "dictionary": Key(
        "dictionary",
        msg("A name, a recipe or a file of words."),
    ),
    "targets": Key(
        ("dictionary", _Off),
        msg("A list to draw the targets from."),
    ),
    "language": Key("language", msg("The language of a file of words.")),
    "accept": Key(
        ("dictionary", _Off),
        msg("A wider dictionary of valid answers."),
    ),
    "allowed": Key(
        list[str],
        msg("Other words that are valid answers."),
    ),
    "offensive": Key(Offensive, msg("Whether offensive words are valid.")),
    "accents": Key(
        Literal["lenient", "strict"],
        msg("Whether accents may be left out."),
    ),
    "spellings": Key(
        Literal["all", "first"],
        msg("Whether second spellings count."),
    ),
    "players": Key((_Seats, PLAYERS_KEYS), msg("How many seats."), _overlay),
    "teams": Key(
        (_Seats, "names", ByName(list[str]), _Off),
        msg("How many teams, or their names."),
    ),
    "announcer": Key(
        Literal["rotating", "none"],
        msg("With none, everyone answers."),
    ),
    "target": Key(
        "targets",
        msg("How the target is found."),
        _merge_call,
        "targets",
    ),
    "timer": Key(
        ("timers", "seconds"),
        msg("The time to answer, such as 30s."),
        _merge_timer,
        "timers",
    ),
    "scoring": Key(
        ("scorings", Points),
        msg("A way of scoring, or the points of each distance."),
    ),
    "miss": Key(
        Annotated[int, Between(-10, 0)],
        msg("What a miss scores."),
    ),
    "ending": Key("endings", msg("When the game is over."), _merge_call, "endings"),
    "round-limit": Key(
        Annotated[int, Between(1, 10_000)],
        msg("The last round, come what may."),
    ),
    "board": Key(
        (BOARD_KEYS, Literal["none"], _Off),
        msg("The squares and the arrows, or none."),
        _merge_board,
    ),
    "counters": Key(
        ByName((COUNTER_KEYS, _Count)),
        msg("Numbers that rules keep, by name."),
        _merge_counters,
    ),
    "deck": Key(
        (ByName((CARD_KEYS, _Copies)), _Off),
        msg("Cards by name. false removes one."),
        _merge_named,
    ),
    "rules": Key(
        (ByName(RULE_KEYS), _Off),
        msg("House rules by name."),
        _merge_named,
    ),
    "observers": Key(
        ("observers", _Off),
        msg("Plugins that follow the game."),
    ),
}
