"""A card or a house rule in plain words, for one whose author gave it no `text`."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from motcote.engine import rules as r
from motcote.engine.events import Counter, Moment
from motcote.engine.measures import MEASURES, WORDS
from motcote.engine.players import CardName, CounterName, Someone, Word
from motcote.engine.questions import YES_OR_NO
from motcote.hooks.calls import Call
from motcote.messages import Text, joined, msg, number, one_line, plural

Kind = Literal["rule", "card", "instead"]
Marks = dict[str, r.Amount | r.Seats | r.Spelling | Text]

_WHO = "{who}"
_MARK, _FIRST_MARK = "\0", 987
_LETTERS = "NMKLPQRSTUVW"
_A_PLAYER, _THAT_PLAYER = msg("a player"), msg("that player")
_EACH_PLAYER = msg("each player")
_DRAWER = msg("whoever draws this card")
_HOLDER = msg("the holder of this card")
_THE_SAME = msg("this one")
_NO_ONE = msg("no one")
_NO_ONE_ELSE = msg("no one else")
_SOME = {"others": msg("another player"), "everyone": msg("anyone")}
_SEATS = {
    "others": msg("everyone else"),
    "everyone": msg("everyone"),
    "left": msg("the player on their left"),
    "right": msg("the player on their right"),
    "alongside": msg("any other pawn on that square"),
    "occupants": msg("any pawn that was already there"),
    "leader": msg("the leader"),
    "last": msg("whoever is last"),
    "announcer": msg("the announcer"),
    "turn": msg("the player whose turn it is"),
    "attacker": msg("the attacker"),
}
_RELATIVE = ("others", "left", "right", "alongside", "occupants")
# The conditions whose negative `_contracted` can mend.
_PLAIN_VERB = re.compile(r"\{who\} (is|has|gives|scores|misses|answers|shares|trails|wins|holds)\b")
_ONE_OF = _SOME | {"everyone": _A_PLAYER}
_ANY = {
    "everyone": msg("any player"),
    "others": msg("any other player"),
}
_MOMENTS: dict[Moment, Text] = {
    "start": msg("at the start of the game"),
    "opened": msg("before the target is known"),
    "announced": msg("at the start of a round"),
    "answered": msg("just before the reveal"),
    "moved": msg("once the pawns have moved"),
    "landed": msg("whenever a pawn ends a move"),
    "ended": msg("at the end of a round"),
    "attacked": msg("in case of an attack"),
    "harmed": msg("when a card or a rule does harm"),
}
_NEXT_TIME: dict[Moment, Text] = {
    "announced": msg("in the next round"),
    "scored": msg("at the next reveal"),
    "judged": msg("at the next reveal"),
    "moved": msg("when the pawns next move"),
}
_INSTEAD, _ONCE_ONLY = msg("instead, at once"), msg("once only")
# By whether there is a moment, a condition and an exception.
_SENTENCES = {
    (False, False, False): msg("{effects}."),
    (False, False, True): msg("{effects}, unless {exceptions}."),
    (False, True, False): msg("If {conditions}, {effects}."),
    (False, True, True): msg("If {conditions}, {effects}, unless {exceptions}."),
    (True, False, False): msg("{moment}, {effects}."),
    (True, False, True): msg("{moment}, {effects}, unless {exceptions}."),
    (True, True, False): msg("{moment}, if {conditions}, {effects}."),
    (True, True, True): msg("{moment}, if {conditions}, {effects}, unless {exceptions}."),
}
_SIGNS = {
    "+": msg("{left} plus {right}"),
    "-": msg("{left} minus {right}"),
    "*": msg("{left} times {right}"),
    "/": msg("{left} divided by {right}"),
    "%": msg("the remainder of {left} divided by {right}"),
    "at most": msg("{left}, but {right} at most"),
    "at least": msg("{left}, but {right} at least"),
    "=": msg("{left} is {right}"),
    "!=": msg("{left} is not {right}"),
    "<": msg("{left} is less than {right}"),
    "<=": msg("{left} is at most {right}"),
    ">": msg("{left} is more than {right}"),
    ">=": msg("{left} is at least {right}"),
}
_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_TIGHTNESS = {"at most": 0, "at least": 0, "+": 1, "-": 1, "*": 2, "/": 2, "%": 2}
_AND, _OR = msg(" and "), msg(" or ")


def call_text(call: Call) -> Text:
    """The sentence given to `says`, or else the function's name and options."""
    if said := call.says:
        return said
    options = ", ".join(f"{name}: {value}" for name, value in call.options.items())
    return Text(one_line(f"{call.offer.name} ({options})" if options else call.offer.name))


