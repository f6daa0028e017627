"""Rules that ask, count, react and end the game, as a table meets them."""

import msgspec
import pytest

import motcote
from kit import CARDS, WORDS, at, game, moves, only
from motcote import (
    Entry,
    Join,
    Leave,
    MotcoteError,
    Overrule,
    Pace,
    Proceed,
    Reply,
    Session,
    Undo,
    UnfitReply,
    events,
    narration,
)
from motcote.testing import ScriptedGame, _offering

BET = """
rules:
  offer: {when: answered, ask: {bet: {max: 3, secret: true, time: 10s}}}
  pay: {do: [{add-points: bet, if: hit}, {add-points: -bet, if: missed}]}
"""
VOTE = """
rules:
  r:
    if: hit
    ask: {agreed: {who: others, text: "Can {player} define {answer}?"}}
    do: {add-points: 1, if: agreed}
"""
AMBUSH = """
rules:
  head-start: {when: start, do: {forward: 9}}
  arm: {when: start, if: {player: Bob}, do: {take-card: Puncture}}
  guard: {when: start, if: {player: Cat}, do: {take-card: Shield}}
deck:
  {cards}
  Puncture: {optional: true, when: opened, ask: {victim: {seat: others}}, do: {back: 4}, to: victim}
  Shield: {when: attacked, do: {reaction}}
"""


def rule(text, more=""):
    return game(f"{more}\nrules:\n  r: {{{text}}}\n")


def ambush(reaction="cancel"):
    cards = "\n  ".join(f"{name}: false" for name in CARDS)
    table = game(AMBUSH.replace("{cards}", cards).replace("{reaction}", reaction))
    table.session.submit(Proceed())
    return table


def hand_in(table, **words):
    table.announce()
    for question in table.session.view().questions:
        table.session.submit(motcote.Answer(question.player, words.get(question.player, "")))


def reply(table, **replies):
    for player, text in replies.items():
        table.session.submit(Reply(player, text))


def asked(table):
    return [question.player for question in table.session.view().questions]


def points(table):
    return {mark.player: mark.points for mark in table.session.view().reveal.marks}


def counters(table):
    return {count.player: count.value for count in table.session.view().counters}


def resumed(table):
    pace = Pace(table.clock, pauses=True)
    table.session = Session.resume(table.library, table.session.save, pace=pace)


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("points", 6),
        ("points of others", 4),
        ("points of everyone", 10),
        ("lowest points", 4),
        ("highest distance of others", 3),
        ("2 + 3 * points", 20),
        ("(2 + 3) × distance", 5),
        ("points / 4", 1),
        ("points % 4", 2),
        ("points / 0", 0),
        ("points at most 2", 2),
        ("1 at least points - 1", 5),
        ("-points", 0),
        ("100 * points", 100),
        ("length + vowels + target-length", 4),
        ("shared-start + 10 * shared-end", 1),
        ("count of hit", 2),
        ("players + round", 4),
        ("square - origin", 6),
        ("moved", 6),
        ("behind of last", 6),
        ("rank of announcer", 3),
        ("order of left", 2),
        ("previous", 0),
        ("die 1", 1),
    ],
)
def test_an_amount_stands_for_a_number(amount, value):
    text = f"when: moved, if: {{player: Bob}}, do: {{forward: {amount}}}"
    table = rule(text)
    table.play(Bob=at(1), Cat=at(-3))
    assert table.squares["Bob"] == 6 + value


@pytest.mark.parametrize(
    ("to", "seats"),
    [
        ("{side: before}", "C"),
        ("{not: hit}", "D"),
        ("[others, hit]", "C"),
        ("[left, right]", "AC"),
        ("square < square of player", "ACD"),
        ("closest", "B"),
        ("{any: [missed, announcing]}", "AD"),
        ("{left: {left: missed}}", "B"),
        ("{others: {not: {side: before}}}", "C"),
        ("{another: [hit, side: after]}", "ACD"),
        ("[missed, random]", "D"),
        ("{answer: {starts-with: [x, l]}}", "C"),
    ],
)
def test_recipients_are_chosen_by_a_condition(to, seats):
    text = f"rules: {{r: {{when: moved, if: {{player: B}}, do: {{forward: 1}}, to: {to}}}}}"
    happened = game(text, players="ABCD").play(B=at(1), C=at(-3))
    assert {move[0] for move in moves(happened) if move[3] == "rule"} == set(seats)


