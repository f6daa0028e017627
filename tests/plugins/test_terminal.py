"""Games through a real pseudo-terminal of 80 by 24, read as a person would see them."""

import os
import re
import signal
import sys
import time
from string import ascii_uppercase

import pytest

import pseudo
from kit import WORDS
from motcote import Leave, Library, Player, Session, events, replay

pexpect = pytest.importorskip("pexpect", reason="Windows has no pseudo-terminals")
pyte = pytest.importorskip("pyte")

SMALL = "board: {squares: A B C D E F G H I J, shortcuts: [], detours: []}\n"


class Terminal:
    def __init__(self, *arguments, width=80):
        self.screen = pyte.Screen(width, 24)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        env = os.environ | {
            "TERM": "xterm",
            "NO_COLOR": "1",
            "PYTHONUTF8": "1",
            "PROMPT_TOOLKIT_NO_CPR": "1",
        }
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "motcote", *arguments],
            env=env,
            dimensions=(24, width),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    def see(self, pattern):
        """Wait until the screen shows `pattern`."""
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern, self.text)):
            assert time.monotonic() < deadline, f"no {pattern!r} in:\n{self.text}"
            try:
                data = self.child.read_nonblocking(65536, 0.1)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                pytest.fail(f"ended with no {pattern!r} in:\n{self.text}")
            self.raw += data
            self.stream.feed(data)
        return found

    def at(self, pattern, keys="\r"):
        found = self.see(pattern)
        if keys.startswith("\r"):
            time.sleep(0.7)  # Any sooner, and it would be taken for a double press.
        self.child.send(keys)
        return found

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def next_door(self, distance=1):
        target = self.see(r"─  ([a-z]{2})  ─")[1]
        return WORDS[WORDS.index(target) + distance]

    def ends(self):
        self.child.expect(pexpect.EOF, timeout=60)
        self.child.close()
        return self.child.exitstatus


@pytest.fixture
def terminal(write):
    write("words.txt", "\n".join(f"{word}\tSens de {word}." for word in WORDS))
    opened = []

    def start(*arguments, rules="", command="run", **screen):
        write("rules.yaml", f"dictionary: words.txt\n{SMALL}{rules}")
        setting = ("--variant", "rules", "--seed", "1") if command == "run" else ()
        opened.append(Terminal(command, *setting, *arguments, **screen))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


def test_a_whole_game_from_the_opening_questions_to_the_podium(terminal):
    table = terminal()
    table.at("Player 1:", "Zoé\r")
    table.at("Player 2:")
    table.at("Add a bot", "1\r")
    table.at(r"Add a bot.*Enter: no")
    table.at("no announcer", "y\r")
    table.at(r"\[Enter\] play")
    for number in (1, 2):
        table.see(rf"Round {number} (.|\n)*Your word")
        word = table.next_door()
        table.see(r"[01]:\d\d █")
        table.child.send(word + "\r")
        table.see(rf"{word} +◀ Zoé \+6")
        table.see(f"▼ {word} Sens de {word}")
        table.at("move the pawns")
        table.at(r"\[Enter\] (next round|leave)")
    table.see("★ .*Zoé")
    assert table.ends() == 0
    assert not re.search(r"\x1b\[[0-9;]*\b3[1-6]\b[0-9;]*m", table.raw)


def test_a_narrow_terminal_shows_every_square(terminal):
    table = terminal("--player", "Ann", "--bot", "adult", width=32)
    table.see(r"\[Enter\] play")
    board = table.text.partition("Start")[2].partition("[1] Ann")[0]
    assert set("ABCDEFGHIJ") <= set(board.replace("Fini", ""))


def test_at_a_shared_keyboard_no_word_is_seen_before_the_reveal(terminal):
    table = terminal("--player", "Ann", "--player", "Bob", rules="announcer: none")
    table.at(r"\[Enter\] play")
    table.at("everyone is ready")
    for word in ("xylophone", "kumquat"):
        table.at(r"to the keyboard(.|\n)*Your word > +\n", word)
        table.see("•" * len(word))
        assert "Sens de" not in table.text
        assert "xylophone" not in table.raw
        assert "kumquat" not in table.raw
        table.child.send("\r")
    table.see("xylophone(.|\n)*kumquat")


