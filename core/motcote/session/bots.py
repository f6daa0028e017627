"""Putting a question to a bot: what it is shown, and what becomes of its reply."""

from collections.abc import Callable
from random import Random

from motcote.engine.chance import chance
from motcote.engine.commands import Answer, Reply
from motcote.engine.events import Question
from motcote.engine.round import Referee
from motcote.engine.view import View
from motcote.hooks import contracts
from motcote.hooks.failures import ContractError, shown, within_time
from motcote.hooks.hooks import Function
from motcote.hooks.registry import Plugins
from motcote.lexicon.entry import OFFENSIVE, Entry
from motcote.messages import MotcoteError, msg

STAND_IN = "builtin.adult"
"""It replies for a seat that is away, and to what another bot leaves unanswered."""
THINKING_TIME = 10
_MOST_REPLIES = 100


class BotTurn:
    """One question to a bot, with what a player in its seat would know.

    A bot keeps nothing between questions and draws only on `random`, so that a resumed game goes
    on alike.

    target: the round's, or "" until it is announced. If a rule hides it, its letter and "…".
    seconds: the time that a person would have to answer, or 0 if the seat has no word to give.
    written: the answers that the seat has given already in this round.
    asked: how many questions have been replied to on the way to this round's target.
    dictionary: the one that answers are scored on or, until there is a target, that of targets.
    vocabulary: the same, or the wider dictionary that the table accepts too.
    """

    def __init__(self, referee: Referee, question: Question, view: Callable[[str], View]) -> None:
        state, name = referee.state, question.player
        current = state.round
        target = current.target if current.reveal else current.announced
        self._judge = judge = referee.judge if target else referee.targets
        self._view = view
        self.question = question
        self.target = target.word if target else ""
        self.seconds = target.terms[name].seconds if target and name in target.terms else 0
        if question.kind == "word":
            self.seconds = question.seconds or 0
        self.written: tuple[str, ...] = ()
        while (pen := (name, len(self.written) + 1)) in current.answers:
            self.written += (current.answers[pen],)
        self.asked = len(current.replies)
        self.dictionary = judge.dictionary
        self.vocabulary = judge.widest
        # By place, not by name: two variants may name the same bots differently.
        place = state.order.index(name)
        self.random: Random = chance(
            state, f"bot/{place}/{question.key or question.kind}/{question.pen}/{self.asked}"
        )

    @property
    def view(self) -> View:
        """The table, as this seat sees it."""
        return self._view(self.question.player)

    def may_write(self, word: Entry | str) -> bool:
        """False for an offensive, sensitive or banned entry, and for letters that look like one."""
        judge, words = self._judge, self.vocabulary
        if isinstance(word, Entry):
            return judge.may_offer(word)
        return all(judge.may_offer(words[p]) for p in words.alike(word)) and not judge.hides(word)


class Bot:
    """The plugin function that plays a seat."""

    def __init__(self, plugins: Plugins, name: str) -> None:
        self._plugins = plugins
        self._offer = offer = plugins.find("bots", name)
        self._arity = offer.arity
        self._is_builtin = offer.builtin
        if required := [option.name for option in offer.options if option.required]:
            raise self._fault_of_options(required[0])

    def command(
        self, referee: Referee, question: Question, view: Callable[[str], View]
    ) -> Answer | Reply:
        """What the bot says to `question`."""
        turn, function = BotTurn(referee, question, view), self._offer.function
        # Whatever word a rule asks for, one that is near the target is a fair try.
        if question.kind == "answer" or (question.kind == "word" and turn.target):
            word = self._ask(function, turn, self._arity) or ""
            # No one wrote it, so the table must not be shown it.
            if not self._is_builtin and _is_offensive(referee, word):
                word = ""
            player = question.player
            return (
                Answer(player, word, question.pen) if question.rule is None else Reply(player, word)
            )
        if turn.asked >= _MOST_REPLIES and not turn.target:
            raise MotcoteError(
                msg("The target method never stops asking the bots. Make it accept a blank reply.")
            )
        replier = getattr(function, "motcote_replies", None)
        # A word that was refused would only be given again.
        is_heard = self._is_builtin or not question.problem
        reply = self._ask(replier, turn, 1) if replier and is_heard else None
        if reply is None:
            return Bot(self._plugins, STAND_IN).command(referee, question, view)
        return Reply(question.player, reply)

    def refused(self, reply: Reply, why: MotcoteError) -> MotcoteError:
        """What to tell the user when a question does not allow the bot's reply."""
        text = msg("it replied {reply}. {why}", reply=shown(reply.text), why=why.text)
        return self._offer.failure(ContractError(text))

    def _ask(self, function: Function, turn: BotTurn, arity: int) -> str | None:
        if self._is_builtin:  # Their tests vouch for them, and a simulation asks by the million.
            reply: str | None = function(turn)
            return reply

        def think() -> str | None:
            return contracts.bot(function(turn) if arity else function())

        return self._offer.guarded(lambda: within_time(THINKING_TIME, think))

    def _fault_of_options(self, option: str) -> MotcoteError:
        text = msg(
            'a bot is picked by its name alone, so "{option}" needs a default.', option=option
        )
        return self._offer.failure(ContractError(text))


def _is_offensive(referee: Referee, word: str) -> bool:
    return any(OFFENSIVE in entry.labels for entry in referee.judge.entries(word))
