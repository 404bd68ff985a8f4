"""The big screen and the guests' phones keep up with the host's tablet."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.evenings import start_evening
from tests.support.pages import button


def test_they_show_the_hosts_change_and_the_big_screen_ends_on_the_podium(server, devices):
    evening = start_evening(server, ["Ana", "Ben", "Cho"])
    tablet, screen = devices.open(server, f"/evening/{evening.id}"), devices.open(server, "/screen")
    phone = devices.open(server, evening.join_path, size=PHONE, key=None)
    button(phone, "Cho").tap()
    button(tablet, "Change").tap()
    tablet.locator("#teams [value=Ben]").tap()
    tablet.locator("#waiting [value=Cho]").tap()
    expect(phone.locator("#headline")).to_have_text("You’re next!")
    expect(screen.locator("#evening-players")).to_have_text("Ana against Cho")
    button(tablet, "As proposed").tap()
    expect(screen.locator("#evening-players")).to_have_text("Ana against Ben")

    evening.play_out()
    evening.finish()
    expect(screen.locator(".podium bdi")).to_have_text(["Ana"])
    expect(screen.get_by_role("heading", name="Ana is the champion!")).to_be_visible()
    server.new_match("washizu")
    expect(screen.locator(".podium")).to_be_hidden()
    expect(screen.locator(".frame").first).to_be_visible()