@pytest.mark.parametrize(("stack", "square"), [("false", 1), ("true", 2)])
def test_a_rule_stacks_if_it_says_so(stack, square):
    table = rule(f"if: hit, do: {{forward: 1}}, to: announcer, stack: {stack}")
    table.play(Bob=at(1), Cat=at(2))
    assert table.squares["Ann"] == square


def test_a_secret_is_kept_until_the_reveal():
    table = game(BET)
    hand_in(table, Bob=at(1))
    assert (table.session.view().phase, asked(table)) == ("choosing", ["Bob", "Cat"])
    before = table.session.events
    reply(table, Cat="2")
    assert table.session.events == before
    assert not table.session.view("Bob").replies
    reply(table, Bob="3")
    assert points(table) == {"Bob": 9, "Cat": -3}
    told = only(events.Told, table.session.events)
    assert [narration.news(each).en for each in told] == ["Bob · bet: 3", "Cat · bet: 2"]


def test_only_its_giver_sees_a_secret_that_lasts():
    table = rule("when: start, ask: {ally: {seat: others, secret: always}}")
    table.session.submit(Proceed())
    reply(table, Ann="Cat", Bob="Cat", Cat="Bob")
    table.play()
    table.play()
    assert [told.value for told in table.session.view("Cat").replies] == ["Bob"]
    assert not table.session.view().replies
    assert not only(events.Told, table.session.events)


def test_a_question_has_a_time_limit_and_a_default():
    table = game(BET)
    hand_in(table, Bob=at(1))
    table.clock.advance(9)
    table.session.tick()
    assert table.session.view().seconds_left == {"Bob": 1, "Cat": 1}
    table.clock.advance(1)
    table.session.tick()
    assert points(table) == {"Bob": 6, "Cat": -1}


def test_a_seat_that_leaves_is_not_waited_for():
    table = game(BET)
    hand_in(table, Bob=at(1))
    table.session.submit(Leave("Cat"))
    table.session.tick()
    assert asked(table) == ["Bob"]


@pytest.mark.parametrize("text", ["4", "-1", "two", "1.5", "²"])
def test_a_reply_out_of_range_is_refused(text):
    table = game(BET)
    hand_in(table)
    with pytest.raises(UnfitReply, match="from 0 to 3"):
        reply(table, Bob=text)
    with pytest.raises(MotcoteError, match="cannot be done now"):
        reply(table, Ann="1")
    assert asked(table) == ["Bob", "Cat"]


def test_a_game_resumes_at_its_question():
    table = game(BET)
    hand_in(table, Bob=at(1))
    reply(table, Bob="3")
    resumed(table)
    assert asked(table) == ["Cat"]
    reply(table, Cat="")
    assert points(table) == {"Bob": 9, "Cat": -1}


def test_undo_takes_the_replies_back():
    table = game(BET)
    hand_in(table, Bob=at(1))
    reply(table, Bob="3", Cat="3")
    table.session.submit(Undo())
    assert not table.session.view("Bob").replies
    hand_in(table, Bob=at(1))
    reply(table, Bob="1", Cat="0")
    assert points(table) == {"Bob": 7, "Cat": -1}


@pytest.mark.parametrize(("votes", "score"), [("yyn", 7), ("ynn", 6)])
def test_the_table_votes_on_what_it_has_seen(votes, score):
    table = game(VOTE, players="ABCD")
    hand_in(table, B=at(1))
    view = table.session.view()
    assert (points(table)["B"], view.questions[0].prompt.en) == (6, "Can B define mb?")
    reply(
        table, **{seat: "yes" if v == "y" else "non" for seat, v in zip("ACD", votes, strict=True)}
    )
    assert (table.session.view().phase, points(table)["B"]) == ("review", score)


def test_an_overruled_answer_gets_its_own_vote_and_others_keep_theirs():
    table = game(VOTE)
    hand_in(table, Bob=at(1), Cat="mcc")
    reply(table, Ann="yes", Cat="yes")
    table.session.submit(Overrule("Cat", "mcc", at(2)))
    assert asked(table) == ["Ann", "Bob"]
    reply(table, Ann="yes", Bob="no")
    assert points(table) == {"Bob": 7, "Cat": 4}


def test_a_card_stays_in_hand_until_it_is_played():
    table = ambush()
    assert (asked(table), table.session.view().questions[0].topic) == (["Bob"], "card")
    reply(table, Bob="")
    table.play()
    table.session.submit(Proceed())
    assert table.seat("Bob").jokers == ("Puncture",)
    square = table.squares["Ann"]
    reply(table, Bob="yes")
    reply(table, Bob="Ann")
    assert (table.squares["Ann"], table.seat("Bob").jokers) == (square - 4, ())


