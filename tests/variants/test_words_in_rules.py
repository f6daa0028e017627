"""House rules that ask for a word, read one, change an answer, or shape the target."""

import msgspec
import pytest

import kit
from kit import at, only
from motcote import (
    Entry,
    MotcoteError,
    Overrule,
    Pace,
    Player,
    Reply,
    Session,
    Undo,
    events,
    narration,
)
from motcote.testing import ScriptedGame

FRENCH = [
    Entry("amie", ("noun",), definition="Celle qu’on aime bien."),
    Entry("amiral", ("noun",), ("amirale",), definition="Un amiral commande une flotte."),
    Entry("amitié", ("noun",), definition="Ce qui lie deux proches."),
    Entry("amuser", ("verb",), definition="Faire rire."),
    Entry("bateau", ("noun",), definition="Il flotte."),
    Entry("bâtir", ("verb",), definition="Construire."),
    Entry("jazz", ("noun",), definition="Une musique."),
]


def game(rules, words=kit.WORDS, target="ma", **options):
    options = {"players": ("Ann", "Bob", "Cat"), "targets": [target] if target else []} | options
    deck = "" if "deck:" in rules else "deck: false\n"
    return ScriptedGame(words, deck + rules, **options)


def points(table):
    return {mark.player: mark.points for mark in table.session.view().reveal.marks}


RETRY = """
rules:
  again: {when: answered, if: [missed], times: 1, do: [retry]}
  half: {if: [hit, tries > 1], do: [divide-points: 2]}
"""


def test_a_second_try_comes_before_the_reveal_and_replaces_the_word():
    table = game(RETRY)
    table.hand_in(Bob="zz", Cat=at(2))
    view = table.session.view()
    assert ([(q.player, q.kind) for q in view.questions], view.reveal) == ([("Bob", "word")], None)
    table.reply(Bob=at(1))
    assert points(table) == {"Bob": 3, "Cat": 4}


def test_a_blank_keeps_the_first_word_and_is_not_a_use():
    table = game(RETRY, players=("Ann", "Bob"))
    table.hand_in(Bob="zz")
    table.reply(Bob="")
    assert table.session.view().reveal.marks[0].answers[0].answer == "zz"
    table.play()
    table.play(Ann=at(1))
    table.hand_in(Bob="zz")
    assert [question.player for question in table.session.view().questions] == ["Bob"]


def test_a_second_word_is_secret_survives_a_restart_and_can_be_overruled():
    table = game(RETRY)
    table.hand_in(Bob="zz", Cat="zy")
    table.session.submit(Reply("Bob", "mab"))
    assert b"mab" not in msgspec.json.encode([table.session.view("Cat"), table.session.events])
    table.session = Session.resume(table.library, table.session.save, pace=Pace(pauses=True))
    table.reply(Cat="")
    table.session.submit(Overrule("Bob", "mab", "mab"))
    assert points(table) == {"Bob": 3, "Cat": -1}


def test_a_spy_sees_a_word_alone_before_writing_again():
    table = game("""
rules:
  spy:
    when: answered
    for: {player: Bob}
    ask: {victim: {seat: [others, not: announcing]}}
    do: [show: written of victim, retry]
""")
    table.hand_in(Bob="zz", Cat=at(1))
    assert [hint.en for hint in table.session.view("Bob").hints] == ["For your eyes only: mb"]
    assert table.session.view("Cat").hints == table.session.view().hints == ()
    table.reply(Bob=at(1))
    assert (points(table)["Bob"], len(table.session.view("Bob").hints)) == (6, 1)


def test_a_seat_is_told_where_its_word_lies():
    table = game("rules: {warmer: {when: answered, do: [show-verdict, retry]}}")
    table.hand_in(Bob=at(-14), Cat=at(3))
    assert [hint.en for hint in table.session.view("Bob").hints] == ["lm: 14 words before: too far"]


def test_the_announcer_lays_a_trap():
    table = game("""
rules:
  lay: {when: answered, for: announcer, ask: {trap: {spell: word, secret: true}}}
  caught: {if: [answer = trap of announcer], do: [set-points: 0]}
""")
    table.hand_in(Bob=at(1), Cat=at(-1))
    table.reply(Ann=" MB ")
    assert points(table) == {"Bob": 0, "Cat": 6}


@pytest.mark.parametrize(("typed", "square"), [("batir", 3), ("amie", 0), ("batirx", 0), ("", 0)])
def test_a_word_that_is_asked_for_can_be_tested(typed, square):
    rule = """
rules:
  extra:
    when: ended
    for: {player: Bob}
    ask: {guess: {spell: word}}
    do: [{forward: 3, if: {guess: {listed: true, min-length: 5}}}]
"""
    table = game(rule, FRENCH, "amie")
    table.play()
    table.reply(Bob=typed)
    assert table.squares["Bob"] == square


