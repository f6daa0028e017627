"""What cards and house rules can ask. In a sentence, `{who}` stands for the seat asked about."""

from collections.abc import Callable

from motcote_plugins.conditions import answers, pawns, table, words

CONDITIONS: list[Callable[..., object]] = [
    *(answers.best, answers.distance, answers.missed, answers.points, answers.same_answer),
    *(answers.forgiven, answers.hit, answers.side, answers.streak, answers.verdict),
    *(pawns.behind, pawns.leading, pawns.on_letter, pawns.on_vowel, pawns.reached),
    *(pawns.same_square, pawns.square, pawns.total, pawns.trailing, pawns.moved_by),
    *(table.alone, table.announcing, table.chance, table.minutes, table.player, table.in_round),
    *(words.answer, words.target, words.family, words.repeated, words.same_pos, words.any_word),
    *(answers.both_sides, answers.closest, table.cause, table.harm, table.harmed_by, table.holds),
]
