"""Looks for what is clipped, covered or off screen, at the sizes of real tablets and phones."""

import json
from collections import defaultdict
from pathlib import Path

from tests.support.sampling import sample
from tests.support.visitor import Visitor

# What Safari leaves of the screen on two iPads and two iPhones.
SIZES = [(1024, 768), (768, 1024), (820, 1180), (390, 664), (375, 553), (844, 340)]
USUAL_TEXT_PX, LARGE_TEXT_PX = 16, 20
# Large text is the harder case, but on a tablet it can also tip a page into its narrow layout.
# The tour goes on at the size that is tried last.
TRIALS = [(*size, USUAL_TEXT_PX) for size in SIZES[:2]] + [(*size, LARGE_TEXT_PX) for size in SIZES[::-1]]
# Another language changes only the words, so it is tried where they have the least room.
TIGHTEST_TRIALS = [
    trial for trial in TRIALS if trial[0] in (1024, 768, 375, 844) and trial[2] == LARGE_TEXT_PX
]

_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js")
# The page hears of a new size only at its next frame, and waiting for that would treble the tour's time.
_RESIZE_AND_LOOK = "dispatchEvent(new Event('resize')), layoutFaults({names})"


class Inspector(Visitor):
    """Tries every size at each stop, and keeps in `faults` the sizes at which it found each fault."""

    def __init__(self, page, origin, names, language):
        super().__init__(page, origin, language)
        self.faults, self.screens_seen, self._names = defaultdict(set), set(), names
        self._text_px = USUAL_TEXT_PX
        self._devtools = page.context.new_cdp_session(page)
        page.add_init_script(path=_LAYOUT_FAULTS)

    def stop(self):
        screen = self._evaluate("layoutShape({names})")
        if screen in self.screens_seen:
            return
        self.screens_seen.add(screen)
        trials = TRIALS if self._language == "en" else TIGHTEST_TRIALS
        # From the second, a sample keeps the smallest phone, and ends at the same size.
        for width, height, text_px in sample(trials, one_in=2, start=1):
            self._resize(width, height, text_px)
            self.look(f"{width}x{height}@{text_px}")

    def look(self, size):
        for fault in self._evaluate(_RESIZE_AND_LOOK):
            self.faults[fault].add(size)

    def report(self):
        return [f"{fault} at {', '.join(sorted(sizes))}" for fault, sizes in self.faults.items()]

    def _evaluate(self, expression):
        """Runs an expression in the page, more quickly than Playwright's own `evaluate` does."""
        call = {"expression": expression.format(names=json.dumps(self._names)), "returnByValue": True}
        answer = self._devtools.send("Runtime.evaluate", call)
        assert "exceptionDetails" not in answer, answer
        return answer["result"]["value"]

    def _resize(self, width, height, text_px):
        if text_px != self._text_px:
            self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})
            self._text_px = text_px
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self._devtools.send("Emulation.setDeviceMetricsOverride", {**screen, "dontSetVisibleSize": True})
