"""Players and teams: their names, and their ranking."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from motcote.engine.state import Seat
from motcote.messages import Text, catalogues, msg, one_line

LONGEST_NAME = 24
_LEVELS = {
    "child": msg("child"),
    "adult": msg("adult"),
    "club": msg("club"),
}
BOT_LEVELS = tuple(_LEVELS)
"""The built-in bots, whose names are translated. `Library.bots` has those of plugins too."""
_BOT_NAME = re.compile(rf"({'|'.join(_LEVELS)})-bot(-[0-9]+)?")
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij", "ø": "o", "ł": "l", "đ": "d"})
# Spaces, full stops, and every apostrophe and hyphen that a keyboard or a word processor gives.
_BETWEEN_WORDS = re.compile(r"[ .'`\u00b4\u02bc\u2018\u2019\u2032\u2010-\u2015\u2212-]+")


class Player(Struct, frozen=True):
    """A person; a team, which may list its `members`; or, with the name of a `bot`, a bot."""

    name: str = ""
    bot: str | None = None
    members: tuple[str, ...] = ()


class PlayerName(str):
    """An option of this type names a player. A table at which no one has the name is told so."""

    @property
    def bare(self) -> str:
        """The same for every way of writing one person's name.

        It has no capitals, accents or ligatures, and a space for a hyphen, apostrophe or full stop.
        """
        return _bare(self)

    def is_of(self, seat: Seat | Player) -> bool:
        """Whether this names `seat` or one of its members, however it is written."""
        return _bare(self) in map(_bare, (seat.name, *seat.members))


class Someone(str):
    """An option of this type is written as a `to` is, and arrives as the name of one seat."""


class CounterName(str):
    """An option of this type names one of the variant's counters."""


class CardName(str):
    """An option of this type names one of the variant's cards or house rules."""


class Word(str):
    """An option of this type is written as letters, or as a word of the game such as `target`."""


class Place(Struct, frozen=True):
    """A line of a ranking. `rank` is 1 for the first."""

    rank: int
    player: str
    score: int


def ranking(scores: Mapping[str, int], winners: Collection[str] = ()) -> list[Place]:
    """The `winners` first, whatever their scores, then by score. Ties share a rank."""
    merit = {name: (name in winners, score) for name, score in scores.items()}
    return [
        Place(1 + sum(other > merit[name] for other in merit.values()), name, scores[name])
        for name in sorted(merit, key=merit.__getitem__, reverse=True)
    ]


def shown_level(level: str) -> Text:
    """A bot's level, as players read it."""
    return _LEVELS.get(level) or Text(level)


def shown_name(name: str) -> Text:
    """A seat's name, as players read it. Only a name such as `adult-bot-2` is translated."""
    if bot := _BOT_NAME.fullmatch(name):
        return msg("{level}-bot", level=_LEVELS[bot[1]]) + Text(bot[2] or "")
    return Text(name)


def spellings(name: str) -> set[str]:
    """`name` in every language, without capitals. No two seats may share one of these."""
    shown = shown_name(name)
    return {name.casefold(), *(shown.in_language(code).casefold() for code in catalogues())}


def in_teams(players: Sequence[Player], teams: Sequence[Player]) -> list[Player]:
    """Each person joins the team that lists them or else the smallest. Bots play for themselves."""
    members = {team.name: list(team.members) for team in teams}
    for player in players:
        if not player.bot and not any(map(PlayerName(player.name).is_of, teams)):
            min(members.values(), key=len).append(tidy(player.name))
    formed = [Player(name, members=tuple(names)) for name, names in members.items()]
    return [*formed, *(player for player in players if player.bot)]


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", one_line(name))


def _bare(name: str) -> str:
    letters = unicodedata.normalize("NFD", one_line(name).casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    # Words stay apart, since "Paul A." is not "Paula".
    return _BETWEEN_WORDS.sub(" ", plain.translate(_PLAIN_LETTERS)).strip() or plain