@pytest.mark.parametrize(("reaction", "bob"), [("cancel", 9), ("reflect", 5)])
def test_a_shield_stops_an_attack_and_is_spent(reaction, bob):
    table = ambush(reaction)
    reply(table, Bob="yes")
    reply(table, Bob="Cat")
    assert (table.squares, table.seat("Cat").jokers) == ({"Ann": 9, "Bob": bob, "Cat": 9}, ())


def test_a_reaction_stops_neither_a_gift_nor_more_than_its_times():
    table = game("""
rules:
  gift: {if: {player: Bob}, do: {add-points: 1}, to: left}
  theft: {if: {player: Bob}, do: {add-points: -2}, to: left}
  again: {if: {player: Bob}, do: {add-points: -4}, to: left}
  guard: {when: attacked, do: cancel, times: 1}
""")
    table.answer(Cat=at(1))
    assert points(table)["Cat"] == 6 + 1 - 4


def test_a_pot_is_seen_by_later_rules_and_follows_an_undo():
    table = game("""
counters: {pot: {shared: true, start: 2}}
rules:
  feed: {if: missed, do: {add: {pot: 1}}}
  take: {if: {points: 6}, do: [add-points: pot, set: {pot: 0}]}
""")
    table.play()
    assert counters(table) == {None: 4}
    table.answer(Ann=at(1))
    assert (points(table)["Ann"], counters(table)) == (11, {None: 4})
    table.play()
    assert counters(table) == {None: 0}
    table.session.submit(Undo())
    assert counters(table) == {None: 4}


def test_a_newcomer_starts_as_the_others_did():
    table = rule("when: start, do: [forward: 3, add: {lives: 1}]", "counters: {lives: 2}")
    table.play(Bob=at(1), Cat=at(1))
    table.session.submit(Join("Dan"))
    table.announce()
    assert table.squares == {"Ann": 3, "Bob": 9, "Cat": 9, "Dan": 3}
    assert set(counters(table).values()) == {3}


def test_a_seat_that_is_out_is_passed_over_and_the_last_one_left_wins():
    table = rule("if: missed, do: out")
    table.play(Cat=at(1))
    target = table.announce()
    assert (table.seat("Bob").out, target.announcer, list(target.terms)) == (True, "Cat", ["Ann"])
    assert table.play()[-1].winners == ("Cat",)


@pytest.mark.parametrize(
    ("effect", "winners"), [("win", ("Cat",)), ("all-lose", ()), ("end-game", ("Bob",))]
)
def test_a_rule_ends_the_game(effect, winners):
    assert rule(f"if: missed, do: {effect}").play(Bob=at(1))[-1].winners == winners


@pytest.mark.parametrize(("goal", "winners"), [(3, ("Ann", "Bob", "Cat")), (4, ())])
def test_all_win_together_or_none_does(goal, winners):
    table = game(f"announcer: none\nending: {{together: {{goal: {goal}, each: true, rounds: 1}}}}")
    assert table.play(Ann=at(1), Bob=at(2))[-1].winners == winners
    assert table.session.view().standing.pooled == 9


def test_a_hint_is_for_one_seat_and_never_of_an_unfit_word():
    words = ["chat", Entry("chatte", labels=("offensive",)), "chaud", "chauve"]
    text = "rules: {r: {when: announced, if: {player: Bob}, do: hint}}"
    table = ScriptedGame(words, text, targets=["chat"])
    table.announce()
    assert table.session.view("Bob").hints[0].en.endswith(": chau…")
    public = (table.session.view(), table.session.view("Ann"), table.session.events)
    assert b"chau" not in msgspec.json.encode(public)


@pytest.mark.parametrize(
    ("words", "score"), [((1, -2), 10), ((1, 2), 6), ((-1, 20), 6), ((20, -20), -1)]
)
def test_both_sides(words, score):
    table = ScriptedGame(WORDS, "extends: both-sides", targets=["ma"])
    table.answer(Bob=[*map(at, words)])
    assert points(table) == {"Bob": score}


@pytest.mark.parametrize(
    ("target", "word", "related"),
    [
        ("chat", "chaton", True),
        ("chat", "château", False),
        ("crème", "crémeux", True),
        ("danser", "danseuse", True),
        ("arc", "arc-en-ciel", True),
        ("arc", "archet", False),
        ("parasol", "paratonnerre", False),
    ],
)
def test_no_family(target, word, related):
    table = ScriptedGame([target, word], "extends: no-family", targets=[target])
    table.answer(Bob=word)
    assert points(table) == {"Bob": 0 if related else 6}


