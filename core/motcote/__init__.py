"""motcote plays Le Mot d'à Côté. This module is its public API: all that a plugin may import."""

from motcote import narration
from motcote.compiler.context import Context, Reporter
from motcote.config.language import translate
from motcote.config.text_files import read_text
from motcote.config.values import Between, Minutes, Seconds
from motcote.config.writing import atomic_write
from motcote.engine import events
from motcote.engine.actions import (
    Action,
    AnnounceNext,
    Cancel,
    ChangeCounter,
    ChooseLetter,
    DrawAgain,
    Eliminate,
    EndGame,
    Forgive,
    HideDefinition,
    HideTarget,
    Hint,
    LimitTarget,
    Miss,
    Move,
    PassCard,
    PassPoints,
    PassSquares,
    RefuseTarget,
    Remember,
    Rewrite,
    SetDistance,
    SetGain,
    SetPoints,
    SetTerms,
    Swap,
    TakeCard,
)
from motcote.engine.board import Board
from motcote.engine.commands import (
    Answer,
    Join,
    JoinTeam,
    Leave,
    Overrule,
    Proceed,
    Reply,
    Undo,
    UnfitReply,
)
from motcote.engine.events import Score
from motcote.engine.game import Game, Standing, Turn
from motcote.engine.pick import Pick
from motcote.engine.players import (
    BOT_LEVELS,
    CardName,
    CounterName,
    Place,
    Player,
    PlayerName,
    Someone,
    Word,
    ranking,
)
from motcote.engine.state import Seat
from motcote.engine.view import Count, View
from motcote.hooks.calls import ScoringName
from motcote.hooks.hooks import (
    acts_when,
    any_letter,
    costly,
    hookimpl,
    named,
    needs_board,
    reads,
    replies_with,
    says,
)
from motcote.lexicon.alphabet import lower_case
from motcote.lexicon.characters import bare_letters
from motcote.lexicon.dictionary import Dictionary
from motcote.lexicon.entry import Entry
from motcote.lexicon.judge import Judgement
from motcote.lexicon.order import Order
from motcote.lexicon.score_table import Guess, Scoring
from motcote.library import Library
from motcote.messages import (
    Catalogue,
    MotcoteError,
    Text,
    catalogues,
    joined,
    msg,
    number,
    one_line,
    plural,
)
from motcote.session.bots import BotTurn
from motcote.session.clock import Pace
from motcote.session.seats import check_players
from motcote.session.session import Session, replay
from motcote.variants.rulebook import CardFace, Rulebook
from motcote.variants.variant import Variant

__version__ = "0.1.0"

__all__ = [
    "BOT_LEVELS",
    "Action",
    "AnnounceNext",
    "Answer",
    "Between",
    "Board",
    "BotTurn",
    "Cancel",
    "CardFace",
    "CardName",
    "Catalogue",
    "ChangeCounter",
    "ChooseLetter",
    "Context",
    "Count",
    "CounterName",
    "Dictionary",
    "DrawAgain",
    "Eliminate",
    "EndGame",
    "Entry",
    "Forgive",
    "Game",
    "Guess",
    "HideDefinition",
    "HideTarget",
    "Hint",
    "Join",
    "JoinTeam",
    "Judgement",
    "Leave",
    "Library",
    "LimitTarget",
    "Minutes",
    "Miss",
    "MotcoteError",
    "Move",
    "Order",
    "Overrule",
    "Pace",
    "PassCard",
    "PassPoints",
    "PassSquares",
    "Pick",
    "Place",
    "Player",
    "PlayerName",
    "Proceed",
    "RefuseTarget",
    "Remember",
    "Reply",
    "Reporter",
    "Rewrite",
    "Rulebook",
    "Score",
    "Scoring",
    "ScoringName",
    "Seat",
    "Seconds",
    "Session",
    "SetDistance",
    "SetGain",
    "SetPoints",
    "SetTerms",
    "Someone",
    "Standing",
    "Swap",
    "TakeCard",
    "Text",
    "Turn",
    "Undo",
    "UnfitReply",
    "Variant",
    "View",
    "Word",
    "acts_when",
    "any_letter",
    "atomic_write",
    "bare_letters",
    "catalogues",
    "check_players",
    "costly",
    "events",
    "hookimpl",
    "joined",
    "lower_case",
    "msg",
    "named",
    "narration",
    "needs_board",
    "number",
    "one_line",
    "plural",
    "ranking",
    "read_text",
    "reads",
    "replay",
    "replies_with",
    "says",
    "translate",
]
