"""What happens in a game, as sentences for any front end to show."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from motcote.engine import events
from motcote.engine.board import Board
from motcote.engine.players import shown_level as level
from motcote.engine.players import shown_name as player
from motcote.engine.recap import Attempt, attempts
from motcote.engine.recap import recaps as _recaps
from motcote.lexicon.judge import Judgement
from motcote.lexicon.score_table import Scoring
from motcote.messages import Text, joined, msg, number, plural

__all__ = [
    "Attempt",
    "attempts",
    "heading",
    "lap",
    "level",
    "news",
    "part_of_speech",
    "player",
    "reasons",
    "recaps",
    "rescores",
    "result",
    "score",
    "scorings",
    "seed",
    "signed",
    "story",
    "tables",
    "verdict",
    "worth",
]

_MOST_NAMES = 8
_PARTS_OF_SPEECH = {
    "noun": msg("noun"),
    "verb": msg("verb"),
    "adjective": msg("adjective"),
    "adverb": msg("adverb"),
    "pronoun": msg("pronoun"),
    "determiner": msg("determiner"),
    "preposition": msg("preposition"),
    "conjunction": msg("conjunction"),
    "numeral": msg("numeral"),
}
# What a house rule does, besides moving pawns.
_DEEDS = events.Counted | events.Told | events.CardPassed | events.Arranged | events.Eliminated


def signed(points: int) -> str:
    """+6, 0 or −1."""
    return number(points, signed=True).en


def part_of_speech(pos: tuple[str, ...]) -> Text:
    """An entry's `pos`."""
    return joined(_PARTS_OF_SPEECH.get(name, name) for name in pos)


def heading(number: int, turn: str, announcer: str | None, board: Board | None = None) -> Text:
    """The title of a round. On a `board` with no squares, the letter is no seat's."""
    if announcer:
        return msg(
            "Round {number} · {announcer} announces", number=number, announcer=player(announcer)
        )
    if board and not board.squares:
        return msg("Round {number}", number=number)
    return msg("Round {number} · {turn}'s letter", number=number, turn=player(turn))


def seed(started: events.Started) -> Text | None:
    """How to pass on a game with no board, so that it can be played elsewhere."""
    if started.board.squares:
        return None
    return msg(
        "Seed {seed}. To play these targets elsewhere, add --seed {seed} to the same variant and "
        "dictionary ({dictionary}).",
        seed=str(started.seed),
        dictionary=started.dictionary,
    )


def score(value: int, unit: str, board: Board | None = None) -> Text:
    """A seat's score, in the `unit` of its `Standing`. With `board`, its finish is named."""
    if unit == "points":
        return plural("{count} point", "{count} points", value)
    if board and value > board.finish:
        return msg("finish +{squares}", squares=value - board.finish)
    if board and value == board.finish:
        return _square(value, board)
    return msg("square {square}", square=value)


def lap(completed: int) -> Text:
    """The lap that a pawn is on, from `View.laps`."""
    return msg("lap {number}", number=completed + 1)


def worth(line: events.Neighbour) -> Text:
    """What a word of the column scores: "6" or, on each of the reveal's `tables`, "2 / −1"."""
    each = line.by_table if len(set(line.by_table)) > 1 else (line.points,)
    return joined(map(number, each), " / ")


def tables(revealed: events.Revealed) -> Text | None:
    """The key to a column that has several score tables."""
    if not revealed.tables:
        return None
    titles = {
        "beginner": msg("beginner table"),
        "expert": msg("expert table"),
    }
    own = msg("the variant's table")
    return joined(
        (titles.get(name, own if name == "own" else name) for name in revealed.tables), " / "
    )


def reasons(mark: events.Mark) -> list[Text]:
    """The `verdict` on each of a mark's answers. One that scores after all is not "too far"."""
    best, *others = mark.answers
    if best.verdict == "too_far" and mark.points > 0:
        best = replace(best, verdict="scored")
    return [*map(verdict, (best, *others))]


def rescores(mark: events.Mark) -> list[Text]:
    """What each Joker or house rule did to a mark's points. Those that did nothing are left out."""
    steps, before = mark.rescores, mark.answers[0].points
    if not steps and mark.points != before:  # From a save that only has their names.
        steps = (events.Rescore(", ".join(mark.changed_by), before, mark.points),)
    return [*map(_rescore, steps)]