def test_a_letter_that_one_seat_names_is_banned_for_the_others():
    table = game("""
rules:
  name: {when: announced, for: announcer, ask: {banned: {spell: letter}}}
  ban: {when: judged, for: announcer, do: [miss], to: [others, written: {contains: banned}]}
""")
    table.announce("b")
    table.answer(Bob="mb", Cat="mc")
    assert points(table) == {"Bob": -1, "Cat": 4}


@pytest.mark.parametrize(
    ("amount", "word", "bonus"),
    [
        ("letters jkqwxyz", "jazz", 3),
        ("letters e", "amitié", 1),
        ("letters e", "amirale", 0),
        ("letters e in written", "amirale", 1),
        ("letters in target", "jazz", 4),
        ("letters player-name", "bateau", 1),
        ("letters first-letter target in answer of player", "amiral", 2),
    ],
)
def test_letters_are_counted(amount, word, bonus):
    rule = f"scoring: [1, 1, 1, 1, 1, 1]\nrules: {{r: {{do: [add-points: {amount}]}}}}"
    table = game(rule, FRENCH, "amie")
    table.answer(Bob=word)
    assert points(table)["Bob"] == 1 + bonus


def test_a_word_of_an_earlier_round_is_forgotten_with_it():
    chain = "{if: {answer: {ends-with: last-letter previous-answer}}, do: [add-points: 10]}"
    table = game(
        f"announcer: none\nrules: {{chain: {chain}, old: {{if: repeated, do: [add-points: 1]}}}}"
    )
    table.play(Bob="mb")
    table.session.submit(Undo())
    table.play(Bob="mc")
    table.answer(Ann="mb", Bob="mc")
    assert points(table) == {"Ann": 6, "Bob": 15, "Cat": -1}


def test_a_past_target_is_a_repeat_if_the_rule_says_so():
    rule = "rules: {old: {when: judged, if: {repeated: {targets: true}}, do: [miss]}}"
    table = game(rule, targets=["ma", "mb"])
    table.play()
    table.answer(Ann="ma", Cat="mc")
    assert points(table) == {"Cat": 6, "Ann": -1}


def test_the_letter_can_come_from_a_word():
    rule = (
        "rules: {r: {when: opened, for: previous > 0, do: [letter: last-letter previous-answer]}}"
    )
    table = game(rule, target=None, players=("Ann", "Bob"))
    target = table.announce().word
    word = kit.WORDS[kit.WORDS.index(target) + 1]
    table.play(Bob=word)
    assert table.announce().word[0] == word[-1]


def test_a_pawn_goes_to_the_initial_of_its_name():
    table = game("rules: {r: {when: moved, do: [go-to-letter: first-letter player-name]}}")
    table.play(Bob=at(1), Cat=at(8))
    assert table.squares == {"Ann": 1, "Bob": 6, "Cat": 6}


HIDE = "rules: {riddle: {when: opened, do: [hide-target]}}"


def test_a_hidden_target_is_in_no_view_or_event_until_the_reveal():
    table = game(HIDE, FRENCH, "amiral")
    target = table.announce()
    assert (target.word, target.definition) == ("A…", "Un … commande une flotte.")
    table.session = Session.resume(table.library, table.session.save, pace=Pace(pauses=True))
    assert b"amiral" not in msgspec.json.encode([table.session.view("Ann"), table.session.events])
    assert table.answer(Bob="amie").target == table.session.view().target.word == "amiral"
    assert points(table)["Bob"] == 6


def test_bots_work_a_hidden_target_out_from_its_definition():
    bots = [Player(bot="club")] * 4
    table = game(HIDE + "\nround-limit: 3", FRENCH, "amiral", players=bots)
    while not table.session.view().finished:
        table.session.tick()
    assert any(scored.points > 0 for scored in only(events.Scored, table.session.events))


def test_a_rule_limits_the_target_until_no_such_word_is_left():
    table = game("rules: {r: {when: opened, do: [only-target: verb]}}", FRENCH, None)
    targets = []
    for _ in range(3):
        targets.append(table.announce().word)
        table.play()
    assert targets[:2] == ["amuser", "bâtir"]
    assert targets[2] in ("amie", "amiral", "amitié")


@pytest.mark.parametrize(("slip", "scores"), [("any", [6, 6]), ("one-letter", [6, -1])])
def test_forgiving_can_stop_at_one_letter(slip, scores):
    table = game(f"rules: {{r: {{when: judged, do: [forgive: {slip}]}}}}", FRENCH, "amuser")
    table.answer(Bob="bateu", Cat="bato")
    assert [*points(table).values()] == scores