def sentence_of(call: Call, titles: Mapping[str, Text]) -> tuple[Text, Marks]:
    """A condition's or an effect's sentence, and what the marks in it stand for.

    A plugin words its sentence for plain values, so it is given a rare number for each amount.
    """
    marks: Marks = {}

    def marked(value: object) -> object:
        mark = _FIRST_MARK - len(marks)
        match value:
            case r.Bounded(int() as amount):
                return amount
            case r.Bounded(r.Operation(0, "-", amount)):
                marks[str(mark)] = amount
                return -mark
            case r.Bounded(amount):
                marks[str(mark)] = amount
                return mark
            case r.Seats():
                marks[str(mark)] = value
                return Someone(mark)
            case r.Spelling():
                marks[str(mark)] = value
                return Word(mark)
            case CounterName() | CardName():
                marks[str(mark)] = titles[value]
                return type(value)(mark)
            case dict():
                return {marked(key): marked(item) for key, item in value.items()}
            case list() | tuple():
                return type(value)(map(marked, value))
        return value

    call = replace(call, options={name: marked(value) for name, value in call.options.items()})
    return call.says or Text(f"{_WHO}: ") + call_text(call), marks


def usual_prompt(title: Text) -> Text:
    """That of a question whose author gave it no `text`."""
    return msg("Your choice for “{title}”?", title=title)


def counter_text(counter: Counter) -> Text:
    """What a counter is, for the printed rules."""
    if counter.shared:
        line = msg("The table has a counter, “{title}”, that starts at {start}.")
    else:
        line = msg("Each player has a counter, “{title}”, that starts at {start}.")
    line = line.format(title=counter.title, start=number(counter.start))
    if counter.most == r.LARGEST:
        return line
    most = msg("It stops at {most}.", most=number(counter.most))
    return joined([line, most], " ")


class Names(Struct, frozen=True):
    """What players call a variant's counters and questions, and the replies to those.

    delegated: the questions that others answer for the player.
    """

    titles: Mapping[str, Text]
    options: Mapping[str, Mapping[str, Text]]
    delegated: Collection[str]


def rule_text(rule: r.Rule, kind: Kind, names: Names) -> Text:
    """Sentences for what the rule does, and another if it cannot always fire."""
    is_kept = kind == "card" and rule.when != "drawn"
    moment = _INSTEAD if kind == "instead" else _MOMENTS.get(rule.when)
    if is_kept and rule.lasts:
        span = plural(
            "in the next round",
            "for the next {count} rounds",
            rule.lasts,
            context="how long a card lasts",
        )
        moment = joined([span, moment]) if moment and rule.when != "announced" else span
    elif is_kept and not rule.optional and rule.when in _NEXT_TIME:
        moment = _ONCE_ONLY if rule.conditions else _NEXT_TIME[rule.when]
    elif rule.when in ("judged", "scored") and rule.is_chosen:
        moment = msg("at the reveal")
    player = _A_PLAYER if kind == "rule" else _HOLDER if is_kept else _DRAWER
    lines = [Text.each(lambda code: _Writer(code, player, names).rule(rule, moment))]
    if rule.optional and is_kept:
        lines.append(msg("Its holder chooses when to play it."))
    elif rule.optional:
        lines.append(msg("That player may decline."))
    if rule.lasts and not is_kept:
        lines.append(
            plural(
                "The card is kept for {count} round.",
                "The card is kept for {count} rounds.",
                rule.lasts,
            )
        )
    if rule.off_start:
        lines.append(msg("It can move a pawn off the start."))
    if rule.once:
        lines.append(msg("Once a game."))
    elif rule.times:
        lines.append(plural("Once for each player.", "Up to {count} times each.", rule.times))
    return joined(lines, " ")


class _Subject(Struct, eq=False):
    """Whom a clause is about: `name` the next time that they are named, and `again` after that."""

    name: Text
    again: Text