def test_a_rule_can_be_only_a_text():
    table = game("rules: {r: {if: missed, text: Sing., times: 1}, note: {text: No phones.}}")
    lines = [narration.news(e).en for e in only(events.RuleFired, table.play(Bob=at(1)))]
    assert lines == ["House rule r · Cat: Sing."]
    assert [e.player for e in only(events.RuleFired, table.play())] == ["Ann"]
    assert table.library.rulebook(table.session.variant).house_rules["note"].en == "No phones."


@pytest.mark.parametrize("method", ["random", "inspiration"])
def test_a_target_is_refused_once_and_the_terms_stand(method):
    text = "rules: {r: {when: announced, optional: true, do: [new-target, time: 20s]}}"
    table = ScriptedGame(WORDS, f"target: {method}\n{text}")
    table.session.submit(Proceed())
    if method == "inspiration":
        reply(table, Ann="ab")
    about = table.session.view().questions[0].about.en
    reply(table, Bob="yes")
    resumed(table)
    target = table.announce("ab", "ac")
    (refused,) = only(events.TargetRefused, table.session.events)
    assert about.endswith(f"Target: {refused.word}")
    assert (target.word != refused.word, target.terms["Bob"].seconds) == (True, 20)
    assert [question.kind for question in table.session.view().questions] == ["answer"]


def test_rules_choose_the_letter_the_next_turn_and_whether_there_is_a_definition():
    words = [Entry(word, definition="A word.") for word in WORDS]
    text = """
rules:
  free: {when: opened, if: {round: 1}, for: {player: Bob}, do: [letter: [x, y], no-definition]}
  again: {when: moved, for: announcer, do: next-turn}
"""
    table = ScriptedGame(words, text)
    table.session.submit(Proceed())
    assert (asked(table), table.session.view().questions[0].options) == (["Bob"], ("X", "Y"))
    target = table.announce("Y")
    assert (target.word[0], target.definition) == ("y", None)
    table.play()
    target = table.announce()
    assert (target.announcer, target.word[0], target.definition) == ("Ann", "a", "A word.")


@pytest.mark.parametrize(
    ("traits", "fitting"),
    [
        ("has: compound", ["arc-en-ciel"]),
        ("has: [accent, double-letter]", ["année", "âne", "allô"]),
        ("has: double-letter", ["année", "allô"]),
        ("label: animal", ["âne"]),
        ("max-frequency: 1, contains: [l, z]", ["arc-en-ciel"]),
    ],
)
def test_the_shape_of_a_word(traits, fitting):
    words = [Entry("arc-en-ciel"), Entry("année"), Entry("âne", labels=("animal",))]
    words.append(Entry("allô", frequency=9))
    text = f"rules: {{r: {{if: {{answer: {{{traits}}}}}, do: {{set-points: 50}}}}}}"
    table = ScriptedGame([*words, "a"], text, targets=["a"])
    scored = []
    for entry in words:
        if table.answer(Ann=entry.word, Bob=entry.word).marks[0].points == 50:
            scored.append(entry.word)
        table.session.submit(Undo())
    assert scored == fitting


def test_score_says_what_house_rules_would_change(cli, write):
    words = write("words.txt", "chas\nchat\nchaton")
    command = ("score", "chat", "chaton", "chas", "--dictionary", words, "--variant")
    _, chaton, chas, caveat = cli(*command, "no-family").out.splitlines()
    assert chaton.endswith("No family: +6 → 0")
    assert "→" not in chas
    assert caveat.startswith("In a game, house rules may change these points: No family.")
    assert cli(*command, "bet").out.endswith("these points: Payout.\n")
    assert "house rules" not in cli(*command, "hat-trick").out
    result = msgspec.json.decode(cli(*command, "no-family", "--json").out)
    assert [(row["points"], row["with_rules"]) for row in result["answers"]] == [(6, 0), (6, 6)]


def dealt(cards, rules="", more=""):
    """A game with no card square. `cards` has each card's holder and its keys."""
    deals = "".join(
        f"  deal {name}: {{when: start, if: {{player: {holder}}}, do: {{take-card: {name}}}}}\n"
        for name, (holder, _) in cards.items()
    )
    deck = "".join(f"  {name}: {{{keys}}}\n" for name, (_, keys) in cards.items())
    board = f"board: {{squares: {' '.join('M' * 40)}, vowels: [], shortcuts: [], detours: []}}"
    return game(f"{board}\n{more}\nrules:\n{deals}  {rules}\ndeck:\n{deck}")


