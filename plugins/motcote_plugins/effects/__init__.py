"""What cards and house rules do. In a sentence, `{who}` stands for the seat acted on."""

from collections.abc import Callable

from motcote_plugins.effects import cards, counters, hints, moves, outcomes, rounds, scores, terms

EFFECTS: list[Callable[..., object]] = [
    *(moves.back, moves.bounce, moves.catch_up, moves.detour, moves.forward),
    *(moves.give_squares, moves.go_to, moves.go_to_letter, moves.shortcut, moves.swap),
    *(scores.add_points, scores.copy_best, scores.divide_distance, scores.divide_points),
    *(scores.forgive, scores.give_points, scores.retry),
    *(scores.gain, scores.miss, scores.multiply_points, scores.set_points),
    *(terms.answers, terms.less_time, terms.more_time, terms.scoring, terms.sit_out, terms.time),
    *(
        cards.cancel,
        cards.draw_card,
        cards.give_card,
        cards.lose_card,
        cards.reflect,
        cards.take_card,
    ),
    *(counters.add, counters.set_, hints.hint, hints.show, hints.show_verdict),
    *(outcomes.all_lose, outcomes.end_game, outcomes.out, outcomes.win),
    *(rounds.letter, rounds.new_target, rounds.next_turn, rounds.no_definition),
    *(rounds.hide_target, rounds.only_target),
]