def test_a_card_that_forgives_waits_for_a_slip():
    rules = "deck: {Pardon: {when: judged, do: [forgive]}}\n"
    rules += "rules: {deal: {when: start, for: {player: Bob}, do: [take-card: Pardon]}}"
    table = game(rules, FRENCH, "amuser")
    table.play(Bob="xqxqxq")
    assert table.seat("Bob").jokers == ("Pardon",)


@pytest.mark.parametrize(
    ("rule", "square"),
    [
        ("{do: [add-points: 1, add-points: 2]}", 9),
        ("{do: [multiply-points: 2, add-points: 1]}", 13),
        ("{do: [divide-distance: 2, add-points: points]}", 12),
        ("{for: everyone, stack: true, do: [add-points: 1], to: hit}", 9),
        ("{do: [multiply-points: points - 6]}", 0),
        ("{when: moved, if: hit, do: [go-to: 10, go-to: 21]}", 21),
        ("{when: moved, if: hit, do: [forward: 2, go-to: 21, back: 2]}", 19),
    ],
)
def test_the_effects_of_one_rule_follow_on_from_each_other(rule, square):
    table = game(f"rules: {{r: {rule}}}")
    table.play(Bob=at(1))
    assert table.squares["Bob"] == square


def test_two_changes_of_time_add_up():
    table = game("rules: {r: {when: announced, do: [more-time: 10s, more-time: 5s]}}")
    assert table.announce().terms["Bob"].seconds == 75


def test_a_score_that_rules_multiply_without_end_does_not_stop_the_game():
    table = game("rules: {r: {do: [" + "multiply-points: 10, " * 25 + "]}}")
    table.play(Bob=at(1))
    assert table.session.view().finished.winners == ("Bob",)


def test_a_landing_knows_its_own_move():
    table = game("""
rules:
  bump: {when: landed, if: {moved-by: rule}, do: [go-to: origin], to: occupants}
  push: {when: moved, if: {points: 4}, do: [forward: 2]}
""")
    table.play(Bob=at(2), Cat=at(1))
    assert table.squares == {"Ann": 0, "Bob": 6, "Cat": 4}


def test_an_amount_is_not_taken_for_letters():
    table = game("rules: {r: {when: moved, if: {reached: finish - 62}, do: [forward: 1]}}")
    table.play(Bob=at(1), Cat=at(2))
    assert table.squares == {"Ann": 0, "Bob": 7, "Cat": 4}


def test_a_lot_among_the_same_seats_falls_once():
    for seed in range(5):
        table = game("rules: {r: {when: ended, do: [out], to: [last, random]}}", seed=seed)
        assert len(only(events.Eliminated, table.play(Bob=at(1), Cat=at(1)))) == 1
        table = game("rules: {r: {when: opened, do: [out], to: [last, random]}}", seed=seed)
        table.announce()
        assert len(only(events.Eliminated, table.session.events)) == 1


@pytest.mark.parametrize(("which", "replies"), [("Gomme", []), ("chosen", ["Gomme"])])
def test_a_card_is_lost_by_name_or_by_choice(which, replies):
    table = kit.game(
        f"""
rules:
  deal: {{when: start, for: {{player: Bob}}, do: [take-card: Gomme, take-card: Copieur]}}
  lose: {{when: opened, do: [lose-card: {which}]}}
""",
        cards=("Gomme", "Copieur"),
    )
    table.announce(*replies)
    assert table.seat("Bob").jokers == ("Copieur",)


def test_a_hint_can_be_about_a_further_word():
    table = game("rules: {r: {when: announced, do: [hint: {show: word, distance: 5}]}}")
    table.announce()
    assert (
        table.session.view("Bob").hints[0].en == "Hint for the word 5 places after the target: mf"
    )


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("if: {answer: {contains: lives}}", '"lives" is not a word'),
        ("if: guess > 3", '"letters in guess > 5"'),
        ("if: letters e in gues > 3", '"guess"'),
        ("when: announced, if: written = target", 'It needs "when: scored"'),
        ("ask: {other: {spell: word, max: 3}}", 'a word to "spell"'),
        ("ask: {other: {spell: word, default: a}}", 'Remove "default"'),
    ],
)
def test_a_mistake_gives_its_line_and_the_way_to_mend_it(rule, advice):
    rules = "counters: {lives: 1}\nrules:\n  a: {ask: {guess: {spell: word}}}\n"
    with pytest.raises(MotcoteError) as caught:
        game(rules + f"  b: {{{rule}, do: [forward: 1]}}")
    assert (caught.value.line, advice in caught.value.text.en) == (5, True), caught.value


