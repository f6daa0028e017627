"""Conditions on how a seat's answer has scored."""

from typing import Annotated, Literal

import motcote
from motcote import Between, Text, Turn, msg, plural, says
from motcote_plugins.conditions.bounds import Exactly, Max, Min, bounded, in_words, within

about_answers = motcote.acts_when("scored", "moved", "drawn")

Verdict = Literal["scored", "too-far", "unknown", "target", "blank"]
_VERDICTS = {
    "scored": msg("{who} gives a word in range"),
    "too-far": msg("{who} gives a word too far away"),
    "unknown": msg("{who} gives a word that is refused"),
    "target": msg("{who} gives the target itself"),
    "blank": msg("{who} gives no answer"),
}
_SIDES = {
    "before": msg("{who} gives a word before the target"),
    "after": msg("{who} gives a word after the target"),
}


@about_answers
@says(bounded(msg("{who} scores {bounds}")))
def points(turn: Turn, *, exactly: Exactly = None, min: Min = None, max: Max = None) -> bool:
    """The seat's score in this round, as earlier Jokers and rules have left it."""
    return turn.score is not None and within(turn.score.points, exactly, min, max)


@about_answers
@says(bounded(msg("{who} answers at a distance of {bounds}")))
def distance(turn: Turn, *, exactly: Exactly = None, min: Min = None, max: Max = None) -> bool:
    """How far the answer is from the target. A refused word, or the target, has no distance."""
    far = turn.score and turn.score.distance
    return bool(far and within(far, exactly, min, max))


@about_answers
@says(msg("{who} misses"))
def missed(turn: Turn) -> bool:
    """The answer was blank, refused or too far, and no Joker or rule has made it score."""
    return turn.score is not None and turn.score.verdict != "scored" and turn.score.points <= 0


@about_answers
@says(msg("{who} scores"))
def hit(turn: Turn) -> bool:
    """The seat has answered, and has not `missed`."""
    return turn.score is not None and not missed(turn)


@about_answers
@says(msg("{who} has been forgiven a misspelling"))
def forgiven(turn: Turn) -> bool:
    """The answer was misspelt, and `forgive` has made it count."""
    answers = turn.score.answers[:1] if turn.score else ()
    return any(each.verdict == "scored" and each.suggestion for each in answers)


@about_answers
@says(lambda verdict: _VERDICTS[verdict])
def verdict(turn: Turn, *, verdict: Verdict) -> bool:
    """How the answer was judged.

    verdict: scored, too-far, unknown, target or blank.
    """
    return turn.score is not None and turn.score.verdict == verdict.replace("-", "_")


@about_answers
@says(lambda side: _SIDES[side])
def side(turn: Turn, *, side: Literal["before", "after"]) -> bool:
    """Where the answer lies from the target.

    side: before or after.
    """
    return turn.score is not None and turn.score.side == side


@about_answers
@says(msg("{who} has the round's best score"))
def best(turn: Turn) -> bool:
    """No one has scored more in this round."""
    mine = turn.score
    return mine is not None and all(mine.points >= other.points for other in turn.scores.values())


@about_answers
@says(msg("{who} gives the same word as another player"))
def same_answer(turn: Turn) -> bool:
    """Another seat's answer counts as the same headword."""
    word = turn.score and turn.score.headword
    return bool(word) and sum(score.headword == word for score in turn.scores.values()) > 1


@about_answers
@says(msg("{who} gives the closest word"))
def closest(turn: Turn) -> bool:
    """No answer is nearer the target, whether or not it is near enough to score."""
    far = turn.score and turn.score.distance
    return bool(far and all(far <= (other.distance or far) for other in turn.scores.values()))


@about_answers
@says(msg("{who} scores on both sides of the target"))
def both_sides(turn: Turn) -> bool:
    """Of the seat's several answers, one scores before the target and one after it."""
    answers = turn.score.answers if turn.score else ()
    return {each.side for each in answers if each.verdict == "scored"} >= {"before", "after"}


def _streak_in_words(*, rounds: int, points: Exactly, min: Min, max: Max) -> Text:
    return plural(
        "{who} gives {count} answer that scores {bounds}",
        "{who} gives {count} answers in a row that each score {bounds}",
        rounds,
        bounds=in_words(points, min, max),
    )


@motcote.acts_when("scored")
@says(_streak_in_words)
def streak(
    turn: Turn,
    *,
    rounds: Annotated[int, Between(1, 100)],
    points: Exactly = None,
    min: Min = None,
    max: Max = None,
) -> bool:
    """This answer and the seat's last ones each scored `points`, or from `min` to `max`.

    rounds: how many answers in a row, this one included.
    """
    if turn.score is None:
        return False
    scores = (*turn.seat.past_scores[-rounds:], turn.score.points)[-rounds:]
    return len(scores) == rounds and all(within(score, points, min, max) for score in scores)