def scorings(ways: Sequence[Scoring]) -> list[Text]:
    """A variant's `scorings`: its own, then the others, each after its name."""
    own, *others = ways
    names = {
        "beginner": msg("beginner", context="a score table"),
        "expert": msg("expert", context="a score table"),
    }
    return [
        own.text,
        *(
            msg('The "{name}" scoring. {text}', name=names.get(way.name, way.name), text=way.text)
            for way in others
        ),
    ]


def verdict(ruling: Judgement) -> Text:
    """Why an answer got what it got."""
    if ruling.verdict == "blank":
        return msg("no answer")
    headword = ruling.headword or ""
    is_another = headword.casefold() != ruling.answer.strip().casefold()
    if ruling.verdict == "target" and is_another:
        return msg("counts as {headword}, the target", headword=headword)
    if ruling.verdict == "target":
        return msg("that is the target itself")
    if ruling.verdict == "unknown":
        return _refusal(ruling)
    place = _place(ruling)
    if ruling.reason == "table":
        place = msg("{place}, as the table counts", place=place)
    if ruling.reason == "scoring":
        place = msg("{place}: a miss with this scoring", place=place)
    elif ruling.verdict == "too_far":
        place = msg("{place}: too far", place=place)
    if not is_another:
        return place
    return msg("counts as {headword}, {place}", headword=headword, place=place)


def result(finished: events.Finished) -> Text:
    """Who won and, if the game was cut short, why."""
    names = joined(map(player, finished.winners))
    if len(finished.winners) == 1:
        won = msg("{player} wins!", player=names)
    elif finished.winners and finished.goal:
        won = msg("Everyone wins!")
    elif finished.winners:
        won = msg("A shared win: {players}!", players=names)
    else:
        won = msg("No one wins.")
    if (
        not finished.winners
        and finished.goal
        and (short := finished.goal - (finished.pooled or 0)) > 0
    ):
        gap = plural(
            "The table is {count} point short.", "The table is {count} points short.", short
        )
        won = joined([gap, won], " ")
    if finished.reason == "round_limit":
        return joined([msg("That was the last round allowed."), won], " ")
    if finished.reason == "out_of_words":
        return joined([msg("The dictionary has no target left."), won], " ")
    return won


def recaps(happened: Iterable[events.Event]) -> dict[str, list[tuple[Text, list[Text]]]]:
    """For each seat, its best answers and the words that it missed: each a heading and lines."""
    best = msg("Best answers")
    missed = msg("Words missed")
    told = {}
    for seat, recap in _recaps(happened).items():
        parts = (best, [*map(_hit, recap.best)]), (missed, [*map(_miss, recap.missed)])
        told[seat] = [(title, lines) for title, lines in parts if lines]
    return told


def story(happened: Iterable[events.Event], board: Board) -> list[tuple[events.Event, Text]]:
    """The `news` of these events. A house rule that fires for seat after seat is told once."""
    told: list[events.Event] = []
    last_rule = None
    for event in happened:
        if isinstance(event, events.RuleFired) and event.quiet:
            continue
        earlier = None if last_rule is None else told[last_rule]
        if not isinstance(event, events.RuleFired):
            if not (earlier and _is_told_already(event, told[last_rule:])):
                told.append(event)
            is_its_move = isinstance(event, events.Moved) and event.cause == "rule"
            if not (is_its_move or isinstance(event, _DEEDS)):
                last_rule = None
        elif (
            isinstance(earlier, events.RuleFired)
            and earlier.name == event.name
            and not event.spoken
        ):
            told[last_rule or 0] = replace(earlier, changes=earlier.changes + event.changes)
        else:
            last_rule = len(told)
            told.append(event)
    return [(event, line) for event in told if (line := news(event, board))]


def _is_told_already(event: events.Event, told: Sequence[events.Event]) -> bool:
    """Whether it does to the whole round what its rule has just done for another seat."""
    arranged = (news(each) for each in told if isinstance(each, events.Arranged))
    return isinstance(event, events.Arranged) and news(event) in arranged