def test_what_is_typed_when_time_runs_out_counts(terminal):
    table = terminal("--player", "Ann", rules="announcer: none\ntimer: 4s")
    table.at(r"\[Enter\] play")
    table.child.send(table.next_door())
    table.see(r"◀ Ann \+6")


def test_on_paper_in_french_with_an_overrule_and_an_undo(terminal):
    table = terminal("--player", "Ann", "--paper", "--lang", "fr", rules="announcer: none")
    table.at(r"\[Entrée\] jouer")
    word = table.next_door() + "xx"
    table.at("écrivez votre mot")
    table.at("Votre mot >", word)
    table.at(f"Votre mot > {word}")
    table.at(r"absent du(.|\n)*contester", "c")
    table.at("l'accepter", "l'acc\r")
    table.see(r"◀ Ann \+4")
    table.at("avancer les pions")
    table.at(r"case 4(.|\n)*manche suivante", "a")
    table.at("Annuler la manche 1", "o\r")
    table.see(r"case 0(.|\n)*La manche 1 est annulée")


def test_the_announcer_browses_the_letter(terminal):
    table = terminal("--player", "Ann", "--player", "Bob", rules="target: chosen")
    table.at(r"\[Enter\] play")
    table.at("look away")
    table.at("▶ aa +Sens de aa", "ak\x1b[B")
    table.at("▶ al")
    table.see("─  al  ─")


@pytest.mark.parametrize("killed", [False, True])
def test_a_game_stopped_in_mid_round_resumes_at_the_same_target(terminal, killed):
    table = terminal("--player", "Ann", rules="announcer: none")
    table.at(r"\[Enter\] play")
    word = table.next_door()
    if killed:
        table.child.kill(signal.SIGKILL)
    else:
        table.child.sendintr()
        table.see("motcote resume")
    assert table.ends() == (None if killed else 130)
    assert "Traceback" not in table.raw
    again = terminal(command="resume")
    again.at(r"\[Enter\] play")
    assert again.next_door() == word


def test_the_opening_questions_offer_three_levels(bundled):
    table = Terminal("run", "--variant", "solo")
    try:
        table.at("Player 1:", "Zoé\r")
        table.at("Player 2:")
        table.at("Add a bot")
        table.see(r"1 fr-kids.*\n +2 fr-common.*\n +3 fr ")
        table.at("Level?", "easy\r")
        table.at(r"\[Enter\] play", "q")
        assert table.ends() == 0
    finally:
        table.child.close(force=True)
    newest = max((bundled / "games").iterdir(), key=lambda save: save.stat().st_mtime_ns)
    assert replay(newest)[0].dictionary == "fr-kids"


def test_an_enter_pressed_twice_does_not_cost_the_next_player_their_turn(terminal):
    table = terminal("--player", "Ann", "--player", "Bob", rules="announcer: none")
    table.at(r"\[Enter\] play")
    table.at("everyone is ready")
    table.at("to the keyboard", "xylophone\r\rkumquat\r")
    table.see("xylophone(.|\n)*kumquat")


def test_an_enter_pressed_twice_skips_no_page(terminal):
    table = terminal("--player", "Ann", rules="announcer: none")
    table.at(r"\[Enter\] play", "\r\r")
    table.child.send(table.next_door() + "\r\r")
    table.at("move the pawns", "\r\r")
    table.at("next round", "u")
    table.see("Undo round 1")


def test_a_blank_is_confirmed_and_typing_withdraws_it(terminal):
    table = terminal("--player", "Ann", rules="announcer: none")
    table.at(r"\[Enter\] play")
    table.at("Your word", "\r\r")
    table.at("No word", "x\x7f\r")
    table.see("No word")
    time.sleep(0.3)
    table.at("Your word")
    table.see("Ann · no answer")


def test_a_player_s_seconds_start_at_their_first_key(terminal):
    table = terminal("--player", "Ann", "--player", "Bob", "--typing", "1", rules="announcer: none")
    table.at(r"\[Enter\] play")
    table.at("everyone is ready")
    for word in ("xylophone", "kumquat"):
        table.see("starts at your first key")
        time.sleep(1.5)
        table.child.send(word)
        table.see("Time is up")
    table.see("xylophone(.|\n)*kumquat")


