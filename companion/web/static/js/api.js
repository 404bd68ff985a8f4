// The only module that talks to the server.

import { withChanges } from "./changes.js";
import { language, say } from "./say.js";
import { toast } from "./toast.js";

const PATIENCE_MS = 10_000;
// The server sends a heartbeat every three seconds.
const STALE_AFTER_MS = 7500;
const RETRY_MS = 1000;
const POLL_MS = 1000;

/** What to show when a request gets no answer. */
export const UNREACHABLE = say("The referee cannot be reached. Check the Wi-Fi, then try again.");

/** What to show while `follow` has no connection. */
export const RECONNECTING = say("The referee cannot be reached. Trying again…");

/** Gives a route's address, which asks for the answer in the page's language. @param {string} path */
function addressOf(path) {
  return `/api${path}${path.includes("?") ? "&" : "?"}lang=${language}`;
}

/** Fetches an answer. If there is none, tells the players why and gives null. @param {string} path */
export function get(path, { quietly = false } = {}) {
  return request(path, {}, quietly);
}

/** Fetches another of the referee's pages, to show part of it. Gives null if it cannot. @param {string} path */
export function getPage(path) {
  return fetch(`${path}?lang=${language}`, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (answer) =>
      answer.ok ? new DOMParser().parseFromString(await answer.text(), "text/html") : null,
    )
    .catch(() => null);
}

/**
 * Sends JSON, and answers as `get` does. With `seqOnly`, an action's answer is its `seq` and not the view.
 * While `keepsTrying` says so, a request that the referee could not take up is sent again.
 * @param {string} path @param {object} body
 * @param {{ quietly?: boolean, seqOnly?: boolean, keepsTrying?: () => boolean }} options
 */
export function post(path, body = {}, { quietly = false, seqOnly = false, keepsTrying } = {}) {
  const headers = { "Content-Type": "application/json", ...(seqOnly && { Prefer: "return=minimal" }) };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) }, quietly, keepsTrying);
}

/**
 * @param {string} path @param {RequestInit} options @param {boolean} quietly
 * @param {() => boolean} [keepsTrying] @returns {Promise<any>}
 */
async function request(path, options, quietly, keepsTrying) {
  let refusal = UNREACHABLE;
  let isFinal = false;
  try {
    const response = await fetch(addressOf(path), { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    const answer = await response.json();
    if (response.ok) return answer;
    refusal = answer.error;
    isFinal = response.status < 500;
  } catch {
    // The network failed, which `refusal` already says.
  }
  if (keepsTrying && !isFinal) {
    await new Promise((resolve) => window.setTimeout(resolve, RETRY_MS));
    return keepsTrying() ? request(path, options, quietly, keepsTrying) : null;
  }
  if (!quietly) toast(refusal);
  return null;
}

/**
 * Sends a file as it is. A refusal is the caller's to show, from `error`.
 * @param {string} path @param {Blob} file @returns {Promise<any>}
 */
export async function sendFile(path, file) {
  try {
    return await (await fetch(addressOf(path), { method: "POST", body: file })).json();
  } catch {
    return { error: UNREACHABLE };
  }
}

/**
 * Sends JSON with a key that is not in a cookie. A refusal is the caller's to show, from `error` and `code`.
 * @param {string} path @param {object} body @param {string} key @returns {Promise<any>}
 */
export async function postWithKey(path, body, key) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  try {
    return await (
      await fetch(addressOf(path), { ...options, signal: AbortSignal.timeout(PATIENCE_MS) })
    ).json();
  } catch {
    return { error: UNREACHABLE };
  }
}

/** Reloads if the match has been deleted or the key withdrawn, so that the page itself says which. */
export async function reloadIfShutOut() {
  if ((await fetch(location.href).catch(() => null))?.ok === false) location.reload();
}

/**
 * Asks for something once a second, while the page is in view. Unlike a stream, that holds no connection.
 * @param {string} path @param {(answer: any) => void} onAnswer @param {(isLive: boolean) => void} onConnection
 * @returns A function that asks again at once.
 */
export function poll(path, onAnswer, onConnection = () => {}) {
  let timer = 0;
  let latestAsking = 0;

  async function ask() {
    window.clearTimeout(timer);
    const asking = ++latestAsking;
    if (document.hidden) return;
    timer = window.setTimeout(() => onConnection(false), 3 * POLL_MS);
    const answer = await get(path, { quietly: true });
    if (asking !== latestAsking) return;
    window.clearTimeout(timer);
    timer = window.setTimeout(ask, POLL_MS);
    onConnection(answer !== null);
    if (answer) onAnswer(answer);
    else reloadIfShutOut();
  }

  document.addEventListener("visibilitychange", ask);
  ask();
  return ask;
}

/**
 * Follows a stream of views through sleep, a change of network and a restart of the server.
 * @param {string} path @param {(view: any) => void} onView @param {(isLive: boolean) => void} onConnection
 */
export function follow(path, onView, onConnection) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  function close() {
    source?.close();
    window.clearTimeout(timer);
  }

  function retry() {
    close();
    onConnection(false);
    timer = window.setTimeout(open, RETRY_MS);
  }

  // A sleeping device's stream dies with no error, so silence is the only sign.
  function expectMore() {
    window.clearTimeout(timer);
    timer = window.setTimeout(retry, STALE_AFTER_MS);
  }

  function open() {
    close();
    // A browser has six connections to a host across its tabs, so a hidden tab gives its own up.
    if (document.hidden) return;
    /** The latest view of each match, to which the next changes apply. A new stream begins with whole ones. */
    const views = new Map();
    source = new EventSource(addressOf(`${path}?send=changes`));
    source.addEventListener("open", () => onConnection(true));
    source.addEventListener("message", (event) => {
      expectMore();
      const { id, changes, view = withChanges(views.get(id), changes) } = JSON.parse(event.data);
      views.set(view.id, view);
      onView(view);
    });
    source.addEventListener("heartbeat", expectMore);
    source.addEventListener("error", () => {
      // An outage leaves the stream trying by itself. Only a refusal closes it.
      const isRefused = source?.readyState === EventSource.CLOSED;
      retry();
      if (isRefused) reloadIfShutOut();
    });
    expectMore();
  }

  document.addEventListener("visibilitychange", open);
  window.addEventListener("online", open);
  open();
}
