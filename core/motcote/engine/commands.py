"""What a seat, or the whole table, can ask of a game, and what each command does."""

from msgspec import UNSET, Struct

from motcote.engine import events as ev
from motcote.engine.questions import fits
from motcote.engine.round import Referee
from motcote.engine.state import State
from motcote.lexicon.entry import HIDDEN
from motcote.messages import MotcoteError, catalogues, joined, msg, one_line

LONGEST_ANSWER = 100
FURTHEST = 999
_NOT_NOW = msg("That cannot be done now.")


class Reply(Struct, frozen=True):
    """A seat's reply to its `choice`, `number`, `word` or `browse` question.

    To a card or a house rule, a blank gives the question's default.
    """

    player: str
    text: str


class UnfitReply(MotcoteError):
    """A `Reply` is none of the options, or no number in range. The question still stands."""


class Answer(Struct, frozen=True, gc=False):
    """A seat's word for this round. It can be changed until the last seat has answered.

    A `draft` is what the seat has typed so far: it counts if time runs out, and the table waits.
    """

    player: str
    word: str
    pen: int = 1
    draft: bool = False


class Overrule(Struct, frozen=True):
    """Before the pawns move: let a seat's `answer` count as `word`, or refuse it with None.

    With `keep`, a word that the dictionary lacks is accepted in later games too.
    With a `distance`, such as a paper dictionary gives, the answer counts and is scored at that.
    """

    player: str
    answer: str
    word: str | None
    keep: bool = False
    distance: int | None = None


class Proceed(Struct, frozen=True, gc=False):
    """Move the pawns after a reveal, or open the next round."""


class Undo(Struct, frozen=True):
    """Strike out the last round that was revealed. On a board, it then gets another target."""


class Leave(Struct, frozen=True):
    """Take a seat out of the game. A round in play is finished first, without waiting for it."""

    player: str


class Join(Struct, frozen=True):
    """Between rounds: seat a newcomer on Départ, with no points. The fields are a `Player`'s."""

    name: str = ""
    bot: str | None = None
    members: tuple[str, ...] = ()


class JoinTeam(Struct, frozen=True):
    """At any time: have `person` play for the seat `team`, leaving any other team."""

    person: str
    team: str


class Collect(Struct, frozen=True):
    """Take a pen's draft, or a blank, from a seat that can no longer be waited for."""

    player: str
    pen: int


Command = Reply | Answer | Overrule | Proceed | Undo | Leave | Join | JoinTeam


def handle(referee: Referee, command: Command | Collect) -> None:
    """Add the events that `command` causes, or raise `MotcoteError`.

    The names of newcomers, and whether the variant has room for them, are for the caller to check.
    """
    state = referee.state
    phase, target, revealed = state.phase, state.round.target, state.round.reveal
    match command:
        case Answer() if phase == "answering" and (command.player, command.pen) in state.round.pens:
            state.add(ev.Answered(command.player, command.pen, _tidy(command.word), command.draft))
            if not state.questions:
                referee.close_answers()
        case Proceed() if phase == "review" and revealed:
            referee.settle(revealed)
        case Proceed() if phase == "between":
            referee.open_round()
        case Collect(player, pen) if phase == "answering":
            draft = state.round.answers.get((player, pen), "")
            state.add(ev.Answered(player, pen, draft, late=True))
            if not state.questions:
                referee.close_answers()
        case Reply(player, text) if phase == "choosing" and state.bookmark:
            _reply_to_rule(referee, state.bookmark[0], player, _tidy(text))
        case Reply(player, text) if phase == "choosing" and state.questions[0].player == player:
            reply = _checked_reply(state.questions[0], _tidy(text))
            letter = state.round.letter
            if letter is not None:  # Until there is one, the question is which letter.
                state.add(ev.Replied(player, reply))
            referee.find_target(reply if letter is None else letter)
        case Overrule(player, word) if phase == "review" and target and _wrote(state, player, word):
            state.add(_overruled(target.round, command))
            referee.reveal()
        case Undo() if state.round_to_undo:
            state.add(ev.Undone(state.round_to_undo))
        case Leave(player) if phase != "over" and player in state.staying:
            if len(state.staying) <= 1 + referee.rules.has_announcer:
                raise MotcoteError(msg("Too few players would be left for this game."))
            state.add(ev.Left(player))
        case Join(name, bot, members) if phase == "between":
            state.add(ev.Joined(name, bot, members))
        case Join() if phase != "over":
            raise MotcoteError(msg("A newcomer takes a seat between two rounds."))
        case JoinTeam(person, team) if phase != "over":
            if team not in state.staying or team in state.bots:
                raise MotcoteError(msg('There is no team "{team}" in this game.', team=team))
            state.add(ev.JoinedTeam(team, person))
        case _:
            raise MotcoteError(_NOT_NOW)


def _overruled(number: int, command: Overrule) -> ev.Overruled:
    word, distance = _tidy(command.word or "") or None, command.distance
    if distance is not None and not 1 <= distance <= FURTHEST:
        raise MotcoteError(msg("Give a number from 1 to {most}.", most=FURTHEST))
    word = word or (command.answer if distance else None)
    keep = command.keep and bool(word)
    return ev.Overruled(number, command.player, command.answer, word, keep, distance or UNSET)


def _reply_to_rule(referee: Referee, bookmark: ev.Bookmark, player: str, text: str) -> None:
    state = referee.state
    question = next((each for each in state.questions if each.player == player), None)
    if question is None:
        raise MotcoteError(_NOT_NOW)
    reply = text or question.default or ""
    if question.kind == "choice":
        reply = _checked_reply(question, reply)
    elif question.kind == "word":
        reply = HIDDEN if referee.judge.hides(reply) else reply
    elif fits(reply := reply.replace("−", "-"), question):
        reply = str(int(reply))
    else:
        raise UnfitReply(
            msg("Give a number from {least} to {most}.", least=question.least, most=question.most)
        )
    state.add(ev.Replied(player, reply))
    if not state.questions:
        referee.go_on(bookmark)


def _checked_reply(question: ev.Question, text: str) -> str:
    """The reply to record. A choice is given by its key, its label in any language, or its rank."""
    if text in question.options:
        return text
    number = int(text) if text.isdecimal() and len(text) < 10 else 0
    if question.kind == "choice":
        for option, label in zip(question.options, question.labels, strict=True):
            names = ("", option, label.en, *map(label.in_language, catalogues()))
            if text.casefold() in map(str.casefold, names):
                return option
        if 1 <= number <= len(question.options):
            return question.options[number - 1]
        raise UnfitReply(msg("Choose from: {names}.", names=joined(question.labels)))
    if question.kind != "number" or not text or 1 <= number <= (question.most or number):
        return text
    if most := question.most:
        raise UnfitReply(msg("Give a number from 1 to {most}.", most=most))
    raise UnfitReply(msg("Give a number from 1."))


def _wrote(state: State, player: str, answer: str) -> bool:
    answers = state.round.answers.items()
    return bool(answer) and any((seat, word) == (player, answer) for (seat, _), word in answers)


def _tidy(text: str) -> str:
    return one_line(text)[:LONGEST_ANSWER]