def test_two_answers_are_handed_in_one_by_one(terminal):
    rules = "announcer: none\nrules: {two: {when: announced, do: [answers: 2]}}"
    table = terminal("--player", "Ann", rules=rules)
    table.at(r"\[Enter\] play")
    word = table.next_door()
    table.at("Word 1 of 2", "xylophone\r\r")
    table.at("✓ xylophone(.|\n)*Word 2 of 2", f"{word}\r")
    table.see(rf"{word} +◀ Ann \+6")


def test_a_newcomer_is_seated_between_rounds(terminal):
    table = terminal("--player", "Ann", rules="announcer: none")
    table.at(r"\[Enter\] play")
    table.child.send(table.next_door() + "\r")
    table.at("move the pawns")
    table.at(r"\[n\] newcomer", "nann\r")
    table.at("Two players are called", "Dan\r")
    table.at(r"2\. \[2\] Dan square 0(.|\n)*Dan joins the game")
    table.see("Dan's letter(.|\n)*keep a word in mind")


def test_a_newcomer_joins_a_team(terminal):
    table = terminal("--paper", rules="teams: {Reds: Ann, Blues: Bob}")
    table.at(r"\[Enter\] play")
    table.at("everyone is ready")
    table.at("Your word", "zz\r")
    table.at("move the pawns")
    table.at("newcomer", "nDan\rBl\r")
    table.see("Dan now plays for Blues")


def test_a_class_on_paper_keeps_its_order_can_step_back_and_is_ranked(terminal):
    names = [f"Alexandrine {letter}" for letter in ascii_uppercase[:22]]
    seats = [word for name in names for word in ("--player", name)]
    table = terminal(*seats, "--paper", rules="announcer: none\nplayers: {max: 22}")
    table.at(r"\[Enter\] play")
    word = table.next_door()
    table.at("22 players: write your word")
    table.at("Alexandrine A · Your word", "zz\roops\r")
    table.at("Alexandrine C · Your word", "\x1b[A")
    table.at("Alexandrine B · Your word > oops", f"\x15{word}\r" + "zz\r" * 20)
    table.at(r"\+6 Alexandrine B(.|\n)*−1 Alexandrine")
    table.see(r" 1\. \[2\] Alexandrine B square 6")
    table.at("next round")
    table.at("everyone is ready")
    table.see("Alexandrine A · Your word")


def test_a_challenge_shows_laps_and_no_finish(terminal):
    table = terminal("--player", "Ann", rules="announcer: none\nending: challenge")
    table.at(r"\[Enter\] play")
    for number, standing in ((1, "6 points, lap 1"), (2, "12 points, lap 2")):
        table.see(rf"Round {number} (.|\n)*Your word")
        table.child.send(table.next_door() + "\r")
        table.at("move the pawns")
        table.see(f"↻Start(.|\n)*{standing}(.|\n)*next round")
        assert "Finish" not in table.text
        table.at("next round")


def test_a_table_that_only_bots_are_left_at_still_turns_its_pages(terminal, write):
    write("rules.yaml", f"dictionary: words.txt\n{SMALL}")
    library, players = Library(), [Player("Ann"), Player(bot="club"), Player(bot="child")]
    Session.start(library, library.variant("rules"), players).submit(Leave("Ann"))
    table = terminal(command="resume")
    table.at(r"\[Enter\] play")
    table.see("see the answers")


def test_letters_typed_after_the_countdown_are_no_commands(terminal):
    table = terminal("--player", "Ann", rules="announcer: none\ntimer: 1s")
    table.at(r"\[Enter\] play")
    table.see("Time is up")
    for key in "automatique\r":
        table.child.send(key)
        time.sleep(0.25)
    table.see("move the pawns")