def news(event: events.Event, board: Board | None = None) -> Text | None:
    """A line for what moves the game on, or None for an event that is shown another way.

    With `board`, its finish is named.
    """
    match event:
        case events.Letter(_, letter, instead_of) if instead_of:
            return msg(
                "No word is left in {instead_of}, so the letter is {letter}.",
                instead_of=instead_of,
                letter=letter,
            )
        case events.Moved():
            return _move(event, board)
        case events.CardDrawn():
            return joined([_draw(event), event.text], " ") if event.text else _draw(event)
        case events.RuleFired(quiet=True) | events.Counted(hidden=True):
            return None
        case events.JokerPlayed() | events.RuleFired():
            return _firing(event)
        case events.Overruled(_, _, answer, None):
            return msg('The table refuses "{answer}".', answer=answer)
        case events.Overruled(answer=answer, distance=int(distance)):
            return msg(
                'The table puts "{answer}" at a distance of {distance}.',
                answer=answer,
                distance=distance,
            )
        case events.Overruled(_, _, answer, word) if word == answer:
            return msg('The table allows "{answer}".', answer=answer)
        case events.Overruled(_, _, answer, word):
            return msg('The table counts "{answer}" as {word}.', answer=answer, word=word)
        case events.Undone(number):
            return msg("Round {number} is undone.", number=number)
        case events.Joined(name):
            return msg("{player} joins the game.", player=player(name))
        case events.JoinedTeam(name, member):
            return msg("{person} now plays for {team}.", person=member, team=player(name))
        case events.Left(name):
            return msg("{player} leaves the game.", player=player(name))
        case events.Counted():
            return _count(event)
        case events.CardPassed():
            return _passing(event)
        case events.Arranged(name, "turn"):
            return msg("{player} has the next turn.", player=player(name))
        case events.Arranged(_, "definition"):
            return msg("The target comes with no definition.")
        case events.Arranged(_, "hidden"):
            return msg("The target is hidden: find it from its definition.")
        case events.TargetRefused(word):
            return msg('The target "{word}" is set aside.', word=word)
        case events.Eliminated(name):
            return msg("{player} is out.", player=player(name))
        case events.Advice(text) | events.Told(text=text):
            return text
    return None


def _hit(attempt: Attempt) -> Text:
    return msg(
        "{word} for {target} ({points})",
        word=attempt.answers[0].headword,
        target=attempt.target,
        points=number(attempt.points, signed=True),
    )


def _miss(attempt: Attempt) -> Text:
    words = joined(attempt.best_words, msg(" or "))
    return msg("{words} for {target}", words=words, target=attempt.target)


def _place(ruling: Judgement) -> Text:
    distance, is_before = ruling.distance or 0, ruling.side == "before"
    if distance == 1 and ruling.listed:
        return msg("just before") if is_before else msg("just after")
    if is_before:
        place = plural("{count} word before", "{count} words before", distance)
    else:
        place = plural("{count} word after", "{count} words after", distance)
    if ruling.listed:
        return place
    # Several such words can share one gap, so none of them is truly the next.
    return msg("off the list, scored as {place}", place=place)


def _refusal(ruling: Judgement) -> Text:
    near = ruling.suggestion
    match ruling.reason:
        case "table":
            return msg("refused by the table")
        case "banned":
            return msg("banned by this dictionary")
        case "offensive":
            return msg("not allowed in this game")
        case "proper_noun":
            return msg("a proper noun: names do not count")
        case "conjugation" if near:
            return msg("a form of {near}: verbs count in the infinitive", near=near)
        case "conjugation":
            return msg("a conjugated verb: verbs count in the infinitive")
        case "accent":
            return msg("check the accents: {near}", near=near)
        case "separator":
            return msg("check the hyphens and spaces: {near}", near=near)
        case "second_spelling":
            return msg("only the first spelling counts: {near}", near=near)
    if near:
        return msg("not in the dictionary; nearest: {near}", near=near)
    return msg("not in the dictionary")


def _rescore(step: events.Rescore) -> Text:
    if step.missed and step.word:
        line = msg("{cause}, {word} counts instead: {before} → {after}")
    elif step.word:
        line = msg("{cause}, forgiven and counted as {word}: {before} → {after}")
    elif step.missed:
        line = msg("{cause}, counted as a miss: {before} → {after}")
    elif step.copied:
        line = msg("{cause}, copying {player}: {before} → {after}")
    elif step.distance:
        line = msg("{cause}, at a distance of {distance}: {before} → {after}")
    else:
        line = msg("{cause}: {before} → {after}")
    return line.format(
        cause=step.title or step.name,
        player=player(step.copied or ""),
        distance=step.distance,
        word=step.word or "",
        before=number(step.before, signed=True),
        after=number(step.after, signed=True),
    )


def _square(square: int, board: Board | None) -> Text:
    if board and square >= board.finish:
        return msg("finish", context="square")
    return number(square)


