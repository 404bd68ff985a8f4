"""Programs written against a release keep working, and what users stored with it opens whole.

Set EXACT_PROSE=1 to compare the sentences too, as in a change that should reword nothing.
"""

import os
from pathlib import Path

import pytest

from tests.released.product import Product
from tests.released.tape import SUFFIX, load, play_back
from tests.support.sampling import IS_THOROUGH

HERE = Path(__file__).parent
TAPES = sorted(HERE.glob(f"*/*{SUFFIX}"))
# Each release records the same scenes again.
OLDEST_OF_EACH_SCENE = sorted({tape.name: tape for tape in reversed(TAPES)}.values())


def corrected(steps):
    """Mends the one wrong answer on tape: 0.1.0's log told an overruled prompt while its match went on."""
    for step in steps:
        body = step["answer"].get("body") if step["do"] == "request" else None
        match body.get("lines") if isinstance(body, dict) else None:
            case [*_, {"step": "prompt", "text": "Kite"} as prompt, {"type": "verdict"}]:
                del prompt["text"]
        yield step


def test_there_are_tapes_to_play():
    assert TAPES


@pytest.mark.parametrize(
    "tape",
    TAPES if IS_THOROUGH else OLDEST_OF_EACH_SCENE,
    ids=lambda tape: f"{tape.parent.name}-{tape.name.split('.')[0]}",
)
def test_the_product_answers_as_the_release_did(tape, tmp_path):
    with Product(tmp_path) as product:
        reports = play_back(corrected(load(tape)), product, exact_prose=os.environ.get("EXACT_PROSE") == "1")
    if reports:
        pytest.fail("\n".join([f"Answers differ from {tape.relative_to(HERE)}.", *reports]), pytrace=False)