def story(happened):
    return [line.en for _, line in narration.story(happened, None)]


def test_an_answer_on_the_wrong_side_is_a_miss_for_all_that_follows():
    table = dealt(
        {"Gomme": ("Bob", ""), "Mot doublé": ("Bob", "")},
        """pick: {when: announced, for: announcer, ask: {call: {options: [before, after]}}}
  wrong: {when: judged, if: side != call of announcer, do: miss}""",
    )
    table.announce("before")
    bob, cat = table.answer(Bob=at(1), Cat=at(-1)).marks
    assert (bob.points, cat.points) == (0, 6)
    assert narration.rescores(bob)[0].en == "wrong, counted as a miss: +6 → −1"
    table.play()
    assert table.seat("Bob").jokers == ("Mot doublé",)


def test_of_two_answers_the_one_that_is_no_miss_counts():
    table = game("""
rules:
  two: {when: announced, do: {answers: 2}}
  r: {when: judged, if: {side: after}, do: miss}
""")
    bob, cat = table.answer(Bob=[at(1), at(-2)], Cat=[at(1), at(2)]).marks
    assert (bob.points, cat.points) == (4, -1)
    assert narration.rescores(bob)[0].en == f"r, {bob.answers[1].headword} counts instead: +6 → +4"


def test_a_rules_miss_brings_the_announcer_a_square_and_is_no_best_answer():
    table = game("""
rules:
  r: {when: judged, if: {player: Bob}, do: miss}
  s: {when: moved, if: missed, do: {forward: 10}}
  t: {if: {distance: 1}, do: {add-points: 1}}
""")
    table.play(Bob=at(1), Cat=at(1))
    assert table.squares == {"Ann": 1, "Bob": 10, "Cat": 7}
    assert [title.en for title, _ in narration.recaps(table.session.events)["Bob"]] != [
        "Best answers"
    ]


@pytest.mark.parametrize(("word", "scores"), [(at(1), [-1, -1, 6]), (at(-1), [6, 6, 6])])
def test_a_card_lasts_its_rounds_whether_it_bites_or_not(word, scores):
    card = "when: judged, lasts: 2, do: miss, to: [others, side: after]"
    table = dealt({"Ban": ("Bob", card)}, more="announcer: none")
    held = []
    for _ in range(3):
        table.play(Cat=word)
        resumed(table)
        held.append(table.seat("Bob").jokers)
    assert (held, [*table.seat("Cat").past_scores]) == ([("Ban",), (), ()], scores)
    assert story(table.session.events).count("Ban has run its course, and Bob puts it back.") == 1


def test_a_card_that_is_drawn_lasts_from_the_next_round():
    table = game(f"""
announcer: none
rules:
  draw: {{when: ended, if: [round: 1, player: Bob], do: draw-card}}
  r: {{if: {{holds: Luck}}, do: {{set-points: 0}}}}
deck: {{Luck: {{lasts: 2, text: No miss.}}, {", ".join(f"{name}: false" for name in CARDS)}}}
""")
    for _ in range(4):
        table.play()
    assert table.seat("Bob").past_scores == (-1, 0, 0, -1)


def test_a_landing_bumps_those_that_were_there_first_and_starts_no_chain():
    table = dealt(
        {"Hop": ("Cat", "when: ended, do: {go-to: 6}")},
        """place: {when: start, for: announcer, do: {go-to: 3}}
  bump: {when: landed, do: {back: 3}, to: occupants}""",
    )
    table.play(Bob=at(1), Cat=at(2))
    assert table.squares == {"Ann": 3, "Bob": 3, "Cat": 6}


def test_pawns_that_land_together_do_not_bump_each_other():
    table = rule("when: landed, do: {back: 3}, to: occupants")
    table.play(Bob=at(1), Cat=at(1))
    assert table.squares == {"Ann": 0, "Bob": 6, "Cat": 6}


def test_a_pawn_bounces_after_a_card_too():
    table = dealt(
        {"Gale": ("Bob", "when: ended, do: {forward: 37}")}, "r: {when: landed, do: bounce}"
    )
    table.play(Bob=at(1))
    assert (table.squares["Bob"], table.session.view().finished) == (37, None)