def test_a_third_language_plays_a_whole_game_with_nothing_untranslated(terminal, home):
    pseudo.install(home)
    table = terminal("--lang", "xx", rules="announcer: none\nending: {rounds: 1}")
    screens = []

    def at(english, keys="\r"):
        table.see(re.escape(pseudo.translated(english)))
        screens.append(table.text)
        table.at("", keys)

    at("Player 1:", "Zoé\r")
    at("Player 2:", "Léa\r")
    at("Player 3:")
    at("Add a bot?", pseudo.translated("child") + "\r")
    table.see(pseudo.translated("child") + r"\s+" + pseudo.translated("Add a bot"))
    table.child.send(pseudo.translated("no") + "\r")
    at("] play")
    word = table.next_door()
    at("everyone is ready")
    at("to the keyboard", f"{word}\r")
    at("to the keyboard", "xyz\r")
    at("move the pawns", pseudo.translated("o"))
    at("Which answer?", "Zo\r")
    at("allow it")
    at("move the pawns")
    at("] leave", pseudo.translated("u"))
    at("Undo round 1?", "1\r")
    at("] leave")
    assert table.ends() == 0
    assert pseudo.translated("child-bot") in screens[-1]
    data = [*WORDS, *map(str.upper, WORDS), *ascii_uppercase, "Zoé Léa xyz Sens de words"]
    assert pseudo.untranslated("\n".join(screens), [*data, "motcote Le Mot d'à Côté"]) == set()


def test_the_first_page_tells_the_scoring_and_what_a_miss_costs(terminal):
    table = terminal("--player", "Ann", "--player", "Bob", rules="scoring: [9, 4]\nmiss: -3")
    table.see(r"Name the word(.|\n)*nearest word: 9, 4\.(.|\n)*−3\.(.|\n)*\[Enter\] play")


def test_notices_are_shown_again_on_the_first_page(terminal):
    rule = "rules: {gift: {when: scored, if: [player: Tom], do: [forward: 1]}}"
    table = terminal("--player", "Ann", "--player", "Bob", rules=rule)
    table.see(r"Start(.|\n)*The rules mention Tom(.|\n)*\[Enter\] play")


ALL_ANSWER = "announcer: none\nplayers: {max: 30}\n"
STAKE = "rules: {bet: {when: answered, ask: {stake: {max: 9, secret: true, time: %s}}}}"


def seats(*names):
    return [word for name in names for word in ("--player", name)]


def hand_in(table, count):
    table.at(r"\[Enter\] play")
    table.at("everyone is ready", "\r" + "zz\r" * count)


def test_a_secret_reply_is_hidden_checked_and_told_at_the_reveal(terminal):
    table = terminal(*seats("Ann", "Bob"), rules=ALL_ANSWER + STAKE % "60s")
    hand_in(table, 2)
    first = table.at(r"(\w+) · .*\(0–9, default: 0\) >", "12\r")[1]
    table.at("Give a number from 0 to 9", "7")
    table.at(r"\) > •", "\r")
    table.see(rf"(?!{first})\b\w+ · Your choice")
    assert not re.search(r"stake: 7|> 7", table.raw)
    table.child.send("3\r")
    table.see(f"{first} · stake: 7(.|\n)*move the pawns")


def test_a_question_that_is_left_alone_takes_its_default(terminal):
    rules = "rules: {r: {when: opened, ask: {way: {options: [up, down], default: down, time: 2s}}}}"
    table = terminal(*seats("Ann"), rules=ALL_ANSWER + rules)
    table.at(r"\[Enter\] play")
    table.see("▶ 2. down")
    table.see("Time is up")
    table.see("Ann · way: down")


def test_options_that_are_numbers_are_not_taken_for_ranks(terminal):
    rules = "rules: {r: {when: opened, ask: {way: {options: [5, 1, 2]}}}}"
    table = terminal(*seats("Ann"), rules=ALL_ANSWER + rules)
    table.at(r"\[Enter\] play")
    table.at("▶ 5", "2\r")
    table.see("Ann · way: 2")


