import pytest

from kit import at, game, moves, only
from motcote import MotcoteError, events


@pytest.mark.parametrize(
    ("timer", "seconds"),
    [
        ("30s", 30),
        ("45", 45),
        ("1:30", 90),
        ("2min", 120),
        ("1 min 30", 90),
        ("fixed", 60),
        ("{fixed: {seconds: 20}}", 20),
    ],
)
def test_ways_to_write_a_timer(timer, seconds):
    assert game(f"timer: {timer}").announce().seconds == seconds


def test_a_shrinking_timer_shrinks_once_round_the_table():
    table = game("timer: {shrinking: {start: 40s, step: 15s, floor: 20s}}", players=("Ann", "Bob"))
    seconds = []
    for _ in range(7):
        seconds.append(table.announce().seconds)
        table.play()
    assert seconds == [40, 40, 25, 25, 20, 20, 20]


def test_a_seat_whose_time_is_up_answers_a_blank():
    table = game()
    table.announce()
    table.clock.advance(59)
    table.session.tick()
    assert table.session.view().seconds_left == {"Bob": 1, "Cat": 1}
    table.clock.advance(1)
    table.session.tick()
    assert [mark.answers[0].verdict for mark in table.session.view().reveal.marks] == ["blank"] * 2


@pytest.mark.parametrize(
    ("time", "minutes"),
    [
        *(("45", 45), ("0.5", 0.5), ("45min", 45), ("45 minutes", 45), ("{minutes: 45mn}", 45)),
        *(("1h", 60), ("1H30", 90), ("1 h 05 min", 65), ("'1,5 heure'", 90), ("24h", 1440)),
    ],
)
def test_ways_to_write_the_length_of_a_game(time, minutes):
    table = game(f"ending: {{challenge: {time}}}")
    assert table.session.view().standing.seconds_left == 60 * minutes


@pytest.mark.parametrize("time", ["0", "'1:30'", "25h", "h", "1..5", "-5", "90s"])
def test_a_length_that_is_unclear_is_refused(time):
    with pytest.raises(MotcoteError, match=r"line 1: .*45min, 1h or 1h30"):
        game(f"ending: {{challenge: {time}}}")


def test_challenge_finishes_the_rotation_once_time_is_up():
    table = game("extends: challenge")
    for _ in range(4):
        table.play()
    table.clock.advance(30 * 60)
    table.play()
    assert not table.session.view().finished
    table.play()
    assert table.session.view().finished.unit == "points"


def test_in_challenge_the_board_loops_and_the_score_counts_points_gains_and_jokers():
    table = game("extends: challenge\nboard: {squares: 'A B ? C'}", cards=["Bon vent"])
    assert moves(table.play(Bob=at(1))) == [
        ("Bob", 0, 2, "score"),
        ("Ann", 0, 1, "announcer"),
        ("Bob", 2, 1, "card"),
    ]
    assert table.session.view().standing.scores == {"Ann": 1, "Bob": 9, "Cat": -1}


def test_a_game_of_so_many_rounds_goes_to_the_most_points():
    table = game("ending: {rounds: 2}")
    assert not only(events.Finished, table.play(Bob=at(1), Cat=at(2)))
    [finished] = only(events.Finished, table.play(Ann=at(8), Cat=at(2)))
    assert (finished.winners, finished.scores) == (("Cat",), {"Ann": 1, "Bob": 6, "Cat": 8})


def test_a_game_to_so_many_points_ends_with_the_round_that_reaches_them():
    table = game("extends: solo\nending: {points: 70}", players=["Ann"])
    assert [bool(only(events.Finished, table.play(Ann=at(1)))) for _ in range(12)].index(True) == 11
    assert (table.seat("Ann").points, table.seat("Ann").square) == (72, 4)


def test_a_race_with_equal_turns_goes_on_until_all_have_announced():
    board = "board: {squares: A B C D E, vowels: A, shortcuts: [], detours: []}"
    table = game(board + "\nending: {race: {equal-turns: true}}")
    table.play(Bob=at(1), Cat=at(2))
    table.play(Ann=at(3), Cat=at(1))
    assert table.session.view().finished is None
    table.play(Ann=at(2), Bob=at(7))
    assert table.session.view().finished.winners == ("Cat",)
