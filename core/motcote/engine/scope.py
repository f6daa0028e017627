"""What a rule's conditions, seats, amounts, words and questions come to, for one player."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from motcote.engine import events as ev
from motcote.engine import rules as r
from motcote.engine.chance import chance
from motcote.engine.game import Attack, Turn
from motcote.engine.measures import MEASURES, WORDS
from motcote.engine.players import Someone, Word, shown_name
from motcote.engine.questions import SECONDS, YES_OR_NO, Unanswered, choice, fits
from motcote.engine.state import State
from motcote.lexicon.characters import bare_letters
from motcote.lexicon.dictionary import Dictionary
from motcote.messages import MotcoteError, Text, joined, msg, number

T = TypeVar("T")

MOST_QUESTIONS = 100
_OPERATIONS: dict[str, Callable[[int, int], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a // b if b else None,
    "%": lambda a, b: a % b if b else None,
    "at most": min,
    "at least": max,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_TOTALS: dict[str, Callable[[list[int]], int]] = {"sum": sum, "highest": max, "lowest": min}
_PLAY_IT = msg("Play this card now?")
_USE_IT = msg("Use this rule now?")
_TARGET = msg("Target: {headword}")
_TITLED = msg("{subject}: {text}")


class Scene:
    """A round as its rules see it, with the terms and scores that earlier ones have left.

    landing: the pawns that have just landed, and how many moves came before theirs.
    """

    def __init__(self, rules: r.Rules, state: State, dictionary: Dictionary) -> None:
        self.rules = rules
        self.state = state
        self.dictionary = dictionary
        self.target = ""
        self.terms: dict[str, ev.Terms] = {}
        self.scores: dict[str, ev.Score] = {}
        self.landing: tuple[Sequence[str], int] = (), 0

    @property
    def shown_target(self) -> str:
        """The target, or just its letter while a rule hides it."""
        current = self.state.round
        is_hidden = current.arrangement("hidden") and not current.reveal
        return f"{current.letter}…" if is_hidden else self.target


class Scope:
    """One rule, tried on one `player`. `attack` is what it reacts to, if anything.

    threat: what it is itself about to do to a seat, while that one reacts.
    asked: how many questions it has put so far.
    """

    def __init__(
        self, scene: Scene, rule: r.Rule, player: str, attack: "Scope | None" = None
    ) -> None:
        self.rule = rule
        self.player = player
        self.attack = attack
        self.threat: Attack | None = None
        self._scene = scene
        self.asked = 0

    def meets(self, conditions: Sequence[r.Condition], seat: str | None = None) -> bool:
        """Whether all of `conditions` hold for `seat`, by default the player."""
        return all(map(self._holds, conditions, repeat(seat or self.player)))

    def seats(self, seats: r.Seats, seat: str | None = None) -> Sequence[str]:
        """Those of `seats` that are still in, as seen from `seat`, by default the player."""
        if seats is r.PLAYER:
            return (seat or self.player,)
        found = self._group(seats.group, seat or self.player)
        if out := self._scene.state.out:
            found = [name for name in found if name not in out]
        if seats.about_answers:
            found = [name for name in found if name in self._scene.scores]
        if seats.where:
            found = [name for name in found if self.meets(seats.where, name)]
        if not (seats.by_lot and found):
            return found
        # Among the same seats, the lot falls alike for every player that the rule is tried on.
        lot = chance(self._scene.state, f"{self._occasion_for('')}/{sorted(found)}")
        return [lot.choice(sorted(found))]

    def run(self, use: r.Use[T], seat: str, subject: str) -> T | None:
        """Call a plugin on `seat`. None if an option, read from `subject`, comes to nothing."""
        function = self.bound(use, seat, subject)
        return function(self.turn(seat)) if function else None

    def bound(self, use: r.Use[T], seat: str, subject: str) -> Callable[[Turn], T] | None:
        """The function that `run` calls."""
        if not use.late:
            return use.function
        options = {name: self._option(late, subject, seat) for name, late in use.late.items()}
        return None if None in options.values() else use.bind(options)

    def turn(self, seat: str) -> Turn:
        """What a plugin is shown of `seat`."""
        scene = self._scene
        return Turn(
            scene.state,
            scene.rules.ending,
            scene.dictionary,
            seat,
            self.rule.name,
            scene.target,
            scene.scores,
            scene.terms.get(seat),
            self._reply,
            self.attack.threat if self.attack else None,
            scene.landing[1] if self.rule.when == "landed" else None,
        )

    def amount(self, amount: r.Amount, subject: str, each: str | None = None) -> int | None:
        """None if there is no such number, as for the distance of a blank."""
        match amount:
            case r.Reading(of="each"):
                return self._read(amount, each or subject)
            case r.Reading(of=r.Seats() as seats):
                readings = (self._read(amount, seat) for seat in self.seats(seats))
                found = [value for value in readings if value is not None]
                return _TOTALS[amount.total](found) if found else None
            case r.Reading():
                return self._read(amount, subject)
            case r.Letters(word, among):
                words = [*map(bare_letters, self._words(word, subject))]
                if among is None or not words:
                    return sum(map(len, words)) if words else None
                given = among if isinstance(among, str) else self._words(among, subject)
                return sum(map(bare_letters("".join(given)).__contains__, "".join(words)))
            case r.Headcount(seats):
                return len(self.seats(seats))
            case r.Die(faces, rank):
                return self._chance(f"die/{rank}/{subject}").randint(1, faces)
            case r.Operation(left, sign, right):
                a, b = self.amount(left, subject, each), self.amount(right, subject, each)
                value = None if a is None or b is None else _OPERATIONS[sign](a, b)
                return value and max(-r.LARGEST, min(value, r.LARGEST))
        return amount

    def can_ask(self, ask: r.Ask) -> bool:
        """Whether there is someone to ask, and something to choose."""
        return bool(self.seats(ask.who)) and self._question(ask) is not None

    def accepts(self, is_card: bool) -> bool:
        """Whether the player chooses to use an `optional` card or rule."""
        prompt, topic = (_PLAY_IT, "card") if is_card else (_USE_IT, None)
        offer = choice(self.player, prompt, YES_OR_NO, default="no", seconds=SECONDS, topic=topic)
        return self._reply(offer) == "yes"

    def outcome(self, ask: r.Ask) -> ev.Told | None:
        """The reply to `ask` or, if it is put to several seats, the commonest."""
        question, voters = self._question(ask), self.seats(ask.who)
        if question is None or not voters:
            return None
        if len(voters) > 1:
            question = replace(question, topic="vote")
        is_settled = len(question.options) == 1 or question.most == question.least
        votes = Counter([question.default or ""] if is_settled else self._replies(question, voters))
        value = max(sorted(votes), key=lambda reply: (votes[reply], reply == question.default))
        labels = dict(zip(question.options, question.labels, strict=True))
        reply = number(int(value)) if ask.range else labels.get(value) or Text(value or "—")
        if len(voters) > 1 and not is_settled:
            tally = msg("{votes} of {voters}")
            reply += Text(" (") + tally.format(votes=votes[value], voters=len(voters)) + Text(")")
        by = voters[0] if len(voters) == 1 else None
        title = ask.title
        # A rule that is tried on `turn` alone is about the round, not about that seat.
        if by != self.player and self.rule.players != r.Seats("turn"):
            title = msg("{title} (for {player})", title=title, player=shown_name(self.player))
        subject = joined([shown_name(by) if by else msg("Vote"), title], " · ")
        line = _TITLED.format(subject=subject, text=reply)
        return ev.Told(self.player, self.rule.name, ask.name, value, line, by)

    def _holds(self, condition: r.Condition, seat: str) -> bool:
        match condition:
            case r.Use():
                if condition.about_answers and seat not in self._scene.scores:
                    return False
                return bool(self.run(condition, seat, seat))
            case r.Not(inner):
                return not self._holds(inner, seat)
            case r.AnyOf(conditions):
                return any(self._holds(inner, seat) for inner in conditions)
            case r.AllOf(conditions):
                return self.meets(conditions, seat)
            case r.Among(seats, inner, every):
                found = self.seats(seats, seat)
                results = (self._holds(inner, name) for name in found)
                return bool(found) and (all if every else any)(results)
            case r.Chosen(name, options):
                return self._scene.state.reply(name, seat) in options
            case r.Sameness(left, is_same, right):
                one, other = ({*map(_key, self._words(word, seat))} for word in (left, right))
                return bool(one and other) and one.isdisjoint(other) != is_same
            case r.Comparison(left, sign, right):
                return bool(self.amount(r.Operation(left, sign, right), seat))

    def _group(self, group: str, player: str) -> Sequence[str]:
        state = self._scene.state
        match group:
            case "player":
                return (player,)
            case "everyone":
                return state.from_left_of(player)
            case "others":
                return state.from_left_of(player)[:-1]
            case "left":
                return state.playing_from_left_of(player)[:1]
            case "right":
                return [name for name in state.playing_from_left_of(player) if name != player][-1:]
            case "alongside":
                here, others = state.seats[player].square, state.from_left_of(player)[:-1]
                return [name for name in others if here and state.seats[name].square == here]
            case "occupants":
                arrivals = self._scene.landing[0]
                return [name for name in self._group("alongside", player) if name not in arrivals]
            case "leader" | "last":
                standing = self._scene.rules.standing(state).scores
                scores = {name: score for name, score in standing.items() if name not in state.out}
                end = (max if group == "leader" else min)(scores.values(), default=0)
                return [name for name, score in scores.items() if score == end]
            case "announcer":
                return (state.round.announcer,) if state.round.announcer else ()
            case "turn":
                return (state.round.turn,)
            case "attacker":
                return (self.attack.player,) if self.attack else ()
        chosen = state.reply(group, player)
        return (chosen,) if chosen and chosen in state.seats else ()

    def _read(self, reading: r.Reading, seat: str) -> int | None:
        state = self._scene.state
        if reading.kind == "measure":
            return MEASURES[reading.name].read(self.turn(seat), state)
        if reading.kind != "reply":
            return state.count(reading.name, seat)
        reply = state.reply(reading.name, seat) or ""
        return int(reply) if reply.removeprefix("-").isdecimal() else int(reply == "yes")

    def _words(self, spelling: r.Spelling, seat: str) -> list[str]:
        """One for each of its seats that has one. A seat that was not asked has the player's."""
        state, name, words = self._scene.state, spelling.name, []
        for each in self.seats(spelling.of) if spelling.of else (seat,):
            if name in WORDS:
                word = WORDS[name].read(self.turn(each), state)
            elif (word := state.reply(name, each)) is None and not spelling.of:
                word = state.reply(name, self.player)
            if word and spelling.end:
                letters = bare_letters(word)
                word = letters[:1] if spelling.end == "first" else letters[-1:]
            words += [word] if word else []
        return words

    def _option(self, late: r.Late, subject: str, each: str) -> object:
        if isinstance(late, r.Seats):
            return next(map(Someone, self.seats(late)), None)
        if isinstance(late, r.Spelling):
            return next(map(Word, self._words(late, subject)), None)
        if isinstance(late, tuple):
            parts = ([p] if isinstance(p, str) else self._words(p, subject) for p in late)
            return tuple(Word(word) for words in parts for word in words) or None
        if isinstance(late, dict):
            found = {name: self._option(inner, subject, each) for name, inner in late.items()}
            return {name: value for name, value in found.items() if value is not None}
        value = self.amount(late.amount, subject, each)
        return None if value is None or value < late.least else min(value, late.most)

    def _chance(self, purpose: str) -> Random:
        return chance(self._scene.state, f"{self._occasion}/{purpose}")

    @property
    def _occasion(self) -> str:
        """Tells this trial of the rule from any other in the round."""
        return self._occasion_for(self.player)

    def _occasion_for(self, player: str) -> str:
        own = f"{self.rule.when}/{self._scene.state.round.draws}/{self.rule.name}/{player}"
        if self.rule.when == "landed":
            own += f"/{self._scene.landing[1]}"
        return f"{self.attack._occasion}/{own}" if self.attack else own  # noqa: SLF001

    def _question(self, ask: r.Ask) -> ev.Question | None:
        """`ask` as it would be put to the player, or None if it leaves nothing to choose."""
        scene, player = self._scene, self.player
        score = scene.scores.get(player)
        prompt = ask.prompt.format(
            player=shown_name(player),
            answer=score.answer if score else "",
            target=scene.shown_target,
        )
        put = partial(replace, seconds=ask.seconds, private=bool(ask.secret))
        if ask.range:
            least, most = (self.amount(bound, player) for bound in ask.range)
            if least is None or most is None or most < least:
                return None
            default = str(max(least, min(int(ask.default or least), most)))
            return put(
                ev.Question(player, "number", prompt, least=least, most=most, default=default)
            )
        if ask.spell == "word":
            return put(ev.Question(player, "word", prompt, default=""))
        if ask.spell and (letters := [*filter(str.isalpha, scene.dictionary.letters)]):
            return put(choice(player, prompt, letters, default=letters[0]))
        if ask.spell:
            return None
        if ask.seats is None:
            return put(choice(player, prompt, ask.options, default=ask.default))
        names = {name: shown_name(name) for name in self.seats(ask.seats)}
        return (
            put(choice(player, prompt, names, default=next(iter(names)), topic="seat"))
            if names
            else None
        )

    def _reply(self, question: ev.Question) -> str:
        return self._replies(question, (question.player,))[0]

    def _replies(self, question: ev.Question, seats: Sequence[str]) -> list[str]:
        """What each of `seats` has replied. If any has not, this raises `Unanswered`."""
        self.asked += 1
        if self.asked > MOST_QUESTIONS:
            raise MotcoteError(
                msg(
                    '"{name}" never stops asking. Make its effects accept any reply.',
                    name=self.rule.name,
                )
            )
        key, given = f"{self._occasion}/{self.asked}", self._scene.state.round.given
        replies = {seat: given.get((key, seat, question.prompt.en)) for seat in seats}
        # A reply may no longer fit, if the table has overruled an answer since.
        if missing := [
            s for s, reply in replies.items() if reply is None or not fits(reply, question)
        ]:
            question = replace(question, rule=self.rule.name, key=key, about=self._about())
            raise Unanswered(*(replace(question, player=seat) for seat in missing))
        return [reply or "" for reply in replies.values()]

    def _about(self) -> Text:
        rule, attack = self.rule, self.attack
        lines = [_TITLED.format(subject=rule.title or rule.name, text=rule.text_for(self.player))]
        if attack:
            threat = msg("{cause} is aimed at {player}.")
            cause = attack.rule.title or attack.rule.name
            if attack.player != self.player:
                cause = msg(
                    "{cause}, from {player},", cause=cause, player=shown_name(attack.player)
                )
            lines.insert(0, threat.format(cause=cause, player=shown_name(self.player)))
        if rule.when == "announced":  # The table is not shown it until the terms are settled.
            lines.append(_TARGET.format(headword=self._scene.shown_target))
        return joined(lines, " ")


def _key(word: str) -> str:
    """What two ways to type a word have in common. An option may have no letter."""
    return bare_letters(word) or word
