"""What each kind of plugin function must return. Anything else is a `ContractError`."""

import re
from collections.abc import (
    AsyncGenerator,
    Awaitable,
    Callable,
    Coroutine,
    Generator,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from typing import Any, TypeVar

import msgspec

from motcote.config.values import LONGEST_TIME
from motcote.engine.actions import (
    Action,
    EndGame,
    Move,
    PassCard,
    PassPoints,
    PassSquares,
    SetDistance,
    SetGain,
    SetPoints,
    SetTerms,
    Swap,
)
from motcote.engine.events import Question
from motcote.engine.game import Game, Standing, Turn
from motcote.engine.pick import Pick
from motcote.engine.questions import fits
from motcote.hooks.failures import ContractError, shown
from motcote.lexicon.collation import MOST_LETTERS
from motcote.lexicon.entry import Entry
from motcote.lexicon.order import FUNCTIONS, Order
from motcote.lexicon.score_table import Guess
from motcote.messages import Text, msg

S = TypeVar("S", bound=msgspec.Struct)

MOST_ANSWERS = 5
LONGEST_REACH = 50
MOST_POINTS = 100
LARGEST_CHANGE = 1_000_000

# As when a definition is given in second place, without its name.
_SENTENCE = re.compile(r" \S+ \S+ | \w{3,}\.$")


def entries(result: object) -> Iterator[object]:
    """What a source or a filter returns."""
    if isinstance(result, str | bytes | Mapping) or not isinstance(result, Iterable):
        raise _wrong_result(result, msg("entries: yield each one"))
    return iter(result)


def entry(item: object) -> Entry:
    """One of those entries. A bare word is accepted, and so is a word in place of a tuple."""
    if isinstance(item, str):
        return Entry(item)
    if not isinstance(item, Entry):
        raise _wrong_result(item, msg("a motcote.Entry"))
    for field in ("word", "form_of", "definition"):
        value = getattr(item, field)
        if not isinstance(value, str) and (value is not None or field == "word"):
            raise _wrong_field(item, field, msg("text"))
    for field in ("pos", "forms", "spellings", "labels"):
        if not (words := getattr(item, field)) or isinstance(words, str):
            continue
        if not isinstance(words, tuple | list | set | frozenset) or not all(
            isinstance(word, str) for word in words
        ):
            raise _wrong_field(item, field, msg("a tuple of words"))
    if isinstance(item.pos, str) and _SENTENCE.search(item.pos):
        raise _wrong_field(
            item,
            "pos",
            msg('"noun" or the like (use definition=…)'),
        )
    frequency = item.frequency or 0
    if not (isinstance(frequency, int | float) and 0 <= frequency < float("inf")):
        raise _wrong_field(item, "frequency", msg("a number from 0"))
    return item


def order(result: object) -> Order:
    if not isinstance(result, Order):
        raise _wrong_result(result, msg("a motcote.Order"))
    for field in FUNCTIONS:
        if not callable(getattr(result, field) or str):
            raise _wrong_field(result, field, msg("a function"))
    letters = result.alphabet
    if not isinstance(letters, str | tuple | list) or (letters and not _is_alphabet(letters)):
        wanted = msg("up to {most} small letters in order, each once", most=MOST_LETTERS)
        raise _wrong_field(result, "alphabet", wanted)
    return msgspec.structs.replace(result, alphabet=tuple(letters))


def order_text(result: object, field: str) -> str:
    """What the function that is an `Order`'s `field` returns."""
    if not isinstance(result, str) or (field == "letter" and len(result) != 1):
        wanted = msg("one letter") if field == "letter" else msg("text")
        raise _wrong_result(result, wanted)
    return result


def _is_alphabet(letters: Sequence[object]) -> bool:
    small = [c for c in letters if isinstance(c, str) and c.isalpha() and c == c.lower()]
    return len(set(small)) == len(letters) <= MOST_LETTERS and len(small[0]) == 1


def target(result: object, pick: Pick) -> Entry | None:
    if result is None or result is pick.unlisted:
        return None if result is None else pick.unlisted
    word = result.word if isinstance(result, Entry) else result
    position = pick.dictionary.position(word) if isinstance(word, str) else None
    if position is None:
        raise _wrong_result(word, msg("an entry of pick.dictionary"))
    if isinstance(note := getattr(pick, "note", None), str):
        pick.note = Text(note)
    elif not isinstance(note, Text | None):
        raise _wrong_field(pick, "note", msg("text"))
    own = pick.dictionary[position]
    return _as_saved(result) if isinstance(result, Entry) and result != own else own


def question(asked: Question, pick: Pick | Turn) -> Question:
    """What a target method or an effect asks."""
    if asked.player not in [seat.name for seat in pick.game.seats]:
        raise ContractError(
            msg(
                "it asks {player}, which is not a seat's name. Ask pick.player.",
                player=shown(asked.player),
            ),
        )
    if asked.kind == "choice" and not asked.options:
        raise ContractError(msg("it asks for a choice among nothing."))
    if asked.kind == "number" and isinstance(asked.most, int) and asked.most < asked.least:
        raise _wrong_field(
            asked,
            "most",
            msg("a number from {least}", least=asked.least),
        )
    asked = _as_saved(asked)
    if asked.rule is not None:
        _within(asked, "seconds", 1, LONGEST_TIME)
        if asked.default is None or not fits(asked.default, asked):
            raise _wrong_field(
                asked,
                "default",
                msg("one of the replies allowed"),
            )
    return asked


def timer(result: object, _: Game) -> int:
    if result is True or not isinstance(result, int | float) or not 1 <= result <= LONGEST_TIME:
        raise _wrong_result(
            result,
            msg("a number of seconds from 1 to {most}", most=LONGEST_TIME),
        )
    return round(result)


def score_table(result: object, _: None) -> tuple[int, ...]:
    points = tuple(result) if isinstance(result, Sequence) else ()
    if not 1 <= len(points) <= LONGEST_REACH or not all(map(_is_points, points)):
        wanted = msg("the points of 1 to {most} distances, such as [6, 3, 1]", most=LONGEST_REACH)
        raise _wrong_result(result, wanted)
    return points


def worth(result: Any, _: Guess) -> int | None:
    if result is not None and not _is_points(result):
        wanted = msg("a whole number from −{most} to {most}, or None for a miss", most=MOST_POINTS)
        raise _wrong_result(result, wanted)
    return None if result is None else int(result)


def known_scorings(actions: list[Action], find: Callable[[str], object]) -> list[Action]:
    """An effect's actions, if each scoring that they name can be found."""
    for action in actions:
        if isinstance(action, SetTerms) and action.scoring is not None and not find(action.scoring):
            wanted = msg("beginner or expert, or the name of a plugin's scoring")
            raise _wrong_field(action, "scoring", wanted)
    return actions


def ending(result: object, game: Game) -> Standing:
    if not isinstance(result, Standing):
        raise _wrong_result(result, msg("a motcote.Standing"))
    standing, names = _as_saved(result), {seat.name for seat in game.seats}
    if standing.scores.keys() != names:
        raise _wrong_field(result, "scores", msg("a number for each seat's name"))
    if not names.issuperset(standing.winners or ()):
        raise _wrong_field(result, "winners", msg("names of seats"))
    return standing


def effect(result: object, turn: Turn) -> list[Action]:
    if result is None:
        return []
    if isinstance(result, str) or not isinstance(result, Iterable):
        return [_action(result, turn)]
    return [_action(action, turn) for action in result]


def condition(result: object, _: Turn) -> bool:
    if type(result) is bool:
        return result
    # These are true whatever their author meant.
    if result and (callable(result) or isinstance(result, str | Iterator | Awaitable | Action)):
        raise _wrong_result(result, msg("True or False"))
    return bool(result)


def bot(result: object) -> str | None:
    if result is None or isinstance(result, str):
        return result
    if isinstance(result, Entry):
        return result.word
    if type(result) is not int:
        wanted = msg("a word, a number or None")
        raise _wrong_result(result, wanted)
    return str(result)


def observer(result: object) -> None:
    """Whatever it returns is dropped, but with these its body has not even run."""
    if isinstance(result, Generator | Coroutine | AsyncGenerator):
        if isinstance(result, Coroutine):
            result.close()
        raise ContractError(msg("an observer is a plain function, with no yield and no async."))


def _action(given: object, turn: Turn) -> Action:
    if not isinstance(given, Action):
        raise _wrong_result(given, msg("an action such as motcote.Move(2)"))
    action = _as_saved(given)
    seats = {seat.name for seat in turn.game.seats}
    match action:
        case PassCard(to=name) | PassPoints(to=name) | PassSquares(to=name) if (
            name is not None and name not in seats
        ):
            raise _wrong_field(action, "to", msg("the name of a seat"))
        case EndGame(winners) if not seats.issuperset(winners or ()):
            raise _wrong_field(action, "winners", msg("names of seats"))
        case Move(player=name) if name and name not in seats:
            raise _wrong_field(action, "player", msg("the name of a seat"))
        case Swap(name) if name not in seats:
            raise _wrong_field(action, "player", msg("the name of a seat"))
        case Move() | SetGain():
            _within(action, "squares", -LARGEST_CHANGE, LARGEST_CHANGE)
        case SetPoints():
            _within(action, "points", -LARGEST_CHANGE, LARGEST_CHANGE)
        case PassPoints():
            _within(action, "points", 0, LARGEST_CHANGE)
        case PassSquares():
            _within(action, "squares", 0, LARGEST_CHANGE)
        case SetDistance():
            _within(action, "distance", 0, LARGEST_CHANGE)
        case SetTerms():
            _within(action, "seconds", 1, LONGEST_TIME)
            _within(action, "answers", 0, MOST_ANSWERS)
    return action


def _is_points(value: object) -> bool:
    return type(value) is int and abs(value) <= MOST_POINTS


def _as_saved(value: S) -> S:
    """Through JSON, so that a game in play holds just what its save would give back."""
    try:
        return msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    except (TypeError, ValueError, OverflowError, msgspec.MsgspecError) as error:
        kind, detail = type(value).__name__, str(error).replace("`", "").replace("- at $.", "in ")
        raise ContractError(
            msg("its {kind} holds a value of the wrong type ({detail}).", kind=kind, detail=detail),
        ) from error


def _within(action: Action | Question, field: str, least: int, most: int) -> None:
    value = getattr(action, field)
    if value is not None and not least <= value <= most:
        raise _wrong_field(
            action,
            field,
            msg("from {least} to {most}", least=least, most=most),
        )


def _wrong_result(value: object, wanted: Text) -> ContractError:
    return ContractError(
        msg("it gave {value} instead of {wanted}.", value=shown(value), wanted=wanted)
    )


def _wrong_field(owner: Any, field: str, wanted: Text) -> ContractError:
    name, value = f"{type(owner).__name__}.{field}", shown(getattr(owner, field))
    return ContractError(
        msg("{name} must be {wanted}, not {value}.", name=name, wanted=wanted, value=value)
    )
