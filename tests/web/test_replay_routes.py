import json

import pytest

from companion.rules.log import write_log
from tests.support.contests import step
from tests.support.past_matches import (
    SKETCHING,
    UP_TO_A_CHALLENGE,
    random_log,
    sketch,
    story_in,
    upload,
    washizu_log,
)
from tests.support.plays import UNDO, claim, header, place, places, whole_washizu
from tests.support.refusals import check_refused


def total(server):
    return server.get("/api/history/matches").json["total"]


def log_of(server, match_id):
    return server.get(f"/api/matches/{match_id}/log").text


def pages_of(server, match_id):
    paths = (f"/m/{match_id}/replay", f"/api/matches/{match_id}/replay.html")
    answers = [server.get(path, key=None) for path in paths]
    assert [answer.status for answer in answers] == [200, 200]
    return [answer.text for answer in answers]


@pytest.mark.parametrize("game", ["washizu", "jerk", "tag-team"])
def test_a_log_is_one_match_however_often_and_in_whatever_form_it_comes(server, game):
    log = random_log(game, seed=1)
    first = upload(server, log)
    respaced = "\r\n".join(json.dumps(json.loads(line), sort_keys=True) for line in log.splitlines())
    for again in (log, respaced.encode("utf-16"), log_of(server, first["id"])):
        assert upload(server, again) == {"id": first["id"], "outcome": "known"}
    assert (first["outcome"], total(server)) == ("added", 1)


@pytest.mark.parametrize("fields", [{}, {"uuid": "one"}])
def test_respelt_names_and_times_make_no_second_match(server, fields):
    log = washizu_log(["Björn", "Ben"], **fields)
    upload(server, log)
    for old, new in (("ö", "o\u0308"), (".000Z", "+00:00"), ('{"type"', '{"note":1,"type"')):
        assert upload(server, log.replace(old, new))["outcome"] == "known"


def test_the_same_moves_on_another_day_are_another_match(server):
    upload(server, washizu_log())
    assert upload(server, washizu_log(began="2026-03-02T19:00"))["outcome"] == "added"


def test_a_match_played_here_is_known_from_any_download_of_it(server):
    match_id = server.new_match()
    server.act(match_id, *whole_washizu()[:3])
    while_face_down = log_of(server, match_id)
    server.act(match_id, *whole_washizu()[3:])
    for log in (while_face_down, log_of(server, match_id)):
        assert upload(server, log) == {"id": match_id, "outcome": "known"}


def test_a_longer_copy_carries_an_upload_on(server):
    match_id = upload(server, washizu_log(actions=whole_washizu()[:3], uuid="one"))["id"]
    assert server.view(match_id)["seq"] == 3
    assert upload(server, washizu_log(uuid="one")) == {"id": match_id, "outcome": "extended"}
    assert (server.view(match_id)["winner"], total(server)) == ("x", 1)


def test_copies_that_went_different_ways_are_both_kept_once(server):
    upload(server, washizu_log(uuid="one"))
    other = washizu_log(actions=[place(0, "c3", "x")], uuid="one")
    assert [upload(server, other)["outcome"] for _ in range(2)] == ["added", "known"]
    assert total(server) == 2


def test_an_upload_keeps_fields_that_it_does_not_know(server):
    log = washizu_log(actions=[{**each, "mood": [1]} for each in whole_washizu()], uuid="one", club="Go")
    kept = log_of(server, upload(server, log)["id"])
    assert list(map(json.loads, kept.splitlines())) == list(map(json.loads, log.splitlines()))


@pytest.mark.parametrize("at", [None, 5, "noon", "0001-01-01T00:00+14:00", "0001-01-01T00:00Z", ['"\r\n']])
def test_a_time_that_makes_no_sense_spoils_nothing(server, at):
    log = write_log(header("washizu"), [{**each, "at": at} for each in whole_washizu()])
    assert len(story_in(pages_of(server, upload(server, log)["id"])[1])["moments"]) == 17


def test_a_broken_log_names_its_line_and_adds_nothing(server):
    answer = server.post("/api/files/logs?partial=true", "\n" + washizu_log().replace('"b2"', '"a1"'))
    check_refused(answer, 409, "square-taken", "line 4:")
    assert total(server) == 0


def test_a_log_cut_short_is_taken_only_when_asked(server):
    cut = washizu_log()[:-12]
    answer = server.post("/api/files/logs", cut)
    check_refused(answer, 400, "log-cut-short", "line 11:")
    assert (answer.json["whole_actions"], total(server)) == (9, 0)
    assert server.view(upload(server, cut, "?partial=true")["id"])["phase"] == "reveal"


def test_only_the_referee_uploads(server):
    assert server.post("/api/files/logs", washizu_log(), key=None).status == 401


def test_the_replay_of_an_unfinished_match_depends_on_no_opaque_face(server):
    def pages(tiles):
        match_id = server.new_match()
        server.act(match_id, *places(tiles), claim(0, "x"))
        return [page.replace(match_id, "") for page in pages_of(server, match_id)]

    server.referee.timestamp = lambda: "2026-03-01T19:00:00.000Z"
    assert pages("a1=x b2=o b1=clear-x a2=o c2=x a3=clear-o b3=x c3=o") == pages(
        "a1=o b2=x b1=clear-x a2=x c2=o a3=clear-o b3=o c3=x"
    )


def test_the_replay_of_an_unfinished_match_holds_no_hand(server):
    for page in pages_of(server, server.new_match(options={"dealt": True})):
        story = story_in(page)
        assert story["xrays"] is None
        assert [["hands"], [["unknown"] * 2] * 2] in story["moments"][0]["changes"]


def test_undoing_the_reveal_takes_the_xray_away(server):
    match_id = server.new_match()
    server.act(match_id, *whole_washizu())
    assert story_in(pages_of(server, match_id)[0])["xrays"]
    server.act(match_id, UNDO)
    assert story_in(pages_of(server, match_id)[0])["xrays"] is None


def test_a_replay_holds_a_prompt_only_once_its_attempt_has_ended(server):
    match_id = server.new_match("tag-team", options={"challenge_board": SKETCHING})
    attempts = [*sketch("Lighthouse", success=True), *sketch("Windmill", success=False)[:-1]]
    server.act(match_id, *UP_TO_A_CHALLENGE, step("begin"), *attempts)
    for page in pages_of(server, match_id):
        assert ("Lighthouse" in page, "Windmill" in page) == (True, False)


def test_a_saved_replay_grants_no_way_into_the_match(server):
    match_id = server.new_match()
    assert match_id not in pages_of(server, match_id)[1]


def test_a_saved_replays_title_lists_the_players_as_its_language_does(server):
    saved = server.get(f"/api/matches/{server.new_match('jerk')}/replay.html?lang=de").text
    assert "Ana, Ben und Cho</title>" in saved
