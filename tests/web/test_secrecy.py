"""Two matches that differ only in opaque faces look the same from outside, until the reveal."""

from random import Random

import pytest

from tests.support.sampling import sample
from tests.support.twins import check_twins_look_alike


@pytest.mark.parametrize("is_dealt", [False, True])
@pytest.mark.parametrize("game", ["washizu", "jerk"])
def test_views_events_logs_and_errors_do_not_depend_on_opaque_faces(server, monkeypatch, game, is_dealt):
    for seed in sample(range(2), one_in=2):
        check_twins_look_alike(server, monkeypatch, game, is_dealt, Random(seed))