def test_each_landing_has_its_own_question():
    table = dealt(
        {"Gale": ("Bob", "when: ended, do: {forward: 2}")},
        "r: {when: landed, if: {player: Bob}, optional: true, do: {forward: 1}}",
    )
    table.play(Bob=at(1))
    reply(table, Bob="yes")
    resumed(table)
    reply(table, Bob="no")
    assert (table.squares["Bob"], asked(table)) == (9, [])


@pytest.mark.parametrize(("cat", "squares"), [("", (6, 0)), (at(2), (4, 6))])
def test_a_card_swaps_both_pawns_or_neither(cat, squares):
    table = dealt({"Swap": ("Bob", "when: moved, do: {swap: left}")})
    table.play(Bob=at(1), Cat=cat)
    assert (table.squares["Bob"], table.squares["Cat"]) == squares


def test_a_pawn_is_in_one_swap_at_a_time():
    table = rule("when: moved, if: {not: leading}, do: {swap: leader}")
    table.play(Bob=at(1), Cat=at(2))
    assert table.squares == {"Ann": 0, "Bob": 4, "Cat": 6}


def test_a_swap_takes_a_pawn_back_a_lap():
    table = game("""
ending: challenge
rules:
  far: {when: start, if: {player: Cat}, do: {forward: 100}}
  r: {when: moved, if: {player: Bob}, do: {swap: leader}}
""")
    table.play(Bob=at(1), Cat=at(1))
    assert [table.seat(name).travelled for name in ("Bob", "Cat")] == [106, 6]


@pytest.mark.parametrize(
    ("effect", "test", "is_stopped"),
    [
        ("back: 2", "harm: squares, harmed-by: card", True),
        ("back: 2", "harmed-by: rule", False),
        ("less-time: 10s", "harm: squares", False),
        ("less-time: 10s", "harm: [squares, time]", True),
        ("scoring: [2, 1]", "harm: scoring", True),
        ("scoring: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9]", "harm: scoring", False),
    ],
)
def test_a_shield_picks_its_attacks(effect, test, is_stopped):
    cards = {
        "Dart": ("Bob", f"when: announced, do: {{{effect}}}, to: left"),
        "Shield": ("Cat", f"when: attacked, if: [{test}], do: cancel"),
    }
    table = dealt(cards, "r: {when: start, do: {forward: 9}}")
    table.announce()
    assert table.seat("Cat").jokers == (() if is_stopped else ("Shield",))


@pytest.mark.parametrize(
    ("reaction", "lines"),
    [
        ("cancel", ["Cat plays Shield: Cat is spared."]),
        (
            "reflect",
            ["Cat plays Shield: Cat turns the attack back; Bob goes back 4.", "Bob −4 (9 → 5)"],
        ),
    ],
)
def test_an_attack_is_told_before_its_shield(reaction, lines):
    table = ambush(reaction)
    reply(table, Bob="yes")
    reply(table, Bob="Cat")
    assert story(table.session.events)[-len(lines) - 1 :] == ["Bob plays Puncture.", *lines]


def test_saying_no_spends_no_use_and_saying_yes_is_not_given_away():
    table = rule("when: answered, times: 1, ask: {stake: {secret: true}}", "announcer: none")
    hand_in(table)
    reply(table, Ann="no", Bob="yes", Cat="no")
    assert not only(events.RuleFired, table.session.events)
    table.play()
    resumed(table)
    hand_in(table)
    assert sorted(asked(table)) == ["Ann", "Cat"]


@pytest.mark.parametrize(
    "text", ["do: {add: {run: 1}}", "do: {set-points: -1}", "when: announced, do: {answers: 1}"]
)
def test_a_rule_that_shows_nothing_new_is_not_told(text):
    table = rule(text, "counters: {run: {hidden: true}}")
    happened = table.play()
    assert only(events.RuleFired, happened)
    assert (story(happened), counters(table)) == (["Ann +2, from the others' misses (0 → 2)"], {})


