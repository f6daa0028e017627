"""The JSON Schema of a variant, with the installed plugins, for completion in editors."""

from collections import abc
from enum import EnumType
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from motcote.config.language import translate
from motcote.config.values import Between, Minutes, Seconds, enum_words
from motcote.engine.players import CardName, CounterName, PlayerName, Word
from motcote.hooks.calls import ScoringName
from motcote.hooks.hooks import Hook
from motcote.hooks.registry import Plugins
from motcote.messages import MotcoteError, Text, msg
from motcote.variants.keys import BOUNDS, GROUPS, KEYS, WRAPPERS, ByName

Schema = dict[str, Any]

_WORDS: Schema = {"type": ["string", "number"]}
_REMOVED: Schema = {"const": False}
_SCALARS: dict[Any, Schema] = {
    **dict.fromkeys((str, Path, PlayerName, CardName, CounterName, Word, Seconds, Minutes), _WORDS),
    ScoringName: {"type": ["string", "array", "object"]},
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
}


def variant_schema(plugins: Plugins, variant_names: list[str], dictionaries: list[str]) -> Schema:
    conditions = _one_or_more(_ref("condition"))
    seats = _one_or_more(_any({"enum": [*GROUPS, "random"]}, _ref("condition")))
    # The shapes that `keys` gives by name.
    forms: dict[str, Schema] = {
        "variants": _one_or_more(_any({"enum": variant_names}, _WORDS)),
        "dictionary": _any({"enum": dictionaries}, _WORDS),
        "language": {"type": ["string", "boolean"]},  # Editors take Norwegian's "no" for false.
        "names": {"type": "array", "items": _WORDS},
        "seconds": {"type": ["integer", "string"], "pattern": r"^\d"},
        "scorings": _call(plugins, "scorings"),
        "conditions": conditions,
        "observers": _one_or_more(_call(plugins, "observers")),
        "seats": seats,
        "amount": _WORDS,
        "effects": _one_or_more(_call(plugins, "effects", {"to": seats, "if": conditions})),
        **{str(key.hook): _call(plugins, key.hook) for key in KEYS.values() if key.hook},
    }
    properties = {
        name: _of_shape(key.shape, forms) | {"description": translate(key.about)}
        for name, key in KEYS.items()
    }
    # Any other key or word may be one of the variant's own names, or a comparison.
    on_a_name = _any(_object(dict.fromkeys(BOUNDS, _WORDS)), _one_or_more(_WORDS), conditions)
    named = {
        "type": "object",
        "properties": dict.fromkeys(WRAPPERS, conditions),
        "propertyNames": {"not": {"enum": [each.name for each in plugins.offers("conditions")]}},
        "additionalProperties": _any(on_a_name, _SCALARS[bool]),
        "maxProperties": 1,
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": translate(msg("A motcote variant")),
        **_object(properties),
        "definitions": {
            "question": _call(plugins, "conditions"),
            "condition": _any(
                _ref("question"),
                named,
                {"type": "string"},
                {"type": "array", "items": _ref("condition")},
            ),
        },
    }


def _of_shape(shape: Any, forms: dict[str, Schema]) -> Schema:
    """The schema of a `Key.shape`."""
    match shape:
        case str():
            return forms[shape]
        case tuple():
            return _any(*(_of_shape(choice, forms) for choice in shape))
        case dict():
            return _object({key: _of_shape(value, forms) for key, value in shape.items()})
        case ByName(member):
            members = _any(_of_shape(member, forms), _REMOVED, _SCALARS[NoneType])
            return {"type": "object", "additionalProperties": members}
    return _REMOVED if shape == Literal[False] else _of(shape)


def _call(plugins: Plugins, hook: Hook, beside: dict[str, Schema] | None = None) -> Schema:
    """`name`, `name: value` or `name: {option: value}`."""
    bare, with_options = [], {}
    for offer in plugins.offers(hook):
        try:
            options = {
                option.name: _of_option(option.annotation, hook)
                | {"description": translate(option.help)}
                for option in offer.options
            }
        except MotcoteError:
            continue  # `plugin list` tells of it.
        about = {"description": offer.summary}
        forms = _any(_object(options), *list(options.values())[:1], _SCALARS[NoneType])
        for name in (offer.name, *[f"{offer.plugin}.{offer.name}"] * (not offer.builtin)):
            with_options[name] = forms | about
            bare.append({"const": name} | about)
    most = {"maxProperties": 1 + len(beside or ())}
    return _any(*bare, _object(with_options | (beside or {})) | most)


def _of_option(kind: Any, hook: Hook) -> Schema:
    """In a rule, an amount can stand for any whole number."""

    def widened(schema: Any) -> Any:
        if isinstance(schema, list):
            return [*map(widened, schema)]
        if not isinstance(schema, dict):
            return schema
        if schema.get("type") == "integer":
            return schema | {"type": ["integer", "string"]}
        return {key: widened(value) for key, value in schema.items()}

    schema: Schema = widened(_of(kind)) if hook in ("conditions", "effects") else _of(kind)
    return schema


def _of(kind: Any) -> Schema:
    """The schema of what `values.read` takes for `kind`."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        bounds = [note for note in arguments[1:] if isinstance(note, Between)]
        limits = {"minimum": bounds[0].least, "maximum": bounds[0].most} if bounds else {}
        return _of(arguments[0]) | limits
    if origin in (Union, UnionType):
        return _any(*map(_of, arguments))
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin in (list, tuple, set, frozenset, abc.Sequence):
        return _one_or_more(_of(arguments[0]) if arguments else {})
    if origin in (dict, abc.Mapping):
        return {"type": "object", "additionalProperties": _of(arguments[1]) if arguments else {}}
    if isinstance(kind, EnumType):
        return {"enum": list(enum_words(kind))}
    if kind is Text:
        return _any(_WORDS, _object({"en": _WORDS, "fr": _WORDS}))
    return _SCALARS.get(kind, {})


def _object(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _one_or_more(item: Schema) -> Schema:
    return _any({"type": "array", "items": item}, item)


def _any(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