@pytest.mark.parametrize("pens", [(1, -1), (-1, 1), (1, 2), (2, 1)])
def test_a_rule_that_cheapens_one_of_two_answers_leaves_the_other(pens):
    table = game("""
rules:
  two: {when: announced, do: [answers: 2]}
  cap: {when: judged, if: [answer: {ends-with: b}], do: [set-points: 2]}
""")
    table.play(Bob=[*map(at, pens)], Cat=[at(1), at(7)])
    assert table.squares == {"Ann": 0, "Bob": 6 if -1 in pens else 4, "Cat": 2}


def test_a_text_can_name_its_player():
    table = game("rules: {tea: {if: missed, text: '{player} makes the {tea}.'}}")
    [fired] = only(events.RuleFired, table.play(Bob=at(1)))
    assert narration.news(fired).en.endswith("Cat makes the {tea}.")
    printed = table.library.rulebook(table.session.variant).house_rules["tea"]
    assert printed.en == "the player makes the {tea}."


def test_a_comparison_may_stand_in_braces():
    table = game("rules: {r: {if: [others: {points = 4}], do: [add-points: 1]}}")
    table.play(Bob=at(1), Cat=at(2))
    assert table.squares == {"Ann": 0, "Bob": 7, "Cat": 4}


@pytest.mark.parametrize(
    ("whom", "who", "line"),
    [
        ("announcer", "player", "Ann · q: No"),
        ("announcer", "left", "Bob · q (for Ann): No"),
        ("announcer", "others", "Vote · q (for Ann): No (2 of 2)"),
        ("turn", "everyone", "Vote · q: No (3 of 3)"),
    ],
)
def test_a_reply_is_told_as_that_of_whoever_gave_it(whom, who, line):
    table = game(f"rules: {{r: {{when: opened, for: {whom}, ask: {{q: {{who: {who}}}}}}}}}")
    table.announce()
    assert [told.text.en for told in only(events.Told, table.session.events)] == [line]


@pytest.mark.parametrize(("typed", "score"), [("Amitié", 4), ("amitie", -1), ("amirale", 6)])
def test_one_seat_can_be_held_to_its_accents(typed, score):
    rule = "rules: {r: {when: judged, if: {not: {written: {listed: exactly}}}, do: [miss]}}"
    table = game(rule, FRENCH, "amie")
    table.answer(Bob=typed)
    assert points(table)["Bob"] == score


def test_a_seat_is_shown_the_words_of_several():
    table = game("announcer: none\nrules: {r: {when: answered, do: [show: written of others]}}")
    table.answer(Ann="zz", Bob="zy", Cat="zx")
    assert table.session.view("Bob").hints[0].en == "For your eyes only: zx, zz"


def test_a_word_asked_of_the_announcer_alone_is_the_same_for_all():
    table = game("""
rules:
  call: {when: announced, for: announcer, ask: {way: {options: [before, after]}}}
  wrong: {when: judged, do: [{miss: true, if: side != way}]}
""")
    table.announce("before")
    table.answer(Bob=at(1), Cat=at(-1))
    assert points(table) == {"Bob": -1, "Cat": 6}


def test_a_nearer_distance_keeps_what_was_earned_and_the_true_one():
    table = game("""
rules:
  bonus: {when: judged, do: [add-points: 10]}
  nearer: {do: [divide-distance: 2]}
  next-door: {if: true-distance = 1, do: [add-points: count of (distance = (2 - 1))]}
""")
    table.answer(Bob=at(1), Cat=at(2))
    assert points(table) == {"Bob": 18, "Cat": 16}


def test_a_reply_to_one_copy_of_a_card_does_not_pass_for_that_to_the_next():
    others = ", ".join(f"{name}: false" for name in kit.CARDS)
    card = "Ward: {lasts: 1, copies: 9, ask: {ward: {seat: [left, round = 1], keep: true}}}"
    deal = "rules: {deal: {when: ended, for: {player: Bob}, do: [draw-card]}}"
    table = game(f"deck: {{{others}, {card}}}\n{deal}")
    table.play()
    assert "Bob" in [told.player for told in table.session.view().replies]
    table.play()
    assert "Bob" not in [told.player for told in table.session.view().replies]


def test_what_a_rule_does_to_the_whole_round_is_told_once():
    table = game(HIDE, FRENCH, "amiral")
    table.announce()
    story = narration.story(table.session.events, table.session.view().board)
    assert [line.en for _, line in story][-2:] == [
        "House rule riddle.",
        "The target is hidden: find it from its definition.",
    ]
    assert len(only(events.RuleFired, [event for event, _ in story])) == 1
