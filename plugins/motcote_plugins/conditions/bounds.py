"""The options `exactly`, `min` and `max`, and the wording that conditions share."""

from collections.abc import Callable, Iterable
from typing import Annotated

from motcote import Text, joined, msg, number

Exactly = Annotated[int | None, msg("This number.")]
Min = Annotated[int | None, msg("This number or more.")]
Max = Annotated[int | None, msg("This number or less.")]


def within(value: int, exactly: int | None, least: int | None, most: int | None) -> bool:
    return (
        exactly in (None, value)
        and (least is None or value >= least)
        and (most is None or value <= most)
    )


def in_words(exactly: int | None, least: int | None, most: int | None) -> Text:
    if exactly is not None:
        return number(exactly)
    if least is not None and most is not None:
        return msg("{least} to {most}", least=number(least), most=number(most))
    if most is not None:
        return msg("{most} or less", most=number(most))
    if least is not None:
        return msg("{least} or more", least=number(least))
    return msg("any number")


def bounded(text: Text) -> Callable[..., Text]:
    """A sentence for `says`, in which `{bounds}` stands for the bounds."""

    def sentence(*, exactly: Exactly, min: Min, max: Max) -> Text:
        return text.format(bounds=in_words(exactly, min, max))

    return sentence


def either(choices: Iterable[Text | str]) -> Text:
    """As "a, b or c"."""
    return _listed([*choices], msg(" or "))


def all_of(parts: Iterable[Text | str]) -> Text:
    """As "a, b and c"."""
    return _listed([*parts], msg(" and "))


def quoted(names: Iterable[str]) -> Text:
    """As `either`, with each in quotation marks."""
    return either(msg("“{name}”", name=name) for name in names)


def _listed(parts: list[Text | str], link: Text) -> Text:
    return joined([joined(parts[:-1]), parts[-1]] if len(parts) > 1 else parts, link)
