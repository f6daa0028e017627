"""Judging an answer: which word it stands for, whether that is valid, and what it is worth."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from operator import ne
from typing import Literal

from msgspec import Struct, structs

from motcote.lexicon.alphabet import Alphabet, lower_case
from motcote.lexicon.dictionary import Dictionary
from motcote.lexicon.entry import HIDDEN, UNFIT, Entry
from motcote.lexicon.score_table import Scoring, Side
from motcote.lexicon.suggestions import nearest_spelling

Verdict = Literal["scored", "too_far", "unknown", "target", "blank"]
Reason = Literal[
    "not_listed",
    "accent",
    "separator",
    "second_spelling",
    "banned",
    "table",
    "conjugation",
    "proper_noun",
    "offensive",
    "scoring",
]

_WORD = re.compile(r"\w+")
_COMPOUND = re.compile(r"\b(?=(\w++(?:[-']\w++)+))")
_SLIPS = ("not_listed", "accent", "separator")
_RECENT_WORDS = 32_768
_STRETCH = 32
_MOST_READ_AHEAD = 100_000
_HEAD = 4
# A shorter word that sounds like an offensive one is as often an innocent slip.
_SHORTEST_DISGUISED = 5


class Judgement(Struct, frozen=True, gc=False):
    """The ruling on one answer.

    answer: as it was typed, or dots for a word that is refused as `offensive`.
    side: where the headword lies from the target.
    listed: False for an accepted word that takes no position of its own.
    reason, suggestion: why an `unknown` answer was refused, and the word that was likely meant: the
        infinitive, for a `conjugation`. A word in reach that the `scoring` counts as a miss is
        `too_far` with that reason. With a distance, `table` means that the table has set it.
    """

    answer: str
    headword: str | None
    distance: int | None
    points: int
    verdict: Verdict
    side: Literal["before", "after"] | None = None
    listed: bool = True
    reason: Reason | None = None
    suggestion: str | None = None


class Reading(Struct, frozen=True, gc=False):
    """One way to write an entry. `position` is None for a word that takes no place."""

    entry: Entry
    position: int | None
    written: str
    spelling: str
    is_form: bool = False


class Bans:
    """Banning a headword bans its spellings and its forms. Banning a form bans it alone."""

    def __init__(self, entries: Iterable[Entry], alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._identities: set[str] = set()
        self._readings: dict[str, list[Reading]] = {}
        for entry in entries:
            headwords = (entry.word, *entry.spellings)
            self._identities.update(map(alphabet.identity, headwords))
            for word in (*headwords, *entry.forms):
                reading = Reading(entry, None, word, alphabet.spelling(word), word not in headwords)
                self._readings.setdefault(alphabet.fold(word), []).append(reading)

    def readings(self, word: str) -> list[Reading]:
        """Every banned headword, spelling and form with the bare letters of `word`."""
        return self._readings.get(self._alphabet.fold(word), []) if self._readings else []

    def cover(self, entry: Entry, *forms: str) -> bool:
        """Whether `entry` is banned, or else one of these `forms` of it."""
        if not self._identities:
            return False
        words = (entry.word, *entry.spellings, *forms)
        return not self._identities.isdisjoint(map(self._alphabet.identity, words))


class Judge:
    """Rules on answers, by one dictionary and one table's way with spelling."""

    def __init__(
        self,
        dictionary: Dictionary,
        *,
        accept: Dictionary | None = None,
        strict_accents: bool = False,
        first_spelling_only: bool = False,
        allowed: Collection[str] = (),
        banned: Collection[Entry] = (),
        excludes_offensive: bool = False,
    ) -> None:
        self.dictionary = dictionary
        self.widest = accept if accept and len(accept) > len(dictionary) else dictionary
        """The larger of the dictionaries whose words are valid answers."""
        self.suggests = True
        """Whether to seek a refused word's nearest spelling, which costs more than a round."""
        self.is_brief = False
        """Whether to do without a refusal's reason and a reveal's column, as a simulation can."""
        self._accept = accept
        self._refusals = [each.internals.refusals for each in (dictionary, accept) if each]
        self._excludes_offensive = excludes_offensive
        self._strict_accents = strict_accents
        self._first_spelling_only = first_spelling_only
        self._alphabet = dictionary.internals.alphabet
        self._bans = Bans(banned, self._alphabet)
        self._allowed: dict[str, list[str]] = {}
        for word in allowed:
            self._allowed.setdefault(self._alphabet.fold(word), []).append(word)
        self.names_an_answer = lru_cache(_RECENT_WORDS)(self._names_an_answer)
        """`(target, text, reach)`: whether a word of `text` would score against `target`."""
        self._stretch = lru_cache(_RECENT_WORDS)(self._read_stretch)
        self._places = lru_cache(_RECENT_WORDS)(self._find_places)
        # An accepted word is in no stretch, and only in the usual orders does its initial place it.
        told = int(self._alphabet.files_by_first_letter) if accept else _HEAD
        told = 0 if self._alphabet.order.spelling else told
        self._head = lru_cache(_RECENT_WORDS)(lambda word: self._alphabet.fold(word)[:told])

    def spelling(self, word: str) -> str:
        """A value that two answers share if they are the same word, however it was typed."""
        return self._alphabet.spelling(word)

    def forget(self, word: str) -> None:
        """Stop accepting a word that was kept for later games."""
        kept = self._allowed.get(self._alphabet.fold(word), [])
        kept[:] = [other for other in kept if other != word]

    def read_ahead(self) -> None:
        """For many games. Read as they go, entries lie scattered in memory, which slows all."""
        for number in range(min(len(self.dictionary), _MOST_READ_AHEAD) // _STRETCH):
            self._stretch(number)

    def may_offer(self, entry: Entry) -> bool:
        """Whether a bot may put this word before the table."""
        return UNFIT.isdisjoint(entry.labels) and not self._bans.cover(entry)

    def hides(self, text: str) -> bool:
        """Whether `text` is or holds an excluded offensive word, conjugated or misspelt."""
        if not self._excludes_offensive:
            return False
        for word in {text, *_WORD.findall(text)}:
            exact, unaccented = self._match(word, _readings_of(word, self.dictionary, self._accept))
            for refusals in () if exact else self._refusals:
                alike = refusals.offensive(word, loosely=len(word) >= _SHORTEST_DISGUISED)
                if self.spelling(word) in map(self.spelling, alike):
                    return True
                verbs = [verb for verb, _ in refusals.conjugations(word)]
                is_rude = all(map(refusals.offensive, verbs)) if verbs else bool(alike)
                if is_rude and not unaccented:
                    return True
        return False

    def is_target(self, target: str, entry: Entry) -> bool:
        """Whether `entry` is the headword of which a listed `target` is only a form."""
        return self.dictionary.position(target) is None and self.spelling(target) in map(
            self.spelling, entry.forms
        )

    def _names_an_answer(self, target: str, text: str, reach: int) -> bool:
        home = self._place(target, self.dictionary.position(target))
        first, last = max(0, home // 2 - reach) // _STRETCH, (home // 2 + reach) // _STRETCH
        heads, phrases = self._stretch(first)
        for number in range(first + 1, last + 1):
            more = self._stretch(number)
            heads, phrases = heads + more[0], phrases + more[1]
        # Looking a word up is slow, and most texts have none that starts as those in range do.
        heads = [*filter(self._alphabet.fold(text).__contains__, heads)]
        if not heads and home % 2:
            return False
        text = lower_case(text, self.dictionary.language).replace("’", "'")
        places = [place for phrase, place in phrases if phrase in text]
        words = _WORD.findall(text)
        if "-" in text or "'" in text:
            words += _COMPOUND.findall(text)
        for word in words:
            if home % 2 == 0 or self._head(word) in heads:
                places += self._places(word)
        return any(place != home and _distance(place, home) <= reach for place in places)

    def positions(self, word: str) -> list[int]:
        """The positions that `word`, typed as an answer may be, can stand for."""
        return _positions_of(self._meant(word))

    def entries(self, word: str) -> list[Entry]:
        """The entries that `word` can stand for: in the dictionary, or else among the accepted."""
        meant = self._meant(word)
        placed = [self.dictionary[position] for position in _positions_of(meant)]
        return placed or [*dict.fromkeys(reading.entry for reading in meant)]

    def judge(
        self, target: str, answer: str, table: Scoring, allowed: Collection[str] = ()
    ) -> Judgement:
        """Rule on `answer`. `allowed` are words that the table has let in during this game."""
        if not answer.strip():
            return Judgement(answer, None, None, table.miss, "blank")
        home = self._place(target, self.dictionary.position(target))
        # Most answers are a headword to the letter, and that is then their only reading.
        position = self.dictionary.position(answer)
        if position is not None and (entry := self.dictionary[position]).word == answer:
            place = 2 * position + 1
            if place == home or (home % 2 == 0 and self.is_target(target, entry)):
                return Judgement(answer, target, 0, table.miss, "target")
            return _ruling(target, answer, answer, place, home, place < home, table)

        candidates, banned = self._readings(answer)
        exact, unaccented = ([], []) if banned else self._match(answer, candidates)
        if not exact and self.hides(answer):
            return Judgement(HIDDEN, None, None, table.miss, "unknown", reason="offensive")
        if not exact and not unaccented:
            # An overruling lifts a ban for this game, but a word kept from another does not.
            kept = () if banned else self._allowed.get(self._alphabet.fold(answer), ())
            exact, unaccented = self._match(answer, [*map(self._vouched, (*allowed, *kept))])
        if not exact and not unaccented:
            if banned:
                return Judgement(answer, None, None, table.miss, "unknown", reason="banned")
            return self._refuse(target, answer, candidates, table)

        as_headword = [reading for reading in exact if not reading.is_form]
        for reading in as_headword or exact + unaccented:
            if self._is_target(reading, target, home):
                return Judgement(answer, target, 0, table.miss, "target")
        rulings = (
            self._measure(answer, reading, target, home, table)
            for reading in _headwords_first(exact or unaccented)
        )
        return max(rulings, key=merit)

    def allow(self, target: str, answer: str, word: str, table: Scoring) -> Judgement:
        """Rule on `answer` as the word `word`, which the table vouches for."""
        ruling = self.judge(target, word, table, (word,))
        if ruling.verdict == "target":
            # The table holds that this plural or feminine of the target is a word of its own.
            own = self._vouched(word)
            home = self._place(target, self.dictionary.position(target))
            if not self._is_target(own, target, home):
                ruling = self._measure(word, own, target, home, table)
        return structs.replace(ruling, answer=answer)

    def forgiven(self, target: str, ruling: Judgement, table: Scoring) -> Judgement:
        """For a slip, the ruling on the word suggested, if that scores. It keeps the suggestion."""
        reason, suggestion = ruling.reason, ruling.suggestion
        if reason == "not_listed" and not self.suggests:
            reason, suggestion = self._why(target, ruling.answer, self._readings(ruling.answer)[0])
        if reason in _SLIPS and suggestion:
            meant = self.judge(target, suggestion, table)
            if meant.verdict == "scored":
                return structs.replace(meant, answer=ruling.answer, suggestion=suggestion)
        return ruling

    def _meant(self, word: str) -> list[Reading]:
        exact, unaccented = self._match(word, _readings_of(word, self.dictionary, self._accept))
        return _headwords_first(exact or unaccented)

    def _read_stretch(self, number: int) -> tuple[list[str], list[tuple[str, int]]]:
        """How the words of a run of entries start, and each phrase with its place."""
        start, stop = number * _STRETCH, min((number + 1) * _STRETCH, len(self.dictionary))
        starts, phrases = set(), []
        for position, entry in enumerate(self.dictionary.internals.storage.entries(start, stop)):
            for word in (entry.word, *entry.spellings, *entry.forms):
                if word.isalpha():
                    starts.add(word[:_HEAD])
                    continue
                starts.add(word)
                if " " in word:
                    phrases.append((word, 2 * (start + position) + 1))
        return [*set(map(self._head, starts))], phrases

    def _find_places(self, word: str) -> tuple[int, ...]:
        return tuple({self._place(r.entry.word, r.position) for r in self._meant(word)})

    def _readings(self, word: str) -> tuple[list[Reading], bool]:
        """The readings of `word` that no ban covers, and whether it is itself a banned word."""
        found = _readings_of(word, self.dictionary, self._accept) + self._bans.readings(word)
        free = [r for r in found if not self._bans.cover(r.entry, r.written)]
        if len(free) == len(found):
            return free, False
        exact, unaccented = self._match(word, found)
        meant = _headwords_first(exact or unaccented)
        return free, bool(meant) and not any(reading in free for reading in meant)

    def _vouched(self, word: str) -> Reading:
        return Reading(Entry(word), self.dictionary.position(word), word, self.spelling(word))

    def _match(self, word: str, candidates: list[Reading]) -> tuple[list[Reading], list[Reading]]:
        """The readings spelt exactly as `word`, and those that only add accents to it."""
        typed = self._alphabet.spelling(word)
        if self._first_spelling_only:
            candidates = [r for r in candidates if not _is_second_spelling(r, self._alphabet)]
        exact = [reading for reading in candidates if reading.spelling == typed]
        exact = exact or [r for r in candidates if self._alphabet.is_in_capitals(word, r.spelling)]
        if self._strict_accents:
            return exact, []
        others = (reading for reading in candidates if reading not in exact)
        return exact, [r for r in others if self._alphabet.lacks_accents(word, r.spelling)]

    def _place(self, word: str, position: int | None) -> int:
        """Headwords stand on the odd numbers, and other words in the even gaps between them."""
        return 2 * self.dictionary.rank(word) if position is None else 2 * position + 1

    def _is_target(self, reading: Reading, target: str, home: int) -> bool:
        if self.is_target(target, reading.entry):
            return True
        if reading.position is not None:
            return 2 * reading.position + 1 == home
        return self._alphabet.identity(reading.entry.word) == self._alphabet.identity(target)

    def _measure(
        self, answer: str, reading: Reading, target: str, home: int, table: Scoring
    ) -> Judgement:
        word = reading.entry.word if reading.position is None else self._headword(reading.position)
        place, key = self._place(word, reading.position), self._alphabet.sort_key
        before = place < home or (place == home and key(word) < key(target))
        return _ruling(target, answer, word, place, home, before, table)

    def _headword(self, position: int) -> str:
        return self.dictionary[position].word

    def _refuse(
        self, target: str, answer: str, candidates: list[Reading], table: Scoring
    ) -> Judgement:
        if self.is_brief:
            return Judgement(answer, None, None, table.miss, "unknown", reason="not_listed")
        reason, suggestion = self._why(target if self.suggests else None, answer, candidates)
        return Judgement(
            answer, None, None, table.miss, "unknown", reason=reason, suggestion=suggestion
        )

    def _why(
        self, target: str | None, answer: str, candidates: list[Reading]
    ) -> tuple[Reason, str | None]:
        """Why `answer` is refused, and what was meant. With no `target`, no spelling is sought."""
        return (
            self._left_out(answer, exactly=True)
            or self._miswritten(answer, candidates)
            or self._left_out(answer, exactly=False)
            or ("not_listed", target and self._nearest(target, answer))
        )

    def _left_out(self, answer: str, *, exactly: bool) -> tuple[Reason, str | None] | None:
        """Why a real word is refused. If not `exactly`, it may have been typed without accents."""
        typed, lacks_accents = self.spelling(answer), self._alphabet.lacks_accents

        def is_typed(word: str) -> bool:
            spelling = self.spelling(word)
            return typed == spelling or (not exactly and lacks_accents(answer, spelling))

        sources = self._refusals
        is_name = any(is_typed(name) for each in sources for name in each.proper_nouns(answer))
        verbs = {v for each in sources for v, form in each.conjugations(answer) if is_typed(form)}
        if is_name and (not verbs or not answer.islower()):
            return "proper_noun", None
        found = (e for verb in sorted(verbs) for e in self.entries(verb) if e.word == verb)
        valid = [entry for entry in found if "verb" in entry.pos or not entry.pos]
        if not valid:
            # In a theme that lacks the verb, its infinitive would have been refused too.
            return ("not_listed", None) if verbs else None
        verb = max(valid, key=lambda entry: (self.may_offer(entry), entry.frequency or 0))
        return "conjugation", verb.word if self.may_offer(verb) else None

    def _nearest(self, target: str, answer: str) -> str | None:
        widest = self.widest
        suggestion = nearest_spelling(answer, widest, widest.rank(target))
        if suggestion is None and self._accept is not None:
            other = self._accept if widest is self.dictionary else self.dictionary
            suggestion = nearest_spelling(answer, other, other.rank(target))
        return None if suggestion is None or self._readings(suggestion)[1] else suggestion

    def _miswritten(
        self, answer: str, candidates: list[Reading]
    ) -> tuple[Reason, str | None] | None:
        """Why a word is refused although the dictionary has its very letters."""
        typed = self._alphabet.spelling(answer)
        decent = [reading for reading in candidates if UNFIT.isdisjoint(reading.entry.labels)]
        bare = self._alphabet.without_accents
        decent.sort(key=lambda r: (sum(map(ne, r.spelling, typed)), r.is_form))
        for reading in decent:
            second = self._first_spelling_only and _is_second_spelling(reading, self._alphabet)
            is_bare = self._alphabet.lacks_accents(answer, reading.spelling)
            if second and (is_bare or typed == reading.spelling):
                return "second_spelling", reading.entry.word
            if not second:
                same_breaks = bare(reading.spelling) == bare(typed)
                return "accent" if same_breaks else "separator", reading.written
        return None


def _ruling(
    target: str, answer: str, headword: str, place: int, home: int, before: bool, table: Scoring
) -> Judgement:
    distance = _distance(place, home)
    side: Side = "before" if before else "after"
    points, listed = table.hit(target, headword, distance, side), place % 2 == 1
    if points is not None:
        return Judgement(answer, headword, distance, points, "scored", side, listed)
    reason: Reason | None = "scoring" if distance <= table.reach else None
    return Judgement(answer, headword, distance, table.miss, "too_far", side, listed, reason)


def _distance(place: int, home: int) -> int:
    """1, plus the headwords strictly between `place` and the target's `home`."""
    low, high = (place, home) if place < home else (home, place)
    return 1 + high // 2 - (low + 1) // 2 if low < high else 1


def merit(judgement: Judgement) -> tuple[int, float]:
    """Orders rulings from worst to best: by points, then by closeness."""
    return judgement.points, -(judgement.distance or float("inf"))


def _positions_of(found: list[Reading]) -> list[int]:
    return sorted({reading.position for reading in found if reading.position is not None})


def _headwords_first(found: list[Reading]) -> list[Reading]:
    """A word that is both a headword and a form is the headword."""
    headwords = {reading.spelling for reading in found if not reading.is_form}
    return [r for r in found if not r.is_form or r.spelling not in headwords]


def _readings_of(word: str, playing: Dictionary, accept: Dictionary | None) -> list[Reading]:
    """Every headword, spelling and form with the bare letters of `word`."""
    alphabet = playing.internals.alphabet
    folded = alphabet.fold(word)
    found: list[Reading] = []
    for position in playing.alike(word):
        found += _written_as(folded, playing[position], position, alphabet)
    if accept is not None:
        for entry in map(accept.__getitem__, accept.alike(word)):
            found += _written_as(folded, entry, playing.position(entry.word), alphabet)
    return found


def _is_second_spelling(reading: Reading, alphabet: Alphabet) -> bool:
    """Whether a reading is, or is a form of, a spelling other than the entry's first."""
    entry = reading.entry
    if not reading.is_form:
        return reading.written != entry.word

    # Forms are not filed by spelling, but "clefs" starts more like "clef" than like "clé".
    def likeness(word: str) -> int:
        spelling = alphabet.spelling(word)
        return sum(reading.spelling.startswith(spelling[: n + 1]) for n in range(len(spelling)))

    return any(likeness(other) > likeness(entry.word) for other in entry.spellings)


def _written_as(
    folded: str, entry: Entry, position: int | None, alphabet: Alphabet
) -> Iterator[Reading]:
    for is_form, words in ((False, (entry.word, *entry.spellings)), (True, entry.forms)):
        for word in words:
            if alphabet.fold(word) == folded:
                yield Reading(entry, position, word, alphabet.spelling(word), is_form)
