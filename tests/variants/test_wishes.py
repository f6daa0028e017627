"""Whatever rules a club writes, a game ends, keeps its secrets, and resumes as it would have."""

import json
import re
from contextlib import suppress
from random import Random

import msgspec
import pytest
import yaml

import kit
from motcote import (
    Answer,
    Join,
    Leave,
    Library,
    MotcoteError,
    Overrule,
    Pace,
    Player,
    Proceed,
    Reply,
    Session,
    Undo,
    events,
    replay,
)

WORDS = [word + ending for word in kit.WORDS for ending in ("", "ssement", "ssent")]
WISHES = yaml.load((kit.DATA / "wishes.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)

EARLY, LATE = (
    ["start", "opened", "announced", "answered"],
    ["judged", "scored", "landed", "moved", "ended"],
)
AMOUNTS = ["2", "lives", "pot", "n", "die 3", "behind / 2", "square of foe", "cards of each", "-n"]
LATE_AMOUNTS = ["points", "highest distance", "previous + moved", "count of missed", "order"]
LATE_AMOUNTS += ["letters aeiou", "letters initial in written", "tries + worst-points"]
LATE_AMOUNTS += ["true-distance", "count of (points < n)"]
CONDITIONS = [
    "leading",
    "lives",
    "ok",
    {"chance": 2},
    {"holds": "c0"},
    "n > 1",
    {"round": {"every": 2}},
    {"guess": {"min-length": 2, "listed": True}},
    "first-letter previous-answer != initial of left",
]
LATE_CONDITIONS = ["hit", "closest", "family", "repeated", {"side": "before"}, "points > previous"]
LATE_CONDITIONS += [
    "side != call of left",
    "answer = guess of others",
    {"written": {"contains": "initial"}},
]
REACTION_CONDITIONS = [{"harm": ["squares", "scoring"]}, {"harmed-by": "card"}]
SEATS = ["player", "others", "everyone", "left", "right", "leader", "last", "announcer", "turn"]
SEATS += ["foe", "random", "attacker", "alongside", "occupants"]
WRAPPERS = ["not", "any", "all", "others", "another", "no-one", "foe", "left", "leader"]
ENDINGS = ["race", "survival", "challenge", {"together": {"goal": 60}}]
ENDINGS += [{"race": {"equal-turns": True}}]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    home = tmp_path_factory.mktemp("wishes")
    (home / "words.csv").write_text(
        "\n".join(["word,definition", *(f"{w},No. {n}." for n, w in enumerate(WORDS))])
    )
    return Library(home)


def variant_of(library, settings):
    home = library.folders.games.parent
    (home / "club.yaml").write_text(json.dumps(settings, ensure_ascii=False), encoding="utf-8")
    return library.variant(str(home / "club.yaml"), dictionary=str(home / "words.csv"))


def assert_worded(library, variant):
    book = library.rulebook(variant)
    for text in (*book.house_rules.values(), *book.counters, *(card.text for card in book.cards)):
        assert text.en
        assert not any(mark in text.en + text.fr for mark in ("{", "\0", "987", "non (", " de le "))


@pytest.mark.parametrize("wish", WISHES)
def test_a_wish_is_put_into_words_and_comes_about(library, wish):
    variant = variant_of(library, WISHES[wish] | {"scoring": [6, 4], "round-limit": 30})
    assert_worded(library, variant)
    bots = [Player(bot=level) for level in ("adult", "child", "club")]
    games = Session.series(library, variant, bots, range(40))
    assert any(getattr(event, "name", "") == "r" for game in games for event in game.events)


def test_a_brief_series_forgives_the_slips_that_a_real_game_does(library):
    variant = variant_of(library, WISHES["A slip costs one point"] | {"round-limit": 30})
    bots = [Player(bot="child")] * 3

    def fired(games):
        return [e for game in games for e in game.events if isinstance(e, events.RuleFired)]

    real = [Session.start(library, variant, bots, seed=seed, save=False) for seed in range(10)]
    for game in real:
        while not game.view().finished:
            game.tick()
    assert fired(real)
    assert fired(Session.series(library, variant, bots, range(10), brief=True)) == fired(real)


def random_rule(random, *, is_card):
    when = random.choice([*EARLY, *LATE, *LATE, "attacked", "harmed", *["drawn"] * 3 * is_card])
    is_late, is_reaction = when not in EARLY[:-1], when in ("attacked", "harmed")
    is_scoring = when in ("judged", "scored")

    def amount():
        return random.choice(AMOUNTS + LATE_AMOUNTS * is_late)

    def condition(depth=0):
        if depth > 2 or random.random() < 0.6:
            return random.choice(
                CONDITIONS + LATE_CONDITIONS * is_late + REACTION_CONDITIONS * is_reaction
            )
        return {
            random.choice(WRAPPERS): [condition(depth + 1) for _ in range(random.randint(1, 2))]
        }

    def seats():
        return [random.choice(SEATS), *[condition(2)] * (random.random() < 0.2)]

    def effect():
        counter = {random.choice(["lives", "pot"]): amount()}
        effects = [{"forward": amount()}, {"back": amount()}, {"add": counter}, {"set": counter}]
        effects += [
            {"take-card": "c0"},
            {"take-card": "c1"},
            {"give-card": "left"},
            {"lose-card": "chosen"},
        ]
        effects += [{random.choice(["out", "out", "win", "all-lose"]): {}}] * (
            random.random() < 0.3
        )
        effects += [
            {"next-turn": {}},
            {"show": "previous-target"},
            *[{"letter": "initial"}, {"no-definition": {}}, {"hide-target": {}}]
            * (when == "opened"),
            *[{"only-target": {"min-length": amount()}}] * 3 * (when == "opened"),
            *[{"retry": {}}, {"show-verdict": {}}] * 8 * (when == "answered"),
        ]
        effects += [{"swap": "foe"}, {"go-to": amount()}, {"go-to-letter": "initial"}] * (
            not is_scoring
        )
        effects += [{"draw-card": {}}] * (
            when in ("start", "opened", "drawn", *LATE) and when != "landed"
        )
        share = {"points" if is_scoring else "squares": amount(), "taker": "foe"}
        effects += [{"give-points" if is_scoring else "give-squares": share}]
        effects += [{"set-points": 1}, {"forgive": {}}] * 3 * (when == "judged")
        effects += [{"catch-up": {}}, {"shortcut": {}}, {"detour": {}}] * (when == "moved")
        effects += [{"miss": {}}] * 6 * (when == "judged") + [{"bounce": {}}] * (when == "landed")
        effects += (
            [{"add-points": amount()}, {"divide-distance": 2}, {"copy-best": {}}] * 2 * is_scoring
        )
        effects += [
            {"hint": {}},
            {"new-target": {}},
            {"sit-out": {}},
            {"answers": 2},
            {"scoring": "beginner"},
            {"less-time": amount()},
        ] * (when == "announced")
        effects += [{"cancel": {}}, {"reflect": {}}] * 6 * is_reaction
        own = {"to": seats(), "if": condition()}
        return random.choice(effects) | {key: own[key] for key in own if random.random() < 0.4}

    questions = {"n": {"max": amount()}, "foe": {"seat": seats()}, "ok": {}}
    questions |= {"guess": {"spell": "word"}, "initial": {"spell": "letter"}}
    asks = {
        name: ask
        | {"who": seats()}
        | {"secret": random.choice([True, False]), "keep": random.choice([True, False])}
        for name, ask in random.sample(sorted(questions.items()), random.randint(1, 2))
    }
    extras = {"if": condition(), "ask": asks, "optional": True, "for": seats()}
    extras |= {"lasts": 2} if is_card else {"times": 2, "stack": True}
    rule = {key: value for key, value in extras.items() if random.random() < 0.35}
    return rule | {"when": when, "do": [effect() for _ in range(random.randint(1, 3))]}


def random_variant(random):
    asks = {"n": {"max": 3}, "foe": {"seat": "others"}, "ok": {}, "pin": {"min": 7000, "max": 7999}}
    asks["pin"]["secret"] = "always"
    asks |= {"guess": {"spell": "word"}, "initial": {"spell": "letter"}}
    asks["call"] = {"options": ["before", "after"]}
    return {
        "announcer": random.choice(["rotating", "none"]),
        "ending": random.choice(ENDINGS),
        "round-limit": 6,
        "board": random.choice([{}, {"squares": "A ? B C ? D", "shortcuts": [], "detours": []}]),
        "counters": {"lives": 2, "pot": {"shared": True, "hidden": random.random() < 0.5}},
        "rules": {"first": {"when": "start", "ask": asks, "do": {"take-card": "c0"}}}
        | {f"r{n}": random_rule(random, is_card=False) for n in range(4)},
        "deck": {f"c{n}": random_rule(random, is_card=True) | {"copies": 12} for n in range(3)},
    }


def next_command(view, random):
    if view.can_undo and random.random() < 0.02:
        return Undo()
    seats = [seat.name for seat in view.seats]
    if len(seats) == 4 and view.round == 2 and random.random() < 0.1:
        return Leave(seats[-1])
    if view.phase == "between" and len(seats) == 2 and random.random() < 0.2:
        return Join("Dan")
    if view.phase == "review" and view.reveal.marks and random.random() < 0.2:
        mark = random.choice(view.reveal.marks)
        return Overrule(mark.player, mark.answers[0].answer, random.choice([None, *WORDS[:2]]))
    if not view.questions:
        return Proceed()
    question = random.choice(view.questions)
    if question.kind == "answer":
        target = view.target.word.replace("…", "a").lower()
        near = WORDS[(WORDS.index(target) + random.randint(-12, 12)) % len(WORDS)]
        return Answer(question.player, near, question.pen)
    if question.kind == "number":
        return Reply(question.player, str(random.randint(question.least, question.most)))
    return Reply(question.player, random.choice([*(question.options or WORDS[:3]), ""]))


@pytest.mark.parametrize("seed", range(25))
def test_random_rules_end_keep_their_secrets_and_resume_alike(library, seed):
    random = Random(seed)
    variant = variant_of(library, random_variant(random))
    assert_worded(library, variant)
    players = [Player("Ann"), Player("Bob"), Player(bot="adult"), Player("Cat")][: 2 + seed % 3]
    pace = Pace(lambda: 0.0, pauses=True)
    straight = Session.start(library, variant, players, seed=seed, pace=pace, save=False)
    killed = Session.start(library, variant, players, seed=seed, pace=pace)
    for _ in range(3000):
        straight.tick()
        killed.tick()
        view = straight.view()
        if view.finished:
            break
        seats = [question.player for question in view.questions if question.rule]
        assert len(seats) == len(set(seats))
        assert not any(
            told.name == "pin"
            for told in (*view.replies, *straight.events)
            if isinstance(told, events.Told)
        )
        assert [t.player for t in straight.view("Ann").replies if t.name == "pin"] in ([], ["Ann"])
        public = msgspec.json.encode([view, straight.events[-20:]])
        assert not re.search(b"Hint for|your eyes only", public)
        command = next_command(view, random)
        for session in (straight, killed):
            # These are refused for a blank, or for a seat that has already come or gone.
            with suppress(*[MotcoteError] * isinstance(command, Overrule | Leave | Join)):
                session.submit(command)
        if random.random() < 0.08:
            killed = Session.resume(library, killed.save, pace=pace)
    assert view.finished
    # The first event names the save.
    assert straight.events[1:] == killed.events[1:] == replay(killed.save)[1:]
