"""What to tell a table whose dictionary makes a poor game."""

from motcote.engine.state import State
from motcote.lexicon.judge import Judge
from motcote.messages import Text, joined, msg, plural

FEWEST_WORDS = 2_000
MOST_WORDS = 120_000
FEWEST_TARGETS = 40
_MISSES_IN_A_ROW = 4


def at_the_start(judge: Judge, targets: Judge, by_pawns: bool) -> Text | None:
    """What the table should know of its words: their order if it is reversed, and their number.

    by_pawns: whether it is the pawns that give the letters.
    """
    size = _about_size(judge, targets, by_pawns)
    if not judge.dictionary.backwards:
        return size
    order = msg("Words are sorted from their last letter to their first, so neighbours rhyme.")
    return joined([order, size], " ") if size else order


def _about_size(judge: Judge, targets: Judge, by_pawns: bool) -> Text | None:
    """A warning if the dictionary is too small or too large, or the list of targets short."""
    size = len(judge.dictionary)
    if FEWEST_WORDS <= size <= MOST_WORDS and not is_short_list(judge, targets):
        return None
    words = plural("{count} word", "{count} words", size)
    if size < FEWEST_WORDS:
        return msg(
            "This dictionary is small for the game ({words}): real words are refused, or "
            "nearly all score. To draw targets from it and score on a full dictionary, give it "
            "with --targets in place of --dictionary.",
            words=words,
        )
    if size > MOST_WORDS:
        return msg(
            "This dictionary is large for the game ({words}): few answers will come near "
            'enough. A recipe can cut it down to the commonest words and "accept" the rest.',
            words=words,
        )
    count = sum(map(targets.may_offer, targets.dictionary))
    advice = plural(
        "The list has {count} target. Where a letter has none, the next one is taken.",
        "The list has {count} targets. Where a letter has none, the next one is taken.",
        count,
    )
    if not by_pawns:
        advice = plural("The list has {count} target.", "The list has {count} targets.", count)
    if count >= FEWEST_TARGETS:
        return advice
    ending = msg("The game ends when they have all been played.")
    return joined([advice, ending], " ")


def is_short_list(judge: Judge, targets: Judge) -> bool:
    """Whether the targets come from a short list of their own."""
    return targets is not judge and len(targets.dictionary) < FEWEST_WORDS


def after_a_round(state: State, easier: str | None) -> Text | None:
    """Suggest the `easier` dictionary, once, to a table that keeps missing."""
    if state.advised or not _always_missing(state):
        return None
    if easier:
        return msg(
            "Hard going? An easier dictionary has fewer rare words: --dictionary {easier}",
            easier=easier,
        )
    return msg(
        "Hard going? An easier dictionary, with fewer rare words, would bring answers closer."
    )


def _always_missing(state: State) -> bool:
    seats = state.seats.values()
    for seat in [seat for seat in seats if not seat.bot] or seats:
        recent = seat.past_scores[-_MISSES_IN_A_ROW:]
        if len(recent) < _MISSES_IN_A_ROW or max(recent) > 0:
            return False
    return True
