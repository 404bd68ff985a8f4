"""The legs through the pages that a host uses between matches."""

from playwright.sync_api import expect

from companion.rules.registry import GAMES
from tests.support.contests import opening, step
from tests.support.evenings import start_evening
from tests.support.past_matches import (
    random_log,
    upload,
    verdict,
    washizu_log,
)
from tests.support.plays import NAMES
from tests.support.tour.legs import PLAYERS, RUNNING, leg


def with_long_names(log):
    for short, long in zip(NAMES, PLAYERS, strict=True):
        log = log.replace(f'"{short}"', f'"{long}"')
    return log


@leg
def the_pages_around_a_match(tour):
    server, tablet, guest = tour.server, tour.tablet, tour.guest
    match_id = tour.new_match()
    tablet.visit("/")
    for choice in tablet.page.get_by_role("radio", include_hidden=True).all():
        choice.dispatch_event("click")
        tablet.stop()
    rules = [f"/rules/{game}?from={match_id}" for game in ("washizu", "jerk", "tag-team")]
    for address in (*rules, "/rules/chess", "/nowhere", "/m/gone", "/tablet"):
        tablet.visit(address)
    tour.monkeypatch.setattr(
        "companion.web.server.addresses.Address.shared_origins", lambda _: [server.origin] * 2
    )
    for address in ("/tablet", f"/m/{match_id}/phones"):
        tablet.visit(address)
    tablet.tap("Withdraw link")
    for address in ("/", "/history", "/?key=wrong", f"/m/{match_id}/seat"):
        guest.visit(address)


@leg
def choosing_and_merging_people(tour):
    tablet, page = tour.tablet, tour.tablet.page
    for players in (PLAYERS[:2], PLAYERS[2:], ["Zoë", PLAYERS[1]], ["zoe", PLAYERS[1]]):
        upload(tour.server, washizu_log(players))
    tablet.visit("/")
    page.locator("[name=player]").nth(1).fill(PLAYERS[1])
    for typed in ("ZOE", PLAYERS[1]):
        page.locator("[name=player]").first.fill(typed)
        tablet.stop_at(page.locator("#few .name-notice p"))
    page.locator("[name=game][value=party]").dispatch_event("click")
    for name in PLAYERS[2:]:
        page.locator("#crowd .chip", has_text=name).dispatch_event("click")
    page.locator(".member").first.dispatch_event("click")
    tablet.tap("Prompts for children", "Done")
    tablet.visit("/history")
    tablet.tap("No, two people")
    tour.untranslated += ["Zoë", "zoe", "ZOE"]


@leg
def an_evening(tour):
    server, tablet, guest = tour.server, tour.tablet, tour.guest
    tour.monkeypatch.setattr(
        "companion.web.server.addresses.Address.shared_origins", lambda _: [server.origin]
    )
    evening = start_evening(server, [*PLAYERS, "Zoë"])
    tablet.visit("/evening/new")
    tablet.visit("/evening")
    guest.visit(evening.join_path)
    guest.stop_at(guest.page.locator(".chip").first)
    guest.page.locator(".chip").first.dispatch_event("click")
    guest.wait_for("You’re next!")
    tablet.tap("Change", "As proposed", "Who is here?", "Done")
    for _ in GAMES:
        proposal = evening.view()["next"]
        tablet.stop_at(tablet.page.locator(f'[data-of-game="{proposal["game"]}"]:visible'))
        if proposal["game"] == "party":
            drawn = [*RUNNING, step("stroke", points=[0, 0, 900, 900]), step("result", success=True)]
            server.act(evening.play()["id"], *opening("sketch-it"), *drawn, {"type": "stop"})
        else:
            evening.play_out()
    evening.phone(PLAYERS[0])
    tablet.tap("Refuse")
    guest.visit(evening.join_path)
    guest.wait_for("I am someone else")
    tablet.visit(f"/evening/{evening.id}/phones")
    tablet.stop_at(tablet.page.locator("#joined li"))
    tablet.visit("/screen")
    tablet.stop_at(tablet.page.locator("#joining"))
    evening.finish()
    tablet.stop_at(tablet.page.locator(".podium"))
    guest.wait_for("See the podium")
    guest.visit(f"{evening.join_path}/ending")
    tablet.visit("/history")
    tablet.stop_at(tablet.page.locator("#evening-list li"))
    tour.untranslated += ["Zoë"]


@leg
def the_big_screen(tour):
    tablet = tour.tablet
    tablet.visit("/screen")
    for game in ("washizu", "tag-team", "jerk", "party"):
        tour.new_match(game)
    tablet.stop_at(tablet.page.locator(".frame").nth(3))
    for _ in range(30):
        tour.new_match("tag-team")
    tablet.tap("Next page")
    tablet.page.locator("#find-player").fill("?")
    tablet.stop()


@leg
def replays_served_and_saved(tour):
    server, tablet = tour.server, tour.tablet
    for log in (random_log("tag-team", 1, 0.05), random_log("jerk", 1, 0.1), washizu_log()):
        tablet.visit(f"/m/{upload(server, with_long_names(log))['id']}/replay")
        tablet.tap("Forward", "What would the bot do?")
        tablet.stop_at(tablet.page.locator("#advice:not(:empty)"))
        tablet.tap("End")
    tablet.tap("X-ray", "Share or save", "Copy the link")
    saved = tour.folder / "replay.html"
    link = tablet.page.get_by_role(
        "link", name=tablet.translate("Save as one page, to send to a friend")
    ).get_attribute("href")
    saved.write_bytes(server.get(link, key=None).body)
    tablet.visit(saved.as_uri())
    tablet.tap("End", "X-ray")
    tablet.wait_for("Winner")


@leg
def history_and_prompts(tour):
    server, tablet = tour.server, tour.tablet
    server.act(tour.new_match("party"), *opening("echo"), verdict("x"), {"type": "stop"})
    tour.new_match("jerk")
    tablet.visit("/history")
    logs = {"1": washizu_log(), "2": washizu_log().replace("b2", "a1"), "3": washizu_log()[:-12]}
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": with_long_names(log).encode()}
        for name, log in logs.items()
    ]
    tablet.page.locator("#log-files").set_input_files(files)
    tablet.tap("Upload that part")
    expect(tablet.page.locator(".past-match")).to_have_count(4)
    tablet.stop()
    tablet.page.locator("#matches button").first.click()
    tablet.tap("Cancel")
    tablet.page.locator("#filter [name=player]").select_option(PLAYERS[0])
    tablet.tap("Rename")
    tablet.page.locator("#new-name").fill(PLAYERS[1])
    tablet.page.keyboard.press("Enter")
    tablet.tap("Merge")
    tablet.stop_at(tablet.page.locator("#toast:not(:empty)"))

    tablet.visit("/prompts")
    tablet.page.locator("#pack").fill("Family")
    tablet.page.locator("#typed").fill("yak, jam, fog")
    tablet.tap("Add them")
    tablet.stop_at(tablet.page.locator("#outcome .doubt"))
    tablet.tap("Prompts with commas between them")
    tablet.tap("Show three prompts")
    tablet.page.locator("#outcome summary").tap()
    tablet.stop_at(tablet.page.locator("#outcome select").first)
    tablet.tap("Remove")
    tour.untranslated += ["Family"]
