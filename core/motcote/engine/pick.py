"""What a target method works with."""

from collections.abc import Sequence
from random import Random
from typing import Any

from motcote.engine.actions import LimitTarget
from motcote.engine.chance import chance
from motcote.engine.events import Question
from motcote.engine.game import Game
from motcote.engine.questions import Options, Unanswered, as_text, choice
from motcote.engine.state import State
from motcote.lexicon.characters import bare_letters
from motcote.lexicon.entry import HIDDEN, UNFIT, Entry
from motcote.lexicon.judge import Judge
from motcote.lexicon.suggestions import nearest_spelling
from motcote.messages import Text, joined, msg

_WHICH = msg("Which one?")


class Pick:
    """The choosing of one target.

    A method reads like a dialogue: each `ask_` call returns the seat's reply. Underneath, the
    method is run again from its start after every reply, so it must depend on nothing but this
    object, and draw only on `random`.

    dictionary: the words that can be drawn. Unless they come from a list, it is also the
        `scoring_dictionary`, which has the target's neighbours.
    letter: the target must be filed under it, at one of `positions`. It is "" if any will do.
    listed: the positions of a list of targets, in its own order. It is empty without a list.
    player: the seat whose turn it is; `left` is the seat on its left.
    reach: the greatest distance that scores.
    note: set it to tell the table how the target was found.
    unlisted: the word that `ask_word` has let in, though `dictionary` lacks it.
    """

    def __init__(
        self,
        state: State,
        judge: Judge,
        scorer: Judge,
        letter: str,
        replies: list[str],
        reach: int,
        listed: tuple[int, ...] = (),
        limits: Sequence[LimitTarget] = (),
    ) -> None:
        self.game = Game(state)
        self.dictionary = judge.dictionary
        self.scoring_dictionary = scorer.dictionary
        self.letter = letter
        self.positions = (
            judge.dictionary.starting_with(letter) if letter else range(len(judge.dictionary))
        )
        self.listed = listed
        self.player = state.round.turn
        self.left = state.from_left_of(self.player)[0]
        self.reach = reach
        self.random: Random = chance(state, f"target/{letter}")
        self.note: Text | None = None
        self.unlisted: Entry | None = None
        self._used = state.used
        self._limits = limits
        self._judge = judge
        self._scorer = scorer
        self._replies = iter(replies)

    def can_be_target(self, entry: Entry) -> bool:
        """False for an offensive or sensitive word, a past target, and one that a rule bars."""
        for limit in self._limits:
            if not _allows(limit, entry):
                return False
        return entry.word not in self._used and UNFIT.isdisjoint(entry.labels)

    def gives_away(self, entry: Entry) -> bool:
        """Whether the definition of `entry` names a word that would score against it."""
        return self._scorer.names_an_answer(entry.word, entry.definition or "", self.reach)

    def ask_choice(self, player: str, prompt: Text | str, options: Options) -> str:
        """One of `options` or, of a mapping, one of its keys: the seat is shown the values."""
        return self._reply(choice(player, prompt, options))

    def ask_number(
        self,
        player: str,
        prompt: Text | str,
        *,
        most: int | None = None,
        problem: Text | str | None = None,
    ) -> int | None:
        """A number from 1, or None for a blank. `problem` says why it is being asked again."""
        reply = self._ask(player, "number", prompt, most=most, problem=problem and as_text(problem))
        return int(reply) if reply else None

    def ask_word(
        self, player: str, prompt: Text | str, *, browse: bool = False, unlisted: bool = False
    ) -> Entry | None:
        """A word fit to be the target, or None for a blank. It asks until it gets either.

        With `browse`, the seat may look through the dictionary at the letter. With `unlisted`, it
        may insist on a word that the dictionary lacks.
        """
        kind, problem = "browse" if browse else "word", None
        while typed := self._ask(player, kind, prompt, letter=self.letter or None, problem=problem):
            found = self._judge.positions(typed)
            entries = [self.dictionary[p] for p in found if p in self.positions]
            fit = {entry.word: entry for entry in entries if self.can_be_target(entry)}
            if len(fit) > 1:
                return fit[self.ask_choice(player, _WHICH, [*fit])]
            if fit:
                return fit.popitem()[1]
            problem = self._why_not(typed, found, entries)
            if unlisted and not found and (entry := self._insisted(player, typed, problem)):
                self.unlisted = entry
                return entry
        return None

    def _insisted(self, player: str, typed: str, problem: Text) -> Entry | None:
        """A word that the table accepts needs no insisting. Any other may be a slip."""
        known = self._scorer.entries(typed)
        entry = known[0] if known else Entry(typed)
        if self._scorer.hides(typed) or not any(map(str.isalpha, typed)):
            return None
        if not (self.can_be_target(entry) and self._scorer.may_offer(entry)):
            return None
        options = {
            "again": msg("give another word"),
            "keep": msg("play it as spelt"),
        }
        return entry if known or self.ask_choice(player, problem, options) == "keep" else None

    def _ask(self, player: str, kind: Any, prompt: Text | str, **details: Any) -> str:
        return self._reply(Question(player, kind, as_text(prompt), **details))

    def _reply(self, question: Question) -> str:
        reply = next(self._replies, None)
        if reply is None:
            raise Unanswered(question)
        return reply

    def _why_not(self, typed: str, found: list[int], entries: list[Entry]) -> Text:
        if typed in self._used or any(entry.word in self._used for entry in entries):
            return msg('"{typed}" has been a target already.', typed=typed)
        if entries:
            return msg("That word cannot be a target.")
        if self._scorer.hides(typed) or any(
            not self._judge.may_offer(self.dictionary[position]) for position in found
        ):
            typed = HIDDEN
        if found and self.dictionary.backwards:
            return msg('"{typed}" does not end with {letter}.', typed=typed, letter=self.letter)
        if found:
            return msg('"{typed}" does not start with {letter}.', typed=typed, letter=self.letter)
        problem = msg('"{typed}" is not in the dictionary.', typed=typed)
        if near := nearest_spelling(typed, self.dictionary):
            return joined([problem, msg("Nearest: {near}.", near=near)], " ")
        return problem


def _allows(limit: LimitTarget, entry: Entry) -> bool:
    length, frequency = len(bare_letters(entry.word)), entry.frequency or 0
    return (
        (not limit.pos or any(pos in entry.pos for pos in limit.pos))
        and (not limit.labels or any(label in entry.labels for label in limit.labels))
        and (limit.shortest or 0) <= length <= (limit.longest or length)
        and (limit.rarest or 0) <= frequency
        and (limit.commonest is None or frequency <= limit.commonest)
    )
