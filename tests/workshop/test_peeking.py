"""Set-up is no way to learn or change an opaque face."""

import json
from random import Random
from typing import get_args

import pytest

from companion.rules.errors import Refusal
from companion.rules.tiles import TaggedTile
from companion.workshop.task import Verb
from tests.support.refusals import refused
from tests.support.rig import ALL_EIGHT, TAGS
from tests.support.sampling import examples
from tests.support.tags import TILES

WAYS = [{"sensors": ["kitchen"]}, {"sensors": ["desk"]}, {"way": "by-hand"}]


def meddle(bench, seed):
    """All that the page shows while someone presses every button, and carries one tile about."""
    random, seen = Random(seed), []
    for _ in range(examples(60)):
        board = random.choice(["kitchen", "desk"])
        try:
            bench.take(random.choice(get_args(Verb)), random.choice(get_args(TaggedTile)), board)
        except Refusal as refusal:
            seen.append(str(refusal))
        bench.lay(f"a1={random.choice(['x9', 'x9', '-', 'backwards'])}", board)
        seen.append(json.dumps(bench.workshop.view()))
    return seen


@pytest.mark.parametrize("way", WAYS)
def test_nothing_that_it_shows_depends_on_a_tiles_face(bench, way):
    def shown_with(faces):
        bench.take("finish")
        bench.clear()
        bench.restart()
        bench.store.tiles.enrol(faces, instead_of=[TAGS["backwards"]])
        bench.wait(400)
        bench.start(**way)
        seen = meddle(bench, seed=1)
        assert {uid: bench.store.tiles.all()[uid] for uid in TILES} == TILES | faces
        bench.live.abandon()
        return "\n".join(seen).replace(bench.match_id, "")

    shown = shown_with({TAGS["x9"]: "x", TAGS["o9"]: "o"})
    assert shown == shown_with({TAGS["x9"]: "o", TAGS["o9"]: "x"})
    assert '"tile": "hidden"' in shown
    assert not any(uid in shown for uid in TAGS.values())


def test_faces_show_only_while_tiles_are_tried_with_no_match_unfinished(bench):
    def face():
        return bench.board("desk")["squares"]["a1"]["tile"]

    bench.lay("a1=o0", board="desk")
    assert face() == "hidden"
    bench.take("check", board="desk")
    assert face() == "o"
    bench.start()
    assert face() == "hidden"
    bench.live.abandon()
    assert face() == "o"


def test_a_match_that_begins_elsewhere_stops_a_correction_and_a_roll_call(bench):
    bench.take("replace", "o", board="desk")
    bench.lay("a1=x0", board="desk")
    bench.start()
    assert "cross" not in bench.board("desk")["prompt"]["notice"]
    for do in ("correct", "forget"):
        with refused("tiles-locked"):
            bench.take(do, board="desk")
    assert bench.store.tiles.all() == TILES


def test_an_undone_reveal_hides_the_faces_again(bench):
    bench.start().lay(ALL_EIGHT)
    bench.act("claim", seat=0, mark="x")
    bench.act("reveal")
    bench.take("check")
    assert bench.board()["squares"]["a1"]["tile"] == "x"
    bench.act("undo")
    assert bench.board()["squares"]["a1"]["tile"] == "hidden"


@pytest.mark.parametrize(
    ("game", "way"), [("tag-team", "by-hand"), ("washizu", "virtual"), ("jerk", "on-screen")]
)
def test_a_match_with_no_real_secrets_locks_nothing(bench, game, way):
    assert bench.start(game, way=way).workshop.view()["locked_by"] == []
