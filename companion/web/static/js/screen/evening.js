// The side of the big screen that shows the latest evening: its code, its next match and its table.
// When the evening ends, its podium takes the place of the matches.

/** @import { EveningView } from "../api-types.js" */

import { get, getPage, poll } from "../api.js";
import { byId, setText } from "../dom.js";
import { drawStandings } from "../evening/standings.js";
import { whoPlaysWhom } from "../evening/words.js";
import { say } from "../say.js";

/**
 * @param {() => void} onResize Is called when the tables have more room, or less.
 * @param {() => boolean} isAnyMatchInPlay
 */
export function showEvening(onResize, isAnyMatchInPlay) {
  const panel = byId("evening");
  const ending = byId("ending");
  const code = byId("evening-code", HTMLImageElement);
  /** An evening that ends stays on the screen, but one that had ended before is not shown. */
  let shownId = "";
  /** What the podium was last fetched for. */
  let podiumOf = "";

  /** Borrows the top of the evening's own last page. @param {EveningView} evening */
  async function drawPodium({ id, people }) {
    const wanted = JSON.stringify([id, people.map(({ name, points }) => [name, points])]);
    if (podiumOf === wanted) return;
    podiumOf = wanted;
    ending.replaceChildren();
    const page = await getPage(`/evening/${id}`);
    if (page) ending.replaceChildren(...page.querySelectorAll(".ending > :is(header, .podium)"));
    else podiumOf = "";
  }

  poll("/evenings?limit=1", async (/** @type {{ evenings: EveningView[] }} */ { evenings: [evening] }) => {
    const isShown = Boolean(evening && (!evening.champions || evening.id === shownId));
    if (panel.hidden === isShown) {
      panel.hidden = !isShown;
      onResize();
    }
    // A match that starts after the evening has the screen back.
    ending.hidden = !isShown || !evening.champions || isAnyMatchInPlay();
    if (!isShown) return;
    const { id, champions, people } = evening;
    const next = evening.planned ?? evening.next;
    if (champions) drawPodium(evening);
    const nextUp = next ? say("Next up: {game}", { game: next.title }) : "";
    setText(byId("evening-headline"), champions ? say("The evening’s table") : nextUp);
    setText(byId("evening-players"), next ? whoPlaysWhom(next.teams) : "");
    drawStandings(byId("standings"), people);
    if (id !== shownId) {
      const invitation = await get(`/evenings/${id}/invitation`, { quietly: true });
      if (invitation) shownId = id;
      code.toggleAttribute("data-reachable", Boolean(invitation?.is_reachable));
      code.src = invitation?.qr_code ?? "";
    }
    byId("joining").hidden = Boolean(champions) || !code.hasAttribute("data-reachable");
  });
}