class _Writer:
    """Writes in one language. It names the player in full once, and never repeats a subject."""

    def __init__(self, language: str, player: Text, names: Names) -> None:
        self._language = language
        self._player = _Subject(player, _THAT_PLAYER)
        self._titles = names.titles
        self._options = names.options
        self._delegated = names.delegated
        self._last: tuple[Text, bool] | None = None
        self._left_out = False
        self._is_implied = False
        self._amounts: list[r.Amount] = []
        self._named: list[str] = []

    def rule(self, rule: r.Rule, moment: Text | None) -> str:
        """Effects with conditions of their own, and amounts, have sentences of their own."""
        if (whom := rule.players) and whom.group != "player" and whom != r.Seats("everyone"):
            is_several = bool(whom.where) or whom.group == "others"
            name = Text(self._seats(whom, _ANY if is_several else _SEATS))
            self._player = _Subject(name, _THAT_PLAYER if is_several or whom.by_lot else name)
        elif rule.when == "landed" and self._player.name is _A_PLAYER:
            self._player.name = msg("its player")
        self._named = [ask.name for ask in rule.asks if ask.seats]
        runs = [(tests, [*run]) for tests, run in groupby(rule.steps, lambda s: s.conditions)]
        first = runs.pop(0)[1] if runs and not runs[0][0] else []
        opening: Sequence[r.Ask | r.Step] = (*rule.asks, *first)
        if opening:
            sentences = [self._sentence(moment, rule.conditions, opening)]
            sentences += [self._sentence(None, tests, steps) for tests, steps in runs]
        else:
            sentences = [
                self._sentence(None if rank else moment, (*rule.conditions, *tests), steps)
                for rank, (tests, steps) in enumerate(runs)
            ]
        for letter, amount in zip(_LETTERS, self._amounts, strict=False):
            line = msg("{letter} is {amount}.")
            sentences.append(
                self._words(line, letter=letter, amount=self._amount(amount, self._player))
            )
        return one_line(" ".join(s[:1].upper() + s[1:] for s in map(self._contracted, sentences)))

    def _sentence(
        self, moment: Text | None, tests: Sequence[r.Condition], acts: Sequence[r.Ask | r.Step]
    ) -> str:
        self._last, self._is_implied, player = None, False, self._player
        conditions = self._all_of([t for t in tests if not isinstance(t, r.Not)], player)
        if player.name is _A_PLAYER:
            player.name = _EACH_PLAYER
        self._last = None
        done = self._words(_AND).join(
            self._ask(act) if isinstance(act, r.Ask) else self._step(act) for act in acts
        )
        exceptions = self._any_of([t.condition for t in tests if isinstance(t, r.Not)], player)
        if self._is_implied:
            moment = joined([*filter(None, [moment]), msg("for each player")])
        sentence = _SENTENCES[bool(moment), bool(conditions), bool(exceptions)]
        return self._words(
            sentence, moment=moment, conditions=conditions, effects=done, exceptions=exceptions
        )

    def _all_of(self, tests: Sequence[r.Condition], subject: _Subject, nested: bool = False) -> str:
        and_if = _AND if nested else msg(" and ", context="before another condition's subject")
        words = ""
        for test in tests:
            phrase = self._phrase(test, subject)
            if isinstance(test, r.AnyOf) and len(tests) > 1:
                phrase, self._left_out = f"({phrase})", False
            link = self._words(_AND if self._left_out else and_if)
            words = words + link + phrase if words else phrase
        return words

    def _any_of(self, tests: Sequence[r.Condition], subject: _Subject) -> str:
        phrases = [(test, self._phrase(test, subject)) for test in tests]
        is_several = len(tests) > 1
        return self._words(_OR).join(
            f"({words})" if is_several and isinstance(test, r.AllOf) else words
            for test, words in phrases
        )

    def _phrase(self, test: r.Condition, subject: _Subject) -> str:
        self._left_out = False
        match test:
            case r.Use():
                return self._clause(self._use(test, subject), subject, is_effect=False)
            case r.Chosen(name, options):
                replies = joined((self._options[name][option] for option in options), _OR)
                if name in self._delegated:
                    line = msg("the reply to “{title}” is “{reply}” for {who}")
                else:
                    line = msg("{who} has said “{reply}” to “{title}”")
                words = self._words(line, reply=replies, title=self._titles[name])
                return self._clause(words, subject, is_effect=False)
            case r.Sameness(r.Spelling("side", None), is_same, other):
                return self._clause(self._side(is_same, other), subject, is_effect=False)
            case r.Sameness(one, is_same, other):
                self._last = None
                sides = self._word(one, subject), self._word(other, subject)
                return self._words(_SIGNS["=" if is_same else "!="], left=sides[0], right=sides[1])
            case r.Comparison(r.Reading("measure", "order", None), "=", r.Reading() as first) if (
                first.name == "order" and first.total == "lowest" and isinstance(first.of, r.Seats)
            ):
                line = msg("{who} hands in a word before {seats}")
                last, rivals = self._last, first.of
                rivals = replace(rivals, group="others") if rivals.group == "everyone" else rivals
                words = self._words(line, seats=self._seats(rivals, _ANY))
                self._last = last
                return self._clause(words, subject, is_effect=False)
            case r.Comparison(left, sign, right):
                self._last = None
                sides = self._amount(left, subject), self._amount(right, subject)
                return self._words(_SIGNS[sign], left=sides[0], right=sides[1])
            case r.Among(seats, r.Not(inner), every) if seats.group in _SOME:
                return self._phrase(r.Not(r.Among(seats, inner, not every)), subject)
            case r.Among(seats, inner, every):
                if seats.group in _RELATIVE:
                    self._imply_player()
                some = None if every else _SOME.get(seats.group)
                whom = some or _SEATS.get(seats.group) or Text(self._seats(seats))
                return self._phrase(inner, _Subject(whom, whom if every else _THE_SAME))
            case r.Not(r.Use() as use) if _PLAIN_VERB.match(use.says()[0].en):
                verb, _, rest = self._use(use, subject).removeprefix(f"{_WHO} ").partition(" ")
                line = msg(
                    "{who} does not {verb} {rest}",
                    context="the verb is the first word of a condition, as that has it",
                )
                words = self._words(line, verb=verb, rest=rest).rstrip()
                return self._clause(words, subject, is_effect=False)
            case r.Not(inner):
                words = self._denial(inner, subject)
            case r.AnyOf(tests):
                self._last = None
                words = self._any_of(tests, subject)
            case r.AllOf(tests):
                words = self._all_of(tests, subject, nested=True)
        self._last, self._left_out = None, False
        return words

    def _side(self, is_same: bool, other: r.Spelling) -> str:
        """An answer's side against another's, or against a reply. `{who}` is still in it."""
        last = self._last
        whose = self._seats(other.of) if isinstance(other.of, r.Seats) else None
        self._last = last
        if other.name == "side":
            side = msg("the side of {seats}")
        elif whose and other.name not in self._delegated:
            side = msg("the side chosen by {seats} (“{title}”)")
        elif whose:
            side = msg("the side chosen for {seats} (“{title}”)")
        else:
            side = msg("the side chosen (“{title}”)")
        line = msg("{who} answers on {side}") if is_same else msg("{who} answers opposite {side}")
        whose = whose or self._words(_THE_SAME)
        words = self._words(side, seats=whose, title=self._titles.get(other.name))
        return self._words(line, side=words)

    def _denial(self, test: r.Condition, subject: _Subject) -> str:
        self._last = None
        match test:
            case r.Not(inner):
                return self._phrase(inner, subject)
            case r.Comparison(_, sign):
                return self._phrase(replace(test, sign=_OPPOSITES[sign]), subject)
            case r.Sameness(_, is_same):
                return self._phrase(replace(test, is_same=not is_same), subject)
            case r.Among(seats, r.Use() as use, False) if seats.group in _SOME:
                if self._words(use.says()[0]).startswith(_WHO):
                    if seats.group in _RELATIVE:
                        self._imply_player()
                    name = _NO_ONE if seats.group == "everyone" else _NO_ONE_ELSE
                    return self._phrase(use, _Subject(name, name))
        if subject is self._player and not isinstance(test, r.Among):
            self._imply_player()
        line = msg("it is not true that {condition}")
        return self._words(line, condition=self._phrase(test, subject))

    def _step(self, step: r.Step) -> str:
        words = self._use(step.effect, self._player)
        if step.to == r.PLAYER:
            return self._clause(words, self._player, is_effect=True)
        last, name = self._last, self._seats(step.to)
        self._last = last
        subject = _Subject(Text(name), Text(name))
        return self._clause(words.replace(name, _WHO, 1), subject, is_effect=True)

    def _ask(self, ask: r.Ask) -> str:
        if ask.range:
            line = msg(
                "{who} chooses a number from {least} to {most} (“{title}”)",
                least=self._amount(ask.range[0], self._player, is_aside=True),
                most=self._amount(ask.range[1], self._player, is_aside=True),
            )
        elif ask.spell == "word":
            line = msg("{who} writes a word (“{title}”)")
        elif ask.spell:
            line = msg("{who} chooses a letter (“{title}”)")
        elif ask.seats:
            line = msg("{who} names {seats} (“{title}”)", seats=self._seats(ask.seats, _ONE_OF))
        elif ask.options is YES_OR_NO and ask.prompt == usual_prompt(ask.title):
            line = msg("{who} says yes or no to “{title}”")
        elif ask.options is YES_OR_NO:
            line = msg(
                "{who} answers “{question}” (“{title}”)",
                question=ask.prompt.format(player="…", answer="…", target="…"),
            )
        else:
            line = msg(
                "{who} chooses {options} (“{title}”)", options=joined(ask.options.values(), _OR)
            )
        if ask.who.group in _SOME:
            line = msg("{asking} by a vote", asking=line)
        if ask.secret:
            line = msg("{asking} in secret", asking=line)
        name = Text(self._seats(ask.who)) if ask.who != r.PLAYER else None
        subject = _Subject(name, name) if name else self._player
        return self._clause(self._words(line, title=ask.title), subject, is_effect=True)

    def _use(self, use: r.Use[object], subject: _Subject) -> str:
        """Its sentence, with `{who}` still in it."""
        text, marks = use.says()

        def filled(mark: re.Match[str]) -> str:
            meant = marks[mark[1]]
            if isinstance(meant, Text):
                return self._words(meant)
            if isinstance(meant, r.Seats):
                return self._seats(meant)
            if isinstance(meant, r.Spelling):
                return self._word(meant, subject)
            return self._amount(meant, subject, is_aside=True)

        words = self._words(text)
        for mark in (mark for mark, meant in marks.items() if isinstance(meant, r.Spelling)):
            words = re.sub(rf'["“«]\s*{mark}\s*["”»]', mark, words)  # It is named, not quoted.
        return re.sub(rf"\+?(?<!\d)({'|'.join(marks)})(?!\d)", filled, words) if marks else words

    def _clause(self, words: str, subject: _Subject, *, is_effect: bool) -> str:
        if _WHO not in words:
            self._last = None
            return words
        if self._last in (
            (subject.name, is_effect),
            (subject.again, is_effect),
        ) and words.startswith(f"{_WHO} "):
            self._left_out = True
            return words.removeprefix(f"{_WHO} ")
        self._last = (subject.again if subject is self._player else subject.name), is_effect
        if not words.startswith(_WHO):  # The next clause cannot share this one's subject.
            self._last = None
        elif subject.again is _THE_SAME:
            self._last = (_THE_SAME, is_effect)
        return words.replace(_WHO, self._name(subject))

    def _imply_player(self) -> None:
        """What follows is seen from the player's seat, so the sentence must say "for each"."""
        if self._player.name in (_A_PLAYER, _EACH_PLAYER):
            self._is_implied, self._player.name = True, _THAT_PLAYER

    def _name(self, subject: _Subject) -> str:
        name, subject.name = subject.name, subject.again
        return self._words(name)

    def _seats(self, seats: r.Seats, names: Mapping[str, Text] = _SEATS) -> str:
        if seats.group == "player" or seats.group not in _SEATS:
            self._imply_player()
        if seats.by_lot:
            names = _ONE_OF
        elif seats.where and names is _SEATS:
            names = _ANY
        if seats.group == "player":
            words = self._name(self._player)
        elif name := names.get(seats.group) or _SEATS.get(seats.group):
            words = self._words(name)
        else:
            line = msg("the player named as “{title}”")
            if [seats.group] == self._named:
                line = msg("the player so named")
            words = self._words(line, title=self._titles[seats.group])
        if tests := [test for test in seats.where if not isinstance(test, r.Not)]:
            words = self._narrowed(words, tests)
        for denied in (test.condition for test in seats.where if isinstance(test, r.Not)):
            line = msg("{seats} (but not {excepted})")
            excepted = self._narrowed(self._words(_A_PLAYER), [denied])
            words = self._words(line, seats=words, excepted=excepted)
        by_lot = msg("{seats} (drawn by lot)")
        return self._words(by_lot, seats=words) if seats.by_lot else words

    def _narrowed(self, seats: str, tests: Sequence[r.Condition]) -> str:
        """With a relative clause. Its subject is written as a mark, to see where it falls."""
        self._last = None
        phrase = self._all_of(tests, _Subject(Text(_MARK), _THE_SAME), nested=True)
        self._last = None
        if phrase.startswith(f"{_MARK} "):
            line = msg("{seats} who {does}")
            return self._words(line, seats=seats, does=phrase.removeprefix(f"{_MARK} "))
        line = msg("{seats} for whom {condition}")
        return self._words(
            line, seats=seats, condition=phrase.replace(_MARK, self._words(_THE_SAME))
        )

    def _amount(self, amount: r.Amount, subject: _Subject, *, is_aside: bool = False) -> str:
        """In words or, `is_aside`, as a letter that a later sentence explains."""
        if isinstance(amount, int):
            return self._words(number(amount))
        if is_aside and subject is self._player and len(self._amounts) < len(_LETTERS):
            self._amounts += [amount] * (amount not in self._amounts)
            return _LETTERS[self._amounts.index(amount)]
        match amount:
            case r.Die(faces):
                line = msg("a roll of a {faces}-sided die")
                return self._words(line, faces=faces)
            case r.Letters(word, None):
                return self._words(msg("the length of {word}"), word=self._word(word, subject))
            case r.Letters(word, str(among)):
                line = msg("the number of {letters} in {word}")
                letters = joined(among.upper(), _OR)
                return self._words(line, letters=letters, word=self._word(word, subject))
            case r.Letters(word, r.Spelling() as among):
                line = msg("the number of letters of {word} that are in {other}")
                both = self._word(word, subject), self._word(among, subject)
                return self._words(line, word=both[0], other=both[1])
            case r.Headcount(seats):
                line = msg("the count of {seats}")
                return self._words(line, seats=self._seats(seats))
            case r.Operation(left, sign, right):
                sides = [
                    f"({words})"
                    if isinstance(side, r.Operation)
                    and _TIGHTNESS[side.sign] < _TIGHTNESS[sign] + rank
                    else words
                    for rank, side in enumerate((left, right))
                    for words in [self._amount(side, subject)]
                ]
                return self._words(_SIGNS[sign], left=sides[0], right=sides[1])
        assert isinstance(amount, r.Reading)
        return self._reading(amount, subject)

    def _word(self, word: r.Spelling, subject: _Subject) -> str:
        words = self._reading(r.Reading("reply", word.name, word.of), subject, is_number=False)
        if word.end == "first":
            return self._words(msg("the first letter of {word}"), word=words)
        return self._words(msg("the last letter of {word}"), word=words) if word.end else words

    def _reading(self, reading: r.Reading, subject: _Subject, *, is_number: bool = True) -> str:
        title = self._titles.get(reading.name)
        if reading.kind == "measure":
            line = MEASURES[reading.name].text
        elif reading.name in WORDS:
            line = WORDS[reading.name].text
        elif reading.kind == "shared":
            line = msg("the counter “{title}”")
        elif reading.kind == "counter":
            line = msg("the counter “{title}” of {who}")
        elif reading.name not in self._delegated:
            line = msg("the “{title}” chosen by {who}")
        else:
            line = msg("the “{title}” chosen for {who}")
        words = self._words(line, title=title)
        if _WHO not in words:
            return words
        if reading.of is None:
            return words.replace(_WHO, self._name(subject))
        if reading.of == "each":
            each = msg("each one concerned")
            return words.replace(_WHO, self._words(each))
        words = words.replace(_WHO, self._seats(reading.of, _SEATS | {"everyone": _EACH_PLAYER}))
        if reading.of.group not in _SOME or not is_number:
            return words
        totals = {
            "sum": msg("the sum of {amount}"),
            "highest": msg("the maximum of {amount}"),
            "lowest": msg("the minimum of {amount}"),
        }
        return self._words(totals[reading.total], amount=words)

    def _contracted(self, sentence: str) -> str:
        """Phrases that are put end to end may have to be run together, as "de le" into "du"."""
        pairs = msg(
            "does not is >is not |does not has reached>has not reached|"
            "not has >not have |not gives>not give|not scores>not score|not misses>not miss|"
            "not answers>not answer|not shares>not share|not trails>not trail|not wins>not win|"
            "not holds>not hold",
            context="words that run together: as they come>as they are written|…",
        )
        for pair in self._words(pairs).split("|"):
            apart, _, together = pair.partition(">")
            sentence = (
                f" {sentence}".replace(f" {apart}", f" {together}")[1:] if together else sentence
            )
        return sentence

    def _words(self, text: Text, **values: object) -> str:
        return (text.format(**values) if values else text).in_language(self._language)
