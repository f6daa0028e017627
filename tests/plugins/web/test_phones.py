"""A phone claims only what the server has, and one tap does one thing. In Chromium."""

import contextlib
import re

import pytest

from kit import CARDS
from motcote_plugins.web import limits
from pages import PROJECTOR, expect, hand_in, join, overflowing, press
from serving import Client, Line, beside

TWO_PENS = "announcer: none\nscoring: [2]\ndeck:\n" + "".join(
    f"  {name}: false\n" for name in CARDS if name != "Deux plumes"
)

# In the page, so that a busy computer cannot put a long time between the two taps.
DOUBLE_TAP = """async (element, next) => {
  const page = document.getElementById("page");
  const redrawn = new Promise(resolve => new MutationObserver(
    () => element.isConnected || resolve()).observe(page, {childList: true, subtree: true}));
  element.click();
  await redrawn;
  document.querySelector(next).click();
}"""


def double_tap(page, first, second):
    """Tap `first`, and then `second` as soon as it takes its place."""
    expect(page.locator(first).first).to_be_enabled()
    page.locator(first).first.evaluate(DOUBLE_TAP, second)
    expect(page.locator(second).first).to_be_enabled()


def token_of(phone):
    return phone.evaluate("localStorage['motcote.token']")


def host_page(device, server):
    return device(f"{server.url}/host#{server.host_token}", PROJECTOR)


@pytest.fixture
def line_to():
    with contextlib.ExitStack() as lines:
        yield lambda server: lines.enter_context(contextlib.closing(Line(server)))


def test_a_word_is_handed_in_only_when_the_server_has_it(serve, device, line_to):
    line = line_to(server := serve())
    phone = join(device(line.url), "Ann")
    host, bob = server.game("Bob")
    hand_in(phone, "old")
    receipt = phone.locator(".receipt")
    expect(receipt).to_contain_text("Handed in")

    line.drop()
    phone.fill("#pen-1", "held up")
    phone.keyboard.press("Enter")
    assert receipt.inner_text() in ("Sending…", "Not sent: no connection.")
    expect(receipt).to_contain_text("Not sent")
    phone.fill("#pen-1", "new")
    phone.keyboard.press("Enter")
    address = phone.url
    phone.goto("about:blank")
    line.mend()
    phone.goto(address)
    expect(receipt).to_contain_text("Handed in")
    expect(phone.locator("#pen-1")).to_have_value("new")
    line.release()
    host.until(lambda state: state["waiting"] == ["Bob"])
    phone.close()
    host.until(lambda state: not state["table"]["guests"][0]["here"])
    bob.answer("")
    assert host.written()["Ann"] == "new"


def test_a_word_that_never_arrived_is_owned_up_to(serve, device):
    server = serve()
    phone = join(device(server.url), "Ann")
    host, _ = server.game("Bob")
    hand_in(phone, "old")
    expect(phone.locator(".receipt")).to_contain_text("Handed in")
    phone.evaluate(
        """() => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {
            if (JSON.parse(text).type !== "answer") send.call(this, text);
          };
        }"""
    )
    phone.fill("#pen-1", "new")
    host.step("proceed")
    expect(phone.locator("#toast")).to_contain_text("before the table confirmed “new”")


def test_the_server_notices_a_dead_line(serve, line_to, monkeypatch):
    monkeypatch.setattr(limits, "PING", 0.5)
    line = line_to(server := serve())
    with contextlib.closing(Client(line.url)) as ann:
        ann.do("join", name="Ann")
        host = server.host()
        assert host["table"]["guests"][0]["here"]
        line.drop()
        host.until(lambda state: not state["table"]["guests"][0]["here"])


def test_typing_one_s_own_name_offers_the_seat_and_the_claim_survives_a_reload(serve, device):
    server = serve()
    old = join(device(server.url), "Zoé")
    host, new = server.game()[0], device(server.url)
    new.fill("#name", "zoe")
    press(new, "Ask for this seat")
    code = new.locator(".code").inner_text()
    new.reload()
    expect(new.locator(".code")).to_have_text(code)
    host.do("hand", code=code, allow=True)
    expect(new.locator("#pen-1")).to_be_visible()
    expect(old.locator(".notice")).to_contain_text("handed your seat to another phone")


def test_a_second_tap_lands_on_nothing(serve, device):
    server = serve("announcer: none\ndeck: false\nround-limit: 2")
    host, phone, director = host_page(device, server), device(server.url), server.host()
    for name in ("Bob", "Cat"):
        server.join(name)
    join(phone, "Ann")
    double_tap(host, "#remove-Bob", "#remove-Cat")
    assert director.sync()["table"]["seats"] == ["Cat", "Ann"]
    press(host, "Remove Cat")
    press(host, "Start the game")

    hand_in(phone, "qqq")
    double_tap(phone, "#ready", "#ready")
    assert director.sync()["game"]["phase"] == "between"
    double_tap(phone, "#ready", "#hand-in")
    expect(phone.locator("#blank")).to_have_count(0)
    hand_in(phone, beside(director.target))
    expect(host.locator("#proceed")).to_have_text("Move the pawns")
    double_tap(host, "#proceed", "#again")
    assert director.sync()["game"]["phase"] == "over"
    expect(host.locator(".podium")).to_be_visible()