def test_a_table_is_told_how_far_short_it_fell():
    table = game("announcer: none\nending: {together: {goal: 20, rounds: 1}}")
    table.play(Ann=at(1), Bob=at(1), Cat=at(1))
    result = narration.result(table.session.view().finished)
    assert result.en == "The table is 2 points short. No one wins."


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (
            "for: everyone, if: leading, do: {forward: 1}",
            "If a player is in the lead, that player goes forward 1.",
        ),
        (
            "if: [stake, hit], do: out",
            "If a player has said “Yes” to “stake” and scores, that player is out.",
        ),
        (
            "if: [vote, hit], do: out",
            "If the reply to “vote” is “Yes” for a player and that player scores, that player is "
            "out.",
        ),
        (
            "if: side != call of announcer, do: out",
            "If a player answers opposite the side chosen by the announcer (“call”), that player "
            "is out.",
        ),
        (
            "when: announced, do: {hint: {letters: 4}}",
            "At the start of a round, each player is shown the first 4 letters of the word just "
            "after the target.",
        ),
    ],
)
def test_a_sentence_says_what_its_rule_does(text, sentence):
    asks = "stake: {}, vote: {who: others}, call: {options: [before, after]}"
    table = game(f"rules:\n  q: {{ask: {{{asks}}}}}\n  r: {{{text}}}")
    sentences = table.library.rulebook(table.session.variant).house_rules
    assert sentences["r"].en == sentence
    assert "choisit avant ou après" in sentences["q"].fr


def with_effect(effect):
    text = "rules: {r: {when: moved, if: hit, do: haggle}}"
    return game(text, plugins=[_offering(effects=[motcote.named("haggle")(effect)])])


def test_a_plugins_effect_asks():
    def haggle(turn):
        way = turn.ask_choice(turn.seat.name, "Which way?", {"1": "On", "-1": "Back"})
        yield motcote.Move(int(way) * turn.ask_number(turn.game.announcer, "How far?", most=5))

    table = with_effect(haggle)
    table.play(Bob=at(1), Cat=at(1))
    reply(table, Bob="Back", Cat="")
    resumed(table)
    reply(table, Ann="2")
    reply(table, Ann="3")
    assert (table.squares, table.session.view().phase) == (
        {"Ann": 0, "Bob": 4, "Cat": 9},
        "between",
    )


@pytest.mark.parametrize(
    ("effect", "fault"),
    [
        (lambda turn: turn.ask_choice("Zed", "?", "ab"), "not a seat's name"),
        (lambda turn: turn.ask_choice("Bob", "?", "ab", default="c"), "Question.default"),
        (lambda turn: turn.ask_number("Bob", "?", most=3, seconds=0), "Question.seconds"),
        (lambda turn: motcote.ChangeCounter("pot", 1), 'no counter "pot"'),
        (lambda turn: motcote.EndGame(("Zed",)), "EndGame.winners"),
    ],
)
def test_a_plugins_fault_is_told(effect, fault):
    with pytest.raises(MotcoteError, match=fault):
        with_effect(effect).play(Bob=at(1))


def test_an_effect_cannot_ask_for_ever():
    def haggle(turn):
        while True:
            turn.ask_choice("Bob", "Again?", "ab")

    table = with_effect(haggle)
    table.play(Bob=at(1))
    for _ in range(99):
        reply(table, Bob="a")
    with pytest.raises(MotcoteError, match="never stops asking"):
        reply(table, Bob="a")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("do: {forward: pionts}", 'Did you mean "points"?'),
        ("do: {forward: square-1}", '"square - 1"'),
        ("do: {forward: 2 * (points}", "An amount is written"),
        ("do: {add: {livse: 1}}", 'Did you mean "lives"?'),
        ("do: {add: {pot: 1}}", '"counters: {pot: 0}"'),
        ("if: {livse: 0}, do: out", 'Did you mean "lives"?'),
        ("if: points > 1, when: announced, do: out", 'It needs "when: scored"'),
        ("do: {forward: distance of Cat}", '"Cat" is not allowed here'),
        ("do: miss", 'It needs "when: judged"'),
        ("when: landed, do: draw-card", 'It needs "when: moved"'),
        ("if: side = 1, do: out", 'Write "side: before"'),
        ("ask: {q: {options: [up, down]}}, if: {side: q}, do: out", "never the same"),
        ("do: cancel", 'It needs "when: attacked"'),
        ("do: out, to: leadr", 'Did you mean "leader"?'),
        ("do: {take-card: Gome}", "no card or house rule"),
        ("ask: {points: {max: 3}}", '"my-points"'),
        ("ask: {lives: {max: 3}}", "is taken"),
        ("ask: {q: {max: 3, seat: others}}", 'A question has "options"'),
        ("ask: {q: {options: [a]}}", "two options"),
        ("ask: {q: {options: [up, down]}}, do: {forward: 1, if: {q: donw}}", '"down"?'),
        ("ask: {q: {max: 3, secert: true}}", 'Did you mean "secret"?'),
        ("ask: {q: {max: 3, default: 5}}", "from 0 to 3"),
        ("ask: {q: {text: 'Is {answer} right?'}}, when: answered", 'It needs "when: scored"'),
    ],
)
def test_a_mistake_gives_its_line_and_the_way_to_mend_it(text, advice):
    with pytest.raises(MotcoteError) as raised:
        rule(text, "counters: {lives: 3}")
    assert (raised.value.line, raised.value.others) == (3, ())
    assert advice in raised.value.text.en


