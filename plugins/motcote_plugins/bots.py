"""Bots: a model of how people play, not a search for the best word.

A bot works outwards from the target, and each word comes to its mind with a chance that grows with
the word's frequency and with the timer. It writes the first that does, does not always try the
other side of the target, and may misspell it.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import sqrt
from random import Random

from msgspec import Struct

import motcote
from motcote import BotTurn, Dictionary, Entry


class Level(Struct, frozen=True):
    """A kind of player.

    familiar: the frequency at which a word comes to mind half as often as the commonest do.
    vocabulary: without frequencies, the size of dictionary at which that is so of every word.
    strays: how far from the target it may go for a word.
    recall: the chance that one of the commonest words comes to mind within a minute.
    compares: the chance of trying the other side of the target, once it has a word.
    """

    familiar: float
    vocabulary: int
    strays: int
    recall: float
    compares: float
    misspells: float
    gives_up: float


_CHILD = Level(60, 3_800, 120, recall=0.5, compares=0.2, misspells=0.25, gives_up=0.08)
_ADULT = Level(4.3, 16_000, 40, recall=0.4, compares=0.4, misspells=0.08, gives_up=0.04)
_CLUB = Level(0.42, 40_000, 25, recall=0.48, compares=0.65, misspells=0.03, gives_up=0.01)

_MINUTE = 60
_RAREST = 0.02
_TRIES_AT_A_WORD = 200
_TRIES_AT_A_QUESTION = 5
_SHORT_COLUMN = 12
_WILLING = 0.75
# People seldom misspell a shorter word, and a slip in one often spells a rude word.
_SHORTEST_MISSPELT = 6
_OFTEN_DOUBLED = "cflmnprst"
_VOWELS = "aeiou"
_SOUND_ALIKES = {
    "fr": (
        *(("ph", "f"), ("th", "t"), ("y", "i"), ("qu", "c"), ("ce", "se"), ("tion", "sion")),
        *(("é", "è"), ("è", "é"), ("ê", "è"), ("en", "an"), ("an", "en"), ("au", "o")),
    ),
    "en": (("ph", "f"), ("ie", "ei"), ("ei", "ie"), ("ent", "ant"), ("ible", "able"), ("ea", "ee")),
    "es": (("b", "v"), ("v", "b"), ("ll", "y"), ("ge", "je"), ("ce", "se"), ("z", "s")),
    "de": (("ie", "i"), ("ß", "s"), ("ä", "e"), ("ck", "k"), ("tz", "z"), ("ph", "f")),
}

# The bots of a table all look round the same target.
_neighbours = lru_cache(3)(Dictionary.neighbours)


class Mind:
    """A player of some level, faced with one question.

    It knows the words of the widest dictionary that the table accepts, as people know more words
    than a short list holds.
    """

    def __init__(self, level: Level, turn: BotTurn) -> None:
        self._level = level
        self._turn = turn
        self._familiar, self._unrated = level.familiar, _RAREST
        if not turn.vocabulary.has_frequencies:
            # No word stands out, and the more there are, the less likely each one is.
            self._familiar, self._unrated = len(turn.vocabulary) / level.vocabulary, 1.0

    def answer(self) -> str:
        """A word near the target that this seat has not written already, or a blank."""
        level, turn, random = self._level, self._turn, self._turn.random
        if random.random() < level.gives_up:
            return ""
        # The first seconds bring the most words: it takes four minutes to have two chances.
        recall = 1 - (1 - level.recall) ** sqrt(turn.seconds / _MINUTE)
        if not (target := self._guessed() if turn.target[-1] == "…" else turn.target):
            return ""
        sides = _neighbours(turn.vocabulary, target, level.strays)
        one, other = sides if random.random() < 0.5 else sides[::-1]
        word, passed = self._first_idea(one, recall)
        if not word:
            word, _ = self._first_idea(other, recall)
        elif random.random() < level.compares:
            word = self._first_idea(other[:passed], recall)[0] or word
        if random.random() >= level.misspells:
            return word
        slip = misspelt(word, turn.vocabulary.language, random)
        return slip if turn.may_write(slip) else word

    def reply(self) -> str:
        """It knows kinds of question, not who asks them, so it can play under any rules."""
        turn = self._turn
        question, random, dictionary = turn.question, turn.random, turn.dictionary
        if question.rule is not None:
            return self._reply_to_rule()
        if question.options:
            return random.choice(question.options)
        if question.kind == "number":
            return str(random.randint(1, question.most or max(1, _SHORT_COLUMN - turn.asked)))
        letter = question.letter
        positions = dictionary.starting_with(letter) if letter else range(len(dictionary))
        if not positions or (question.problem and turn.asked > _TRIES_AT_A_QUESTION):
            return ""
        drawn = (dictionary[random.choice(positions)] for _ in range(_TRIES_AT_A_WORD))
        if dictionary.has_definitions:
            drawn = (entry for entry in drawn if entry.definition)
        return self._first_idea(drawn, self._level.recall)[0]

    def _guessed(self) -> str:
        """A hidden target, if its definition brings it to mind."""
        turn = self._turn
        words, shown, letter = turn.dictionary, turn.view.target, turn.target[:-1]
        start = ((shown and shown.definition) or "").partition("…")[0]
        entries = map(words.__getitem__, words.starting_with(letter) if letter else ())
        meant = (entry for entry in entries if (entry.definition or "").startswith(start))
        return self._first_idea(meant, recall=1)[0]

    def _reply_to_rule(self) -> str:
        """It mostly says yes, names whoever is furthest ahead, and stakes more if it plays well."""
        question, random = self._turn.question, self._turn.random
        if question.kind == "word":
            return ""
        if question.kind == "number":
            least, most = question.least, question.most or 0
            return str(
                round(random.triangular(least, most, least + (most - least) * self._level.compares))
            )
        if question.options == ("yes", "no"):
            return "yes" if random.random() < _WILLING else "no"
        if question.topic == "seat" and random.random() < _WILLING:
            scores = self._turn.view.standing.scores
            return max(question.options, key=lambda name: (scores[name], random.random()))
        return random.choice(question.options)

    def _first_idea(self, entries: Iterable[Entry], recall: float) -> tuple[str, int]:
        """The first of `entries` to come to mind, if any does, and how many were passed over."""
        familiar, unrated, turn = self._familiar, self._unrated, self._turn
        # One draw serves for all: the idea comes once the chance of having had none falls below it.
        luck, nothing_yet = turn.random.random(), 1.0
        for passed, entry in enumerate(entries):
            frequency = entry.frequency or unrated
            nothing_yet *= 1.0 - recall * frequency / (frequency + familiar)
            if nothing_yet < luck:
                if entry.word not in turn.written and turn.may_write(entry):
                    return entry.word, passed
                luck, nothing_yet = turn.random.random(), 1.0
        return "", 0


def _bot(name: str, level: Level, about: str) -> Callable[[BotTurn], str]:
    @motcote.named(name)
    @motcote.replies_with(lambda turn: Mind(level, turn).reply())
    def bot(turn: BotTurn) -> str:
        return Mind(level, turn).answer()

    bot.__doc__ = about
    return bot


BOTS: list[Callable[..., object]] = [
    _bot("child", _CHILD, "Knows the commonest words, and often misspells them."),
    _bot("adult", _ADULT, "Knows the words of everyday life."),
    _bot("club", _CLUB, "Knows rare words, and tries both sides of the target."),
]


def misspelt(word: str, language: str, random: Random) -> str:
    """`word` with a sound or a double letter wrong or, failing that, two letters swapped."""
    if len(word) < _SHORTEST_MISSPELT:
        return word
    sounds = _SOUND_ALIKES.get(language.partition("-")[0], ())
    slips = [word.replace(right, wrong, 1) for right, wrong in sounds if right in word]
    for at in range(1, len(word) - 1):
        before, letter, after = word[at - 1], word[at], word[at + 1]
        if letter == after:
            slips.append(word[:at] + word[at + 1 :])
        elif letter in _OFTEN_DOUBLED and before in _VOWELS and after in _VOWELS:
            slips.append(word[:at] + letter + word[at:])
    if slips:
        return random.choice(slips)
    at = random.randrange(1, len(word) - 1)
    return word[:at] + word[at + 1] + word[at] + word[at + 2 :]