def test_left_answers_the_page_and_not_the_column_too(serve, device):
    server = serve("target: influence")
    phones = {name: join(device(server.url), name) for name in ("Ann", "Bob")}
    (host,) = server.game()
    phone = phones[host["waiting"][0]]
    double_tap(phone, "#option-0", "#option-0")
    question = server.client(token_of(phone))["you"]["question"]
    assert question["options"] == ["left", "centre", "right"]


def test_enter_goes_to_the_second_pen_and_a_blank_needs_confirming(serve, device):
    server = serve(TWO_PENS)
    phone = join(device(server.url), "Ann")
    (host,) = server.game()
    hand_in(phone, beside(host.target))
    host.until_phase("review")
    while host.sync()["game"]["phase"] != "answering":
        host.step("proceed")
    expect(phone.locator("#pen-2")).to_be_visible()
    hand_in(phone, "first")
    expect(phone.locator("#pen-2")).to_be_focused()
    press(phone, "Hand in")
    press(phone, "Hand in")
    phone.press("#pen-2", "Enter")
    expect(phone.locator("#blank")).to_be_enabled()
    assert host.sync()["waiting"] == ["Ann"]
    press(phone, "Hand in a blank")
    (mark,) = host.until_phase("review")["reveal"]["marks"]
    assert [each["answer"] for each in mark["answers"]] == ["first", ""]


@pytest.mark.parametrize("size", [(568, 270), (844, 340)])
def test_on_its_side_a_phone_shows_the_field_and_its_button(serve, device, size):
    def shows(*selectors):
        for selector in selectors:
            expect(phone.locator(selector)).to_be_in_viewport(ratio=1)
        assert (phone.evaluate("scrollY"), overflowing(phone)) == (0, [])

    server = serve("target: inspiration")
    phone = device(server.url, size)
    shows("#name", "#join")
    join(phone, "Ann")
    host, _ = server.game("Bob")
    for _ in range(2):
        if host.sync()["waiting"] == ["Ann"]:
            shows("#reply", "#confirm")
            host.step("proceed")
        else:
            host.step("proceed")
            shows("#pen-1", "#hand-in", ".headword", ".countdown")
        for _ in range(3):
            host.step("proceed")


def test_the_host_seats_one_latecomer_and_teams_up_another(serve, device):
    server = serve("announcer: none\ndeck: false")
    director, ann = server.game("Ann")
    host = host_page(device, server)
    bob, cat = (join(device(server.url), name) for name in ("Bob", "Cat"))
    press(host, "2 latecomers")
    host.click("#seat-Bob")
    expect(bob.locator(".welcome")).to_contain_text("when this round is over")
    host.select_option("#team-Cat", "Ann")
    press(host, "Close")
    hand_in(cat, beside(ann.target))
    press(host, "Move the pawns")
    expect(host.locator(".piece[data-player=Bob]")).to_have_attribute("data-square", "0")
    expect(host.locator(".piece[data-player=Ann]")).to_have_attribute("data-square", "6")
    director.step("proceed")
    expect(bob.locator("#pen-1")).to_be_visible()


def test_the_lobby_shows_its_targets_and_its_faults_and_no_flag(serve, device, write, home):
    write("week.txt", "abxyl\nnowhere\nnothing")
    server = serve("announcer: none\ntargets: week.txt")
    host = host_page(device, server)
    (home / "variants").mkdir(parents=True)
    (home / "variants/typo.yaml").write_text("\ntimmer: 30s")
    expect(host.locator(".starter")).to_contain_text("targets: week.txt")
    expect(host.locator(".warnings")).to_contain_text("nothing, nowhere")
    expect(host.locator(".variants")).to_contain_text("typo.yaml, line 2")
    expect(host.locator("body")).not_to_contain_text(re.compile("--[a-z]"))
    server.game("Ann")
    expect(host.locator(".notes")).to_contain_text("small for the game")
    expect(host.locator("body")).not_to_contain_text(re.compile("--[a-z]"))


def test_a_rule_s_word_is_typed_or_left_blank(serve, device):
    server = serve("announcer: none\nrules: {r: {when: answered, do: [show-verdict, retry]}}")
    phones = [join(device(server.url), name) for name in ("Ann", "Bob")]
    (host,) = server.game()
    for phone in phones:
        hand_in(phone, "qqq")
    for phone, word in zip(phones, (beside(host.target), ""), strict=True):
        expect(phone.locator(".secrets")).to_contain_text("qqq: not in the dictionary")
        expect(phone.locator(".receipt")).to_have_text("Your reply is secret.")
        phone.get_by_role("textbox").fill(word)
        press(phone, "Confirm")
    marks = host.until_phase("review")["reveal"]["marks"]
    written = {mark["player"]: mark["answers"][0]["answer"] for mark in marks}
    assert written == {"Ann": beside(host.target), "Bob": "qqq"}