DICTATION = """
rules:
  dictation: {when: judged, do: forgive}
  slip: {if: forgiven, do: {add-points: -1}}
"""
FRUIT = ["abricot", "ananas", "banane", "cerise", "citron", "fraise", "framboise", "groseille"]


def dictation(more=""):
    words = [*FRUIT, *(f"z{word}" for word in WORDS), "zzzzinzolin"]
    players = ("Ann", "Bob", "Cat")
    return ScriptedGame(words, DICTATION + more, players=players, targets=["citron"])


def test_a_slip_counts_as_the_word_meant_and_a_later_rule_takes_a_point_off():
    table = dictation()
    bob, cat = table.answer(Bob="fraisse", Cat="cerise").marks
    assert (bob.points, cat.points) == (5, 6)
    assert [line.en for line in narration.rescores(bob)] == [
        "dictation, forgiven and counted as fraise: −1 → +6",
        "slip: +6 → +5",
    ]
    resumed(table)
    table.play()
    assert table.squares == {"Ann": 0, "Bob": 5, "Cat": 6}
    scored = only(events.Scored, table.session.events)[0]
    assert (scored.answer, scored.headword, scored.distance) == ("fraisse", "fraise", 1)


def test_a_slip_for_a_far_word_or_one_that_the_table_refuses_stays_a_miss():
    table = dictation()
    table.answer(Bob="fraisse", Cat="zzzzinzollin")
    table.session.submit(Overrule("Bob", "fraisse", None))
    assert points(table) == {"Bob": -1, "Cat": -1}


def test_a_slip_counts_only_if_it_beats_the_other_answer():
    table = dictation("  two: {when: announced, do: {answers: 2}}")
    table.answer(Bob=["fraisse", "abricot"], Cat=["cerise", "framboisse"])
    assert points(table) == {"Bob": 5, "Cat": 6}


RACKET = "do: {give-points: {points: (points of each + 1) / 2, taker: player}}, to: leader"


@pytest.mark.parametrize(("taker", "squares"), [("Ann", (5, 12, 11, 1)), ("Dan", (0, 12, 11, 6))])
def test_the_taker_gains_what_each_tied_leader_loses_even_when_announcing(taker, squares):
    table = game(
        f"""
board: {{squares: {" ".join("M" * 40)}, vowels: [], shortcuts: [], detours: []}}
rules:
  lead: {{when: start, if: {{player: [Bob, Cat]}}, do: {{forward: 9}}}}
  deal: {{when: start, if: {{player: {taker}}}, do: {{take-card: Racket}}}}
  little: {{when: judged, if: {{player: Dan}}, do: {{set-points: 1}}}}
deck:
  Racket: {{when: scored, for: everyone, {RACKET}}}
""",
        players=("Ann", "Bob", "Cat", "Dan"),
    )
    table.play(Bob=at(1), Cat=at(2), Dan=at(3))
    assert tuple(table.squares.values()) == squares


def test_no_more_points_are_handed_over_than_were_scored():
    table = rule("for: announcer, do: {give-points: {points: 9, taker: player}}, to: others")
    table.play(Bob=at(2), Cat="")
    assert table.squares == {"Ann": 4 + 1, "Bob": 0, "Cat": 0}


def test_squares_that_are_handed_over_are_neither_made_nor_lost():
    give = "{give-squares: {squares: 4, taker: player}}"
    table = rule(f"when: moved, stack: true, do: {give}, to: [others, player: Bob]")
    table.play(Bob=at(1), Cat=at(2))
    assert table.squares == {"Ann": 2, "Bob": 0, "Cat": 8}


@pytest.mark.parametrize(("off_start", "squares"), [("true", (6, 0)), ("false", (0, 6))])
@pytest.mark.parametrize(("holder", "partner"), [("Ann", "leader"), ("Bob", "announcer")])
def test_a_card_may_say_that_it_moves_a_pawn_off_the_start(holder, partner, off_start, squares):
    keys = f"when: moved, off-start: {off_start}, do: {{swap: {partner}}}"
    table = dealt({"Chairs": (holder, keys)})
    table.play(Bob=at(1), Cat=at(2))
    assert (table.squares["Ann"], table.squares["Bob"]) == squares
