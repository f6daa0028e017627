"""A card or a house rule in plain words, for one whose author gave it no `text`."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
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
Act = r.Ask | r.Step
Tests = Sequence[r.Condition]
Value = r.Amount | r.Spelling
Marks = dict[str, Value | r.Seats | Text]

_WHO = "{who}"
_MARK, _FIRST_MARK = "\0", 987
_LETTERS = "NMKLPQRSTUVW"
_A_PLAYER, _THAT_PLAYER = msg("a player"), msg("that player")
_EACH_PLAYER = msg("each player")
_DRAWER = msg("whoever draws this card")
_HOLDER = msg("the holder of this card")
_THE_SAME = msg("this one")
_NO_ONE = {"everyone": msg("no one"), "others": msg("no one else")}
_SOME = {"others": msg("someone else"), "everyone": msg("someone")}
_SEATS = {
    "others": msg("everyone else"),
    "everyone": msg("everyone"),
    "left": msg("{who}'s left-hand neighbour"),
    "right": msg("{who}'s right-hand neighbour"),
    "alongside": msg("any other pawn on the same square as {who}"),
    "occupants": msg("any pawn that reached the square before {who}"),
    "leader": msg("the leader"),
    "last": msg("whoever is last"),
    "announcer": msg("the announcer"),
    "turn": msg("the player whose turn it is"),
    "attacker": msg("the attacker"),
}
# The conditions whose negative `_contracted` can mend.
_PLAIN_VERB = re.compile(r"\{who\} (is|has|gives|scores|misses|answers|shares|trails|wins|holds)\b")
_ONE_OF = {
    "everyone": _A_PLAYER,
    "others": msg("another player"),
    "alongside": msg("another pawn on the same square as {who}"),
    "occupants": msg("a pawn that reached the square before {who}"),
}
_ANY = {"everyone": msg("any player"), "others": msg("any other player")}
_SEVERAL = {
    "everyone": msg("players"),
    "others": msg("other players"),
    "leader": msg("players in the lead"),
    "last": msg("players in last place"),
    "alongside": msg("other pawns on the same square as {who}"),
    "occupants": msg("pawns that reached the square before {who}"),
}
_MOMENTS: dict[Moment, Text] = {
    "start": msg("at the start of the game"),
    "opened": msg("when the target is to be picked"),
    "announced": msg("at the start of a round"),
    "answered": msg("just before the reveal"),
    "moved": msg("once the pawns have moved"),
    "landed": msg("when {who} lands on a square"),
    "ended": msg("at the end of a round"),
    "attacked": msg("when {who} is attacked"),
    "harmed": msg("when a card or a rule is about to harm {who}"),
}
# By whether there is a moment, and a condition.
_SENTENCES = {
    (False, False): msg("{effects}."),
    (False, True): msg("If {conditions}, {effects}."),
    (True, False): msg("{moment}, {effects}."),
    (True, True): msg("{moment}, if {conditions}, {effects}."),
}
_SIGNS = {
    "+": msg("{left} plus {right}"),
    "-": msg("{left} minus {right}"),
    "*": msg("{left} times {right}"),
    "/": msg("{left} divided by {right} (rounded down)"),
    "%": msg("the remainder of {left} divided by {right}"),
    "at most": msg("{left}, but {right} at most"),
    "at least": msg("{left}, but {right} at least"),
    "=": msg("{left} is {right}"),
    "!=": msg("{left} is not {right}"),
    "<": msg("{left} is less than {right}"),
    "<=": msg("{left} is at most {right}"),
    ">": msg("{left} is more than {right}"),
    ">=": msg("{left} is at least {right}"),
    "at most of two": msg("the smaller of {left} and {right}"),
    "at least of two": msg("the greater of {left} and {right}"),
}
_TOTALS = {
    "sum": msg("the combined {amount} of the {seats}"),
    "highest": msg("the highest {amount} among the {seats}"),
    "lowest": msg("the lowest {amount} among the {seats}"),
}
_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_TIGHTNESS = {"at most": 0, "at least": 0, "+": 1, "-": 1, "*": 2, "/": 2, "%": 2}
_INFINITIVES = msg(
    "is>be|has>have|goes>go|gives>give|scores>score|draws>draw|takes>take|hands>hand|loses>lose|"
    "adds>add|subtracts>subtract|sets>set|changes>change|chooses>choose|multiplies>multiply|"
    "divides>divide|uses>use|sits>sit|turns>turn"
)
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
    moment = msg("but as the card is drawn") if kind == "instead" else _MOMENTS.get(rule.when)
    if is_kept and rule.lasts:
        span = plural("in the next round", "for the next {count} rounds", rule.lasts)
        moment = joined([span, moment]) if moment and rule.when != "announced" else span
    elif rule.when in ("judged", "scored") and (is_kept or rule.is_chosen):
        moment = msg("at the reveal")
    player = _A_PLAYER if kind == "rule" else _HOLDER if is_kept else _DRAWER
    is_offer = rule.optional and not is_kept
    lines = [Text.each(lambda code: _Writer(code, player, names).rule(rule, moment, is_offer))]
    if kind == "instead":
        lines.append(msg("The card then does nothing else."))
    elif is_kept and rule.optional:
        lines.append(msg("Its holder may play it then, or keep it."))
    if is_kept and not rule.lasts:
        lines.append(msg("The card is kept until it acts, and is then spent."))
    elif rule.lasts and not is_kept:
        line = plural("It is kept for {count} round.", "It is kept for {count} rounds.", rule.lasts)
        lines.append(line)
    if rule.off_start:
        lines.append(msg("It can move a pawn off the start."))
    if rule.once:
        lines.append(msg("Once a game."))
    elif (times := rule.times) and rule.is_chosen:
        line = plural("A player can use it once.", "A player can use it {count} times.", times)
        lines.append(line)
        if any(a.who == r.PLAYER and (a.range or a.options is YES_OR_NO) for a in rule.asks):
            lines.append(msg("Replying no, or 0, does not count."))
    elif times and any(step.to != r.PLAYER for step in rule.steps):
        line = plural(
            "No one is affected twice.", "No one is affected more than {count} times.", times
        )
        lines.append(line)
    elif times:
        lines.append(plural("Once for each player.", "Up to {count} times for each player.", times))
    return joined(lines, " ")


def _listed(parts: Iterable[Text | str], link: Text) -> Text:
    """As "a, b or c"."""
    *first, last = parts
    return joined([joined(first), last] if first else [last], link)


def _depth(test: r.Condition | Text) -> int:
    """How many lists of conditions it has, one within another."""
    if isinstance(test, r.Among | r.Not):
        return _depth(test.condition)
    return 1 + max(map(_depth, test.conditions)) if isinstance(test, r.AnyOf | r.AllOf) else 0


class _Subject(Struct, eq=False):
    """Whom a clause is about: `name` the next time that they are named, and `again` after that."""

    name: Text
    again: Text


class _Writer:
    """Writes in one language. It names the player in full once, and never repeats a subject."""

    def __init__(self, language: str, player: Text, names: Names) -> None:
        self._language = language
        self._player = _Subject(player, _THAT_PLAYER)
        self._card_owner = None if player is _A_PLAYER else player
        self._latest: _Subject | None = None  # Whom "their" would be taken to mean.
        self._titles, self._options, self._delegated = names.titles, names.options, names.delegated
        self._last: tuple[Text, bool] | None = None
        self._left_out = False
        self._is_implied = False
        self._amounts: list[r.Amount] = []
        self._rolled: list[tuple[r.Die, _Subject]] = []
        self._only_ask: r.Ask | None = None  # The rule's one question needs no name.

    def rule(self, rule: r.Rule, moment: Text | None, is_offer: bool) -> str:
        """Effects with conditions of their own, and amounts, have sentences of their own."""
        if (whom := rule.players) and whom.group != "player" and whom != r.Seats("everyone"):
            is_several = bool(whom.where) or whom.group == "others"
            several = _ONE_OF if rule.conditions else _ANY
            name = Text(self._seats(whom, several if is_several else _SEATS))
            self._player = _Subject(name, _THAT_PLAYER if is_several or whom.by_lot else name)
        if rule.steps and len(rule.asks) == 1 and not ((ask := rule.asks[0]).keep or ask.spell):
            # A rule that asks before the reveal is likely to have another use the reply, by name.
            is_early = rule.when in ("opened", "announced", "answered")
            self._only_ask = ask if ask.seats or self._card_owner or not is_early else None
        runs = [(tests, [*run]) for tests, run in groupby(rule.steps, lambda s: s.conditions)]
        first = runs.pop(0)[1] if runs and not runs[0][0] else []
        opening: Sequence[Act] = (*rule.asks, *first)
        name, sentences = self._player.name, []
        if opening:
            sentences.append(self._sentence(moment, rule.conditions, opening, is_offer))
            then = msg("in that case") if rule.conditions or is_offer else None
            sentences += [self._sentence(then, tests, steps, False) for tests, steps in runs]
        for tests, steps in () if opening else runs:
            self._player.name, self._latest = name, None  # It may be true of another player.
            sentences.append(self._sentence(moment, (*rule.conditions, *tests), steps, is_offer))
        for letter, amount in zip(_LETTERS, self._amounts, strict=False):
            words = self._amount(amount, self._player)
            sentences.append(self._words(msg("{letter} is {amount}."), letter=letter, amount=words))
        return one_line(" ".join(s[:1].upper() + s[1:] for s in map(self._contracted, sentences)))

    def _sentence(self, moment: Text | None, tests: Tests, acts: Sequence[Act], offer: bool) -> str:
        self._last, self._is_implied, player = None, False, self._player
        if moment and _WHO in (when := self._words(moment)):
            moment = Text(when.replace(_WHO, self._name(player)))
        plain: list[r.Condition | Text] = []
        provisos, denied = [], []
        for test in tests:
            match test:
                case r.Among(r.Seats("others"), _, False):
                    provisos.append(test)  # Any sooner, "that player" could be this other one.
                case r.Not(r.Among(r.Seats("everyone"), r.Use(), False)):
                    plain.append(test)
                case r.Not(inner):
                    denied.append(inner)
                case _:
                    plain.append(test)
        may = offer and all(map(self._has_infinitive, acts))
        conditions = self._series(plain + [msg("{who} so wishes")] * (offer != may), player, _AND)
        if player.name is _A_PLAYER:
            player.name = _EACH_PLAYER
        self._last = None
        forms = msg("{who} may {infinitive} {rest}"), Text("{who} {infinitive} {rest}")
        deeds = (self._act(act, forms[n > 0] if may else None) for n, act in enumerate(acts))
        done = _listed(deeds, _AND)
        if proviso := self._series(provisos, player, _AND):
            done = msg("{effects}, but only if {conditions}", effects=done, conditions=proviso)
        if exceptions := self._series(denied, player, _OR):
            done = msg("{effects}, unless {exceptions}", effects=done, exceptions=exceptions)
        if self._is_implied:
            moment = joined([*filter(None, [moment]), msg("for each player")])
        sentence = _SENTENCES[bool(moment), bool(conditions)]
        return self._words(sentence, moment=moment, conditions=conditions, effects=done)

    def _series(self, tests: Sequence[r.Condition | Text], subject: _Subject, link: Text) -> str:
        """Where lists are within a list, a comma and another "if" show which goes with which."""
        depth, phrases, links = max(map(_depth, tests), default=0), [], []
        if subject is not self._player:
            anew = Text(",") + link if depth else link
        elif depth:
            anew = msg(", and if ") if link is _AND else msg(", or if ")
        elif link is _AND:
            anew = msg(" and ", context="before another condition's subject")
        else:
            anew = msg(" or ", context="before another condition's subject")
        for test in tests:
            self._last = None if depth else self._last
            phrase = self._phrase(test, subject)
            phrases.append(f"({phrase})" if _depth(test) > 1 and len(tests) > 1 else phrase)
            links.append(link if self._left_out else anew)
        if tests and all(each is link for each in links[1:]):
            return self._words(_listed(phrases, link))
        return "".join(self._words(links[n]) * (n > 0) + each for n, each in enumerate(phrases))

    def _phrase(self, test: r.Condition | Text, subject: _Subject) -> str:
        self._left_out = False
        match test:
            case Text():
                return self._clause(self._words(test), subject, is_effect=False)
            case r.Use():
                return self._use(test, subject)
            case r.Chosen(name, options):
                replies = (msg("“{name}”", name=self._options[name][each]) for each in options)
                if self._only_ask and name == self._only_ask.name and subject is self._player:
                    line = msg("the reply is {reply}")
                elif name in self._delegated:
                    line = msg("the reply to “{title}” is {reply} for {who}")
                else:
                    line = msg("{who} has said {reply} to “{title}”")
                line = line.format(reply=_listed(replies, _OR), title=self._titles[name])
                return self._phrase(line, subject)
            case r.Sameness(r.Spelling("side", None), is_same, other):
                return self._clause(self._side(is_same, other), subject, is_effect=False)
            case r.Sameness(one, True, other):
                words = self._both(msg("{left} matches {right}"), one, other, subject)
            case r.Sameness(one, _, other):
                words = self._both(msg("{left} differs from {right}"), one, other, subject)
            case r.Comparison(r.Operation(amount, "%", 2), "=", 0 | 1 as is_odd):
                line = msg("{left} is odd") if is_odd else msg("{left} is even")
                words = self._both(line, amount, 2, subject)
            case r.Comparison(r.Operation(left, "%", right), "=", 0):
                words = self._both(msg("{left} is a multiple of {right}"), left, right, subject)
            case r.Comparison(r.Reading("measure", "order", None), "=", r.Reading() as first) if (
                first.name == "order" and first.total == "lowest" and isinstance(first.of, r.Seats)
            ):
                rivals = first.of
                rivals = replace(rivals, group="others") if rivals.group == "everyone" else rivals
                line = msg("{who} hands in a word before {seats}", seats=self._seats(rivals, _ANY))
                return self._phrase(line, subject)
            case r.Comparison(left, sign, right):
                words = self._both(_SIGNS[sign], left, right, subject)
            case r.Among(seats, r.Not(inner), True) if seats.group in _SOME:
                words = self._denial(r.Among(seats, inner), subject)
            case r.Among(seats, inner, every):
                if seats.group == "others":
                    self._imply_player()
                whom = Text(self._seats(seats, _SEATS if every else _ONE_OF | _SOME, subject))
                self._last = None  # Two of these need not be about the same seat.
                words = self._phrase(inner, _Subject(whom, whom if every else _THE_SAME))
            case r.Not(r.Use() as use) if _PLAIN_VERB.match(use.says()[0].en):
                line = msg(
                    "{who} does not {verb} {rest}",
                    context="the verb is the first word of a condition, as that has it",
                )
                return self._use(use, subject, form=line)
            case r.Not(inner):
                words = self._denial(inner, subject)
            case r.AnyOf(tests) | r.AllOf(tests):
                self._last = None
                words = self._series(tests, subject, _OR if isinstance(test, r.AnyOf) else _AND)
        self._last, self._left_out = None, False
        return words

    def _side(self, is_same: bool, other: r.Spelling) -> str:
        """An answer's side against another's, or against a reply. `{who}` is still in it."""
        whose = self._seats(other.of) if isinstance(other.of, r.Seats) else None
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
                    if seats.group == "others":
                        self._imply_player()
                    return self._phrase(use, _Subject(_NO_ONE[seats.group], _NO_ONE[seats.group]))
        if subject is self._player and not isinstance(test, r.Among):
            self._imply_player()
        line = msg("it is not true that {condition}")
        return self._words(line, condition=self._phrase(test, subject))

    def _act(self, act: Act, form: Text | None) -> str:
        if isinstance(act, r.Ask):
            return self._ask(act)
        return self._use(act.effect, self._player, self._subject(act.to), form)

    def _subject(self, seats: r.Seats) -> _Subject:
        name = Text(self._seats(seats)) if seats != r.PLAYER else None
        return _Subject(name, name) if name else self._player

    def _has_infinitive(self, act: Act) -> bool:
        """Whether it is one thing that the player does, with a verb that can follow "may"."""
        if isinstance(act, r.Ask) or act.to != r.PLAYER:
            return False
        who, verb, *rest = f"{self._words(act.effect.says()[0])} ".split(" ")
        return who == _WHO and _WHO not in rest and verb in self._pairs(_INFINITIVES)

    def _ask(self, ask: r.Ask) -> str:
        if ask.range:
            line = msg(
                "{who} chooses a number from {least} to {most}",
                least=self._amount(ask.range[0], self._player, is_aside=True),
                most=self._amount(ask.range[1], self._player, is_aside=True),
            )
        elif ask.spell == "word":
            line = msg("{who} writes a word")
        elif ask.spell:
            line = msg("{who} chooses a letter")
        elif ask.seats:
            line = msg("{who} names {seats}", seats=self._seats(ask.seats, _ONE_OF))
        elif ask.options is YES_OR_NO and ask.prompt == usual_prompt(ask.title):
            line = msg("{who} says yes or no to “{title}”")
        elif ask.options is YES_OR_NO:
            word, target = msg("that word"), WORDS["target"].text
            prompt = ask.prompt.format(player=_THAT_PLAYER, answer=word, target=target)
            line = msg("{who} answers “{question}”", question=prompt)
        else:
            line = msg("{who} chooses {options}", options=_listed(ask.options.values(), _OR))
        if "{title}" not in line.en and (ask is not self._only_ask or ask.title.en != ask.name):
            line = msg("{asking} (“{title}”)", asking=line)
        if ask.who.group in _SOME:
            line = msg("{asking} by a vote", asking=line)
        if ask.secret:
            line = msg("{asking} in secret", asking=line)
        subject = self._subject(ask.who)
        return self._clause(self._words(line, title=ask.title), subject, is_effect=True)

    def _use(
        self,
        use: r.Use[object],
        subject: _Subject,
        actor: _Subject | None = None,
        form: Text | None = None,
    ) -> str:
        """A condition on `subject`, or an effect on `actor`. `form` recasts it round its verb."""
        text, marks = use.says()

        def filled(mark: re.Match[str]) -> str:
            meant = marks[mark[1]]
            if isinstance(meant, Text):
                return self._words(meant)
            if isinstance(meant, r.Seats):
                return self._seats(meant)
            return self._amount(meant, subject, is_aside=True)

        words = self._words(text).replace(f"{self._words(_AND)}{_WHO} ", self._words(_AND))
        if form:
            verb, _, rest = words.removeprefix(f"{_WHO} ").partition(" ")
            infinitive = self._pairs(_INFINITIVES).get(verb)
            words = self._words(form, verb=verb, infinitive=infinitive, rest=rest).rstrip()
        if actor and actor is not subject:
            words = words.replace(self._words(actor.name), _WHO, 1)
        for mark in (mark for mark, meant in marks.items() if isinstance(meant, r.Spelling)):
            words = re.sub(rf'["“«]\s*{mark}\s*["”»]', mark, words)  # It is named, not quoted.
        words = self._clause(words, actor or subject, is_effect=bool(actor))
        state = self._last, self._left_out
        words = re.sub(rf"\+?(?<!\d)({'|'.join(marks)})(?!\d)", filled, words) if marks else words
        self._last, self._left_out = state
        return words

    def _clause(self, words: str, subject: _Subject, *, is_effect: bool) -> str:
        if _WHO not in words:
            self._last = None
            return words
        is_same = self._last in ((subject.name, is_effect), (subject.again, is_effect))
        if is_same and words.startswith(f"{_WHO} "):
            self._left_out, self._latest = True, subject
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
        if subject is self._player and name is _THAT_PLAYER and self._latest is not subject:
            name = self._card_owner or name
        self._latest = subject
        return self._words(name)

    def _bare(self, words: str, who: str = _WHO) -> str:
        """Without its owner: "score" for "{who}'s score". Empty if it is not of that form."""
        owner = self._words(msg("{who}'s {thing}"), who=who, thing="")
        is_owned = owner in words if owner.startswith(" ") else words.startswith(owner)
        return words.replace(owner, "", 1) if is_owned else ""

    def _owned(self, words: str, owner: _Subject | str) -> str:
        """With `{who}` filled in: "their score", "the leader's score" or "the score of…"."""
        thing = self._bare(words)
        if thing and owner is self._latest:
            return self._words(msg("their {thing}"), thing=thing)
        name = owner if isinstance(owner, str) else self._name(owner)
        if thing and words.startswith(_WHO) and name.count(" ") > 1:
            words = self._words(msg("the {thing} of {who}"), thing=thing)
        return words.replace(_WHO, name)

    def _seats(
        self, seats: r.Seats, names: Mapping[str, Text] = _SEATS, seen_by: _Subject | None = None
    ) -> str:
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
            words = self._owned(words, seen_by or self._player) if _WHO in words else words
        elif self._only_ask and seats.group == self._only_ask.name:
            words = self._words(msg("the chosen person"))
        else:
            words = self._words(msg("the chosen “{title}”"), title=self._titles[seats.group])
        if seats.where:
            which = _listed(map(self._relative, seats.where), _AND)
            words = self._words(msg("{seats} {clause}"), seats=words, clause=which)
        self._latest = self._player if seats == r.PLAYER else None
        return self._words(msg("{seats} (drawn by lot)"), seats=words) if seats.by_lot else words

    def _relative(self, test: r.Condition) -> Text:
        """A relative clause. Its subject is written as a mark, to see where it falls."""
        last, self._last = self._last, None
        phrase = self._phrase(test, _Subject(Text(_MARK), _THE_SAME))
        self._last, self._left_out = last, False
        if phrase.startswith(f"{_MARK} "):
            return msg("who {does}", does=phrase.removeprefix(f"{_MARK} "))
        if rest := self._bare(phrase, _MARK):
            return msg("whose {condition}", condition=rest)
        return msg("for whom {condition}", condition=phrase.replace(_MARK, self._words(_THE_SAME)))

    def _both(self, line: Text, left: Value, right: Value, subject: _Subject) -> str:
        one, other = self._amount(left, subject), self._amount(right, subject)
        return self._words(line, left=one, right=other)

    def _amount(self, amount: Value, subject: _Subject, *, is_aside: bool = False) -> str:
        """In words or, `is_aside`, as a letter that a later sentence explains."""
        if isinstance(amount, int):
            return self._words(number(amount))
        if isinstance(amount, r.Spelling):
            return self._word(amount, subject)
        if is_aside and subject is self._player and len(self._amounts) < len(_LETTERS):
            self._amounts += [amount] * (amount not in self._amounts)
            return _LETTERS[self._amounts.index(amount)]
        match amount:
            case r.Die(_, rank) if (amount, subject) in self._rolled:
                return self._words(msg("that same roll") if rank == 1 else msg("that other roll"))
            case r.Die(faces, rank):
                self._rolled.append((amount, subject))
                if subject is self._player and subject.name is _A_PLAYER:
                    self._imply_player()  # Each player has a roll of their own.
                line = msg("a roll of a {faces}-sided die")
                line = line if rank == 1 else msg("another roll of a {faces}-sided die")
                return self._words(line, faces=faces)
            case r.Letters(word, None):
                return self._words(msg("the length of {word}"), word=self._word(word, subject))
            case r.Letters(word, str(among)):
                line = msg("the number of occurrences of {letters} in {word}")
                letters = _listed(among.upper(), _OR)
                return self._words(line, letters=letters, word=self._word(word, subject))
            case r.Letters(word, r.Spelling() as among):
                line = msg("the number of letters of {left} that are in {right}")
                return self._both(line, word, among, subject)
            case r.Headcount(seats):
                return self._words(msg("the number of {seats}"), seats=self._seats(seats, _SEVERAL))
            case r.Operation(left, sign, right):
                sides = [self._amount(side, subject) for side in (left, right)]
                if _TIGHTNESS[sign] == 0 and not isinstance(right, int):
                    return self._words(_SIGNS[f"{sign} of two"], left=sides[0], right=sides[1])
                if isinstance(left, r.Operation) and _TIGHTNESS[left.sign] < _TIGHTNESS[sign]:
                    whole = msg("{amount}, all") if sign in "*/" else Text("{amount},")
                    sides[0] = self._words(whole, amount=sides[0])
                if isinstance(right, r.Operation) and _TIGHTNESS[right.sign] <= _TIGHTNESS[sign]:
                    sides[1] = f"({sides[1]})"
                return self._words(_SIGNS[sign], left=sides[0], right=sides[1])
        assert isinstance(amount, r.Reading)
        return self._reading(amount, subject)

    def _word(self, word: r.Spelling, subject: _Subject) -> str:
        words = self._reading(r.Reading("reply", word.name, word.of), subject, is_number=False)
        if word.end == "first":
            return self._words(msg("the first letter of {word}"), word=words)
        return self._words(msg("the last letter of {word}"), word=words) if word.end else words

    def _reading(self, reading: r.Reading, subject: _Subject, *, is_number: bool = True) -> str:
        title, is_own = self._titles.get(reading.name), subject is self._player and not reading.of
        if reading.kind == "measure":
            line = MEASURES[reading.name].text
        elif reading.name in WORDS:
            line = WORDS[reading.name].text
        elif reading.kind == "shared":
            line = msg("the “{title}” counter")
        elif reading.kind == "counter":
            line = msg("{who}'s “{title}” counter")
        elif is_own and (ask := self._only_ask) and ask.range and ask.name == reading.name:
            line = msg("the number chosen")
        elif not (is_number or reading.of or is_own):  # A seat that was not asked has the player's.
            line = msg("the choice of “{title}”")
        elif reading.name not in self._delegated:
            line = msg("{who}'s “{title}”")
        else:
            line = msg("the “{title}” chosen for {who}")
        words = self._words(line, title=title)
        if _WHO not in words:
            return words
        if reading.of is None:
            return self._owned(words, subject)
        if reading.of == "each":
            return self._owned(words, self._words(msg("the player affected")))
        if reading.of.group not in _SOME or reading.of.by_lot:
            return self._owned(words, self._seats(reading.of))
        if not is_number:
            return self._owned(words, self._seats(reading.of, _ONE_OF))
        amount = self._bare(words) or words.replace(_WHO, self._words(_EACH_PLAYER))
        seats = self._seats(reading.of, _SEVERAL)
        return self._words(_TOTALS[reading.total], amount=amount, seats=seats)

    def _contracted(self, sentence: str) -> str:
        """Phrases that are put end to end may have to be run together, as "de le" into "du"."""
        pairs = msg(
            "does not is >is not |does not has reached>has not reached|"
            "does not has been>has not been|does not gives no >gives an |"
            "not has >not have |not gives>not give|not scores>not score|not misses>not miss|"
            "not answers>not answer|not shares>not share|not trails>not trail|not wins>not win|"
            "not holds>not hold|this one's >their |players who is >players who are |"
            "players who has >players who have |players who gives>players who give|"
            "players who scores>players who score|players who misses>players who miss|"
            "players who shares>players who share",
            context="words that run together: as they come>as they are written|…",
        )
        parts = re.split("(“.*?”|«.*?»)", f" {sentence}")  # What an author wrote stays as it is.
        for apart, together in self._pairs(pairs).items():
            at = f"(?<=[ (]){re.escape(apart)}"
            parts[::2] = [together.join(re.split(at, part)) for part in parts[::2]]
        return "".join(parts)[1:]

    def _pairs(self, table: Text) -> dict[str, str]:
        pairs = (pair.partition(">") for pair in self._words(table).split("|"))
        return {one: other for one, _, other in pairs if other}

    def _words(self, text: Text, **values: object) -> str:
        return (text.format(**values) if values else text).in_language(self._language)
