"""A match of each game and a timed challenge in real WebKit, on an origin that is no secure context."""

import pytest
from selenium.webdriver import ActionChains

from tests.support.contests import opening, step
from tests.support.pages import EIGHT_SQUARES
from tests.support.past_matches import upload, washizu_log
from tests.support.plays import NO_LINE, whole_washizu
from tests.support.webkit import WINDOW, launch

WILD_CARD = "Which side of the wild card shows?"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    with launch(tmp_path_factory.mktemp("webkit")) as page:
        yield page


def sit_down(page, server, match_id):
    # With no graphics card, the keep-awake video takes most of the processor.
    page.set_preference(server, "stay-awake", "off")
    page.open(server, f"/m/{match_id}")
    page.find("#match[data-seq]")
    assert page.driver.execute_script("return isSecureContext") is False


def shows_the_result(page, server, match_id):
    view = server.view_when(match_id, lambda now: now["winner"])
    page.shows("#headline", view["call"]["headline"])
    page.shows("#choices", "Rematch")


@pytest.mark.parametrize(
    ("game", "squares"),
    [("washizu", EIGHT_SQUARES), ("jerk", [column + row for column in "abcd" for row in "1234"][:-1])],
    ids=["washizu", "jerk"],
)
def test_a_bag_game(page, server, game, squares):
    match_id = server.new_match(game, way="virtual")
    sit_down(page, server, match_id)
    for square in squares:
        page.click(square)
        if page.shows(".call", f"{square}:", WILD_CARD) == WILD_CARD:
            page.press("Wild cross")
        page.shows("#latest-move", f"{square}:")
    page.press("Cross", "Reveal")
    shows_the_result(page, server, match_id)


def test_tag_team(page, server):
    match_id = server.new_match("tag-team", options={"board_count": 2, "challenges": 0}, way="on-screen")
    sit_down(page, server, match_id)
    for square in NO_LINE:
        for board in "AB":
            page.click(f"{board}:{square}")
            page.shows("#latest-move", f"{board}:{square}:")
    shows_the_result(page, server, match_id)


def test_a_tile_keeps_its_share_of_a_square_as_the_window_changes(page, server):
    match_id = server.new_match()
    server.act(match_id, whole_washizu()[0])
    sit_down(page, server, match_id)
    square, tile = page.find(".square"), page.find(".square .tile")
    for height, compares in ((480, "<"), (WINDOW["height"], ">")):
        width = square.get_property("offsetWidth")
        page.driver.set_window_size(WINDOW["width"], height)
        page.wait_until(f"document.querySelector('.square').offsetWidth {compares} {width}")
        assert tile.size["width"] / square.size["width"] == pytest.approx(0.76, abs=0.03)


def test_a_drawing_against_the_clock(page, server):
    match_id = server.new_match("party")
    server.act(match_id, *opening("sketch-it"), step("prompt", text="Lighthouse"))
    sit_down(page, server, match_id)
    page.press("Start")
    page.find('.stopwatch[data-status="running"][data-phase="running"]')
    ActionChains(page.driver, duration=0).drag_and_drop_by_offset(page.find(".drawing"), 90, 60).perform()
    server.view_when(match_id, lambda view: view["contest"]["drawing"])
    page.press("Got it!")
    page.shows(".contest-summary", "Got it in")
    (attempt,) = server.view(match_id)["contest"]["attempts"]
    assert attempt["success"]
    assert attempt["ms"] > 0
    assert attempt["drawing"][0][:2] == pytest.approx([500, 500], abs=10)
    page.driver.execute_script("localStorage.removeItem('stay-awake')")
    page.find("#headline").click()
    page.wait_until("[...document.querySelectorAll('video')].some((each) => !each.muted && !each.paused)")


def test_the_history_lists_a_match(page, server):
    upload(server, washizu_log(players=("Ingrid", "Ben")))
    page.open(server, "/history")
    assert page.shows("#matches", "Ingrid")


def test_an_empty_date_is_marked_for_blanking(page, server):
    page.open(server, "/history")
    page.find("[name=from][data-empty]")
    page.wait_until("CSS.supports('selector(::-webkit-datetime-edit)')")
    page.driver.execute_script("location.search = 'from=2026-03-01'")
    page.find("[name=from]:not([data-empty])")
    page.find("[name=to][data-empty]")
