"""A variant described for players: its board, scoring, cards and house rules."""

from msgspec import Struct

from motcote.compiler.recipe import Recipe
from motcote.engine.board import Board
from motcote.engine.events import CardKind, Counters, Started
from motcote.engine.game import Game
from motcote.engine.rules import Rules
from motcote.engine.state import State
from motcote.hooks.calls import Call
from motcote.lexicon.dictionary import Dictionary
from motcote.lexicon.score_table import Scoring
from motcote.messages import Text, msg
from motcote.variants.rule_text import call_text, counter_text
from motcote.variants.variant import Variant

_PRINTED = ("beginner", "expert")

_THE_PLAYER = msg("the player")


class CardFace(Struct, frozen=True):
    """`kept` if it stays with its player until it acts. `instead` is its other use, if any.

    title: what players call it.
    optional: whether its holder chooses when to play it.
    """

    name: str
    kind: CardKind
    copies: int
    kept: bool
    text: Text
    instead: Text | None
    title: Text = Text("")
    optional: bool = False


class Rulebook(Struct, frozen=True):
    """All that sets one variant's game apart from another's.

    board: fitted to the dictionary's alphabet. With `laps` it loops, its finish being Départ.
        It has no squares if the game does without one.
    scorings: the variant's way of scoring, then any to which a rule switches a seat.
    scoring, points: the name and the points of the first. A list of points is called `own`.
    printed_tables: the points of `beginner` and `expert`, to which a rule may switch a seat.
    credits: those of the dictionary, to go with any of its definitions.
    targets: the words that can be drawn: `dictionary` itself, unless they come from a list.
    accepts_more: whether words of a wider dictionary are valid answers.
    target, timer, ending: a sentence from each of those plugins.
    house_rules: each one's name and text, in the order that they apply.
    kept_cards: the names of the cards that are kept, in the order that they act.
    target_method: the name of the way to find a target.
    shares_wins: whether the ending is known to leave the win to all who lead.
    counters: a sentence for each.
    jottings: what a player on paper notes in each round: secrets, bets, and their own counters.
    pools: whether the table plays together, so that all win or none does.
    any_letter: whether the target is found with no letter.
    listed: the positions in `targets` of a list's words, in its own order.
    """

    board: Board
    laps: bool
    has_announcer: bool
    scoring: str
    points: tuple[int, ...]
    printed_tables: dict[str, tuple[int, ...]]
    round_limit: int
    dictionary: Dictionary
    targets: Dictionary
    credits: tuple[str, ...]
    accepts_more: bool
    strict_accents: bool
    first_spelling_only: bool
    target: Text
    timer: Text
    ending: Text
    cards: tuple[CardFace, ...]
    house_rules: dict[str, Text]
    kept_cards: tuple[str, ...] = ()
    target_method: str = ""
    shares_wins: bool = False
    scorings: tuple[Scoring, ...] = ()
    counters: tuple[Text, ...] = ()
    jottings: tuple[Text, ...] = ()
    pools: bool = False
    any_letter: bool = False
    listed: tuple[int, ...] = ()


def rulebook_of(
    variant: Variant, rules: Rules, recipe: Recipe, dictionary: Dictionary, targets: Dictionary
) -> Rulebook:
    words, calls = variant.internals.words, variant.internals.calls
    names = tuple(map(str, range(variant.players.start)))
    unplayed = State(Started(names, 0, None, {}, names[0], "", "", rules.board))
    unplayed.add(Counters(rules.counters))
    cards = (
        CardFace(
            name,
            card.kind,
            card.copies,
            card.rule.is_kept,
            card.rule.text_for(_THE_PLAYER),
            card.instead.text if card.instead else None,
            variant.title_of(name),
            card.rule.optional,
        )
        for name, card in rules.deck.items()
    )
    standing = rules.ending(Game(unplayed))
    in_order = [due for moment, due in rules.by_moment.items() if moment != "drawn"]
    return Rulebook(
        board=rules.board,
        laps=standing.laps,
        has_announcer=rules.has_announcer,
        scoring=rules.scoring.name,
        points=rules.scoring.points,
        printed_tables={name: rules.table(f"builtin.{name}").points for name in _PRINTED},
        scorings=variant.scorings,
        round_limit=rules.round_limit,
        dictionary=dictionary,
        targets=targets,
        credits=recipe.credits,
        accepts_more=bool(recipe.accept if words.accept is None else words.accept),
        strict_accents=words.strict_accents,
        first_spelling_only=words.first_spelling_only,
        target=_described(calls["target"]),
        timer=_described(calls["timer"]),
        ending=_described(calls["ending"]),
        cards=tuple(card for card in cards if card.copies),
        house_rules={
            rule.name: rule.text_for(_THE_PLAYER)
            for due in (*(due for _, due in in_order), rules.notices)
            for rule in due
        },
        counters=tuple(map(counter_text, rules.counters)),
        jottings=(
            *dict.fromkeys(
                a.title
                for rule in rules.house_rules
                for a in rule.asks
                if a.secret or a.range or rule.when == "answered"
            ),
            *(counter.title for counter in rules.counters if not counter.shared),
        ),
        any_letter=rules.any_letter,
        listed=rules.listed,
        pools=standing.pooled is not None,
        kept_cards=tuple(name for due, _ in in_order for name in due if rules.deck[name].copies),
        target_method=calls["target"].offer.name,
        shares_wins=calls["ending"].offer.builtin and standing.winners is None,
    )


def _described(call: Call) -> Text:
    return call.says or call_text(call) + Text(f": {call.offer.summary}".removesuffix(": "))