def test_bets_on_paper_are_typed_in_as_a_list(terminal):
    names = [f"P{letter}" for letter in ascii_uppercase[:22]]
    table = terminal(*seats(*names), "--paper", rules=ALL_ANSWER + STAKE % "1s")
    table.at(r"\[Enter\] play")
    table.at("write your word, and beside it: stake", "\r" + "zz\r" * 22)
    table.at("PA · Your choice", "1\r\r5\r\x1b[A\x154\r")
    table.at(r"PD · Your choice(.|\n)*the rest are blank", "\x1b")
    table.see("move the pawns")
    save = next(Library().folders.games.glob("*.jsonl"))
    told = {e.player: e.value for e in replay(save) if isinstance(e, events.Told)}
    assert told == dict.fromkeys(names, "0") | {"PA": "1", "PC": "4"}


def test_an_open_vote_is_a_show_of_hands_under_the_reveal(terminal):
    rules = (
        "rules: {r: {if: [player: Ann], ask: {ok: {who: others}}, do: [{set-points: 5, if: ok}]}}"
    )
    table = terminal(*seats("Ann", "Bob", "Cy", "Di"), "--paper", rules=ALL_ANSWER + rules)
    hand_in(table, 4)
    table.at(r"◀(.|\n)*Hands up for “Yes”: how many\? \(0–3\)", "2\r")
    table.at(r"r: −1 → \+5(.|\n)*move the pawns")
    table.see(r"Vote · ok \(for Ann\): Yes \(2 of 3\)")


def test_a_card_is_offered_to_all_of_its_holders_on_one_page(terminal):
    rules = """
counters: {lives: 1, pot: {shared: true, start: 4}}
deck: {Jump: {copies: 3, optional: true, when: opened, do: [out, add: {pot: 1}]}}
rules: {deal: {when: start, do: [take-card: Jump]}}"""
    table = terminal(*seats("Ann", "Bob", "Cy"), rules=ALL_ANSWER + rules)
    table.at(r"\[Enter\] play")
    table.at("Who does", "bob\r")
    table.at("no one else")
    table.see(r"pot: 5(.|\n)*Ann square 0, lives: 1(.|\n)*Bob square 0, out(.|\n)*Bob plays Jump")


def test_a_hint_is_shown_only_while_the_others_look_away(terminal):
    rules = "rules: {r: {when: announced, if: [player: Bob], do: [hint: {show: definition}]}}"
    table = terminal(*seats("Ann", "Bob"), rules=ALL_ANSWER + rules)
    table.at(r"\[Enter\] play")
    table.at("Everyone but Bob, look away")
    hint = table.at(r"(◆ .*\S) *\n(.|\n)*hide it")[1]
    table.see("everyone is ready")
    assert hint not in table.text


def test_a_second_word_is_typed_unseen_whatever_it_is_made_of(terminal):
    rules = "rules: {r: {when: answered, if: [player: Bob], do: [retry]}}"
    table = terminal(*seats("Ann", "Bob"), rules=ALL_ANSWER + rules)
    hand_in(table, 2)
    table.at(r"Bob · Another word\?[^(]*>", "a-1")
    table.at("> •••", "\r")
    table.see("Bob · a-1 · not in the dictionary")


def test_a_table_that_plays_together_sees_its_goal_and_may_all_lose(terminal):
    table = terminal(*seats("Ann"), rules=ALL_ANSWER + "ending: {together: {goal: 9, rounds: 1}}")
    table.at(r"Together: 0 points, for a goal of 9(.|\n)*\[Enter\] play")
    table.child.send(table.next_door() + "\r")
    table.at("move the pawns")
    table.see(r"No one wins\.\s+Together: 6 points, for a goal of 9")


def test_with_no_board_the_seed_is_told_and_a_dispute_sets_a_distance(terminal):
    table = terminal(*seats("Ann"), "--variant", "duplicate")
    table.see(r"Ann 0 points(.|\n)*--seed\s+1 (.|\n)*\[Enter\] play")
    assert not re.search("Start|pawn|card", table.text)
    table.at(r"\[Enter\] play")
    word = table.next_door(5)
    table.child.send(word + "\r")
    table.at("count the points", "o")
    table.at("set its distance", "set\r")
    table.at("in your dictionary", "1\r")
    table.see(rf"6  {word} +◀ Ann \+6(.|\n)*count the points")
    assert not re.search(rf"3  {word}\b", table.text)