def _move(moved: events.Moved, board: Board | None) -> Text:
    if board and not board.squares:
        line = Text("{player} {squares}")
        if moved.cause == "announcer":
            line = msg("{player} {squares}, from the others' misses")
    elif moved.cause == "announcer":
        line = msg("{player} {squares}, from the others' misses ({origin} → {to})")
    else:
        line = Text("{player} {squares} ({origin} → {to})")
    squares = number(moved.squares, signed=True)
    origin, to = _square(moved.origin, board), _square(moved.to, board)
    return line.format(player=player(moved.player), squares=squares, origin=origin, to=to)


def _draw(drawn: events.CardDrawn) -> Text:
    if drawn.kept:
        line = msg("{player} draws {card} and keeps it.")
    else:
        line = msg("{player} draws {card}.")
    return line.format(player=player(drawn.player), card=drawn.title or drawn.name)


def _count(counted: events.Counted) -> Text:
    owner = [player(counted.player)] if counted.player else []
    return Text("{counter} {change} ({before} → {after})").format(
        counter=joined([*owner, counted.title], " · "),
        change=number(counted.change, signed=True),
        before=number(counted.value - counted.change),
        after=number(counted.value),
    )


def _passing(passed: events.CardPassed) -> Text:
    if passed.expired:
        line = msg("{card} has run its course, and {giver} puts it back.")
    elif not passed.giver:
        line = msg("{taker} receives {card}.")
    elif not passed.taker:
        line = msg("{giver} loses {card}.")
    else:
        line = msg("{giver} hands {card} to {taker}.")
    giver, taker = player(passed.giver or ""), player(passed.taker or "")
    return line.format(giver=giver, taker=taker, card=passed.title or passed.name)


def _firing(fired: events.JokerPlayed | events.RuleFired) -> Text:
    title = fired.title or fired.name
    if isinstance(fired, events.RuleFired):
        cause = msg("House rule {rule}", rule=title)
    else:
        cause = msg("{player} plays {card}", player=player(fired.player), card=title)
    if isinstance(fired, events.RuleFired) and fired.spoken and fired.text:
        cause = joined([cause, player(fired.player)], " · ")
        return msg("{subject}: {text}", subject=cause, text=fired.text)
    changes = [change for change in fired.changes if change.value != change.before]
    if not changes:
        return cause + Text(".")
    by_player: dict[str, tuple[events.Change, ...]] = {}
    for change in changes:
        by_player[change.player] = (*by_player.get(change.player, ()), replace(change, player=""))
    alike: dict[tuple[events.Change, ...], list[str]] = {}
    for name, done in by_player.items():
        alike.setdefault(done, []).append(name)
    each = (_doing(names, joined(map(_change, done))) for done, names in alike.items())
    return msg("{cause}: {changes}.", cause=cause, changes=joined(each, msg("; ")))


def _doing(names: list[str], does: Text) -> Text:
    if len(names) == 1:
        return joined([player(names[0]), does], " ")
    players = joined(map(player, names))
    if len(names) > _MOST_NAMES:
        players = plural("{count} player", "{count} players", len(names))
    return msg("each of {players} {does}", players=players, does=does)


def _change(change: events.Change) -> Text:
    """What a seat does, to follow its name: a seat may have several of these."""
    value = change.value
    match value:
        case "beginner":
            return msg("uses the beginner table")
        case "expert":
            return msg("uses the expert table")
        case "own":
            return msg("uses the own table")
        case str():
            return msg('uses the "{name}" scoring', name=value)
    match change.what:
        case "points" if isinstance(change.before, int):
            return msg(
                "scores {points} instead of {before}",
                points=number(value, signed=True),
                before=number(change.before, signed=True),
            )
        case "miss":
            return msg("is counted as having missed")
        case "reflected":
            return msg("turns the attack back")
        case "points":
            return msg("scores {points}", points=number(value, signed=True))
        case "seconds":
            return plural("has {count} second", "has {count} seconds", value)
        case "answers" if value:
            return plural("gives {count} answer", "gives {count} answers", value)
        case "answers":
            return msg("sits this round out")
        case "gain" if value:
            return plural("gains {count} square", "gains {count} squares", value)
        case "gain":
            return msg("gains nothing")
        case "hint":
            return msg("gets a hint")
        case "rewritten":
            return msg("writes another word")
        case "cancelled":
            return msg("is spared")
        case "cards":
            return msg("draws a card")
    if value < 0:
        return msg("goes back {squares}", squares=-value)
    return msg("goes forward {squares}", squares=value)
