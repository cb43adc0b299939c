// The socket: it comes back by itself, and sends again whatever was not answered.
// A move carries its turn's number, so the server takes it once however often it is sent.

import { isVisible, launchData, onVisibilityChange } from "./telegram.js";

/**
 * @typedef {object} Listeners
 * @property {(frame: any) => void} onWelcome
 * @property {(frame: any) => void} onView
 * @property {(frame: any) => void} onReaction
 * @property {(status: "live" | "reconnecting" | "closed", text?: string) => void} onStatus
 *
 * @typedef {{type: string} & Record<string, unknown>} Request
 *
 * @typedef {object} Pending
 * @property {Request} frame
 * @property {number} sent how many times
 * @property {(data: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

// A ping goes after so long with no frame. At a busy table, views and moves make most of them needless.
const UNHEARD_MS = 8000;
const UNANSWERED_MS = 1500; // while a request waits, which may just be slow
const UNSENT_MS = 30_000;
const ANSWER_MS = 4000; // a suspended phone's socket dies without a word
const OPENING_MS = 10_000;
const LONGEST_RETRY_MS = 3000;

/** @param {Listeners} listeners */
export function connect(listeners) {
  /** @type {Map<number, Pending>} */
  const pending = new Map();
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {string | null} */
  let closedWith = null;
  let table = wantedTable();
  let isLive = false;
  let lastId = 0;
  let lastView = 0;
  let sentAt = 0;
  let failures = 0;
  let retry = 0;
  let heartbeat = 0;
  let deadline = 0;

  function open() {
    if (socket || closedWith !== null || !isVisible()) return;
    clearTimeout(retry);
    socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => send({ type: "hello", launch: launchData, table, language: navigator.language });
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = reconnect;
    expectFrameWithin(OPENING_MS);
  }

  function hangUp() {
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    for (const timer of [retry, heartbeat, deadline]) clearTimeout(timer);
    socket = null;
    isLive = false;
    lastView = deadline = 0;
  }

  function reconnect() {
    hangUp();
    listeners.onStatus("reconnecting");
    // Spread out, so that a restart is not met by every page at once.
    retry = setTimeout(open, Math.min(LONGEST_RETRY_MS, 200 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  /** @param {number} milliseconds */
  function expectFrameWithin(milliseconds) {
    deadline ||= setTimeout(reconnect, milliseconds);
  }

  /** @param {Request} frame */
  function send(frame) {
    socket?.send(JSON.stringify(frame));
    sentAt = Date.now();
    scheduleHeartbeat();
  }

  function scheduleHeartbeat() {
    clearTimeout(heartbeat);
    const unheard = pending.size ? UNANSWERED_MS : UNHEARD_MS;
    heartbeat = setTimeout(ping, Math.min(unheard, sentAt + UNSENT_MS - Date.now()));
  }

  function ping() {
    send({ type: "ping" });
    expectFrameWithin(ANSWER_MS);
  }

  /** @param {Pending} request */
  function sendRequest(request) {
    request.sent += 1;
    send(request.frame);
  }

  /** @param {any} frame */
  function receive(frame) {
    clearTimeout(deadline);
    deadline = 0;
    if (frame.type === "welcome") listeners.onWelcome(frame);
    if (frame.type === "view" && frame.number > lastView) show(frame);
    if (frame.type === "reaction") listeners.onReaction(frame);
    if (frame.type === "ok" || frame.type === "refused") answer(frame);
    if (frame.type === "closed") closeForGood(frame.text);
    if (isLive) scheduleHeartbeat();
    else if (socket) expectFrameWithin(OPENING_MS);
  }

  /** @param {any} view */
  function show(view) {
    lastView = view.number;
    table = view.table.id;
    if (!isLive) {
      isLive = true;
      failures = 0;
      for (const request of pending.values()) {
        if (request.frame.type === "react" && request.sent) answer({ type: "ok", id: request.frame.id });
        else sendRequest(request);
      }
      listeners.onStatus("live");
    }
    listeners.onView(view);
    // This starts the turn's clock. Without it, the server gives the turn to the chat.
    if (view.own?.turn) send({ type: "shown", table, turn: view.own.turn });
  }

  /** @param {any} frame */
  function answer(frame) {
    const request = pending.get(frame.id);
    if (!request) return;
    pending.delete(frame.id);
    const hadLanded = frame.is_stale && request.sent > 1 && request.frame.type === "move";
    if (frame.type === "ok" || hadLanded) request.resolve(frame.data ?? null);
    else request.reject(new Error(frame.text));
  }

  /** @param {string} text */
  function closeForGood(text) {
    hangUp();
    closedWith = text;
    for (const id of pending.keys()) answer({ type: "refused", id, text });
    listeners.onStatus("closed", text);
  }

  /**
   * Rejects with the reason, ready to show. While there is no socket, it waits for one.
   * @param {Request} request
   * @returns {Promise<any>}
   */
  function ask(request) {
    if (closedWith !== null) return Promise.reject(new Error(closedWith));
    return new Promise((resolve, reject) => {
      const waiting = { frame: { ...request, id: ++lastId, table }, sent: 0, resolve, reject };
      pending.set(lastId, waiting);
      if (isLive) sendRequest(waiting);
    });
  }

  // A page that nobody sees gives its socket up, which is how the chat knows to take over.
  onVisibilityChange(() => (isVisible() ? open() : hangUp()));
  window.addEventListener("online", open);
  open();
  return { ask };
}

function wantedTable() {
  const wanted = new URLSearchParams(location.search).get("table") ?? "";
  return /^\d{1,15}$/.test(wanted) ? Number(wanted) : null;
}
