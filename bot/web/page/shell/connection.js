// The socket: it signs in, comes back by itself, subscribes again, and sends again what may be sent late.

import { isVisible, launchData, onVisibilityChange } from "./telegram.js";

/** @import {Closed, Ended, FromPage, News, Ok, Outdated, Pong, Refused, ViewFrame, Welcome} from "./frames.js" */

/**
 * @typedef {Welcome | Pong | ViewFrame | News | Ok | Refused | Ended | Closed | Outdated} FromServer
 * @typedef {{type: string} & Record<string, unknown>} RequestData
 *
 * @typedef {object} Listener
 * @property {(data: any, now: number) => void} [onView] `now` is the server's uptime.
 * @property {(data: any) => void} [onNews]
 * @property {() => void} [onEnd]
 *
 * @typedef {object} Pending
 * @property {FromPage & {type: "request"}} frame
 * @property {Delivery} delivery
 * @property {number} sent How many times.
 * @property {(data: any) => void} resolve
 * @property {(error: Error) => void} reject
 *
 * @typedef {object} Delivery By default a request goes now or never: later, it might do what nobody means.
 * @property {boolean} [waits] For a socket, and is sent again until it is answered. It must change nothing,
 *   or name the turn or the step that it answers.
 * @property {boolean} [staleMeansDone] If a repeat is refused as stale, the first copy had landed.
 */

// A ping goes after so long with no frame. At a busy table, views and moves make most of them needless.
const UNHEARD_MS = 8000;
const UNANSWERED_MS = 1500; // while a request waits, which may just be slow
const UNSENT_MS = 30_000;
const ANSWER_MS = 4000; // a suspended phone's socket dies without a word
const OPENING_MS = 10_000;
const LONGEST_RETRY_MS = 3000;

/**
 * The server wrote it into the page. `styled` is the screen whose styles came with it.
 * @type {{version: string, screens: Record<string, string[]>, home: string, numbered: string, styled: string}}
 */
export const manifest = JSON.parse(
  document.querySelector("meta[name=kozyr-manifest]")?.getAttribute("content") ?? "",
);

/** @param {string} path Among the page's files. A module that the document carries has no address to start from. */
export const fileAddress = (path) => new URL(`v/${manifest.version}/${path}`, location.href).href;

/** @type {WebSocket} The document's first line opens it, and it serves until it is closed. */
const earlySocket = Reflect.get(window, "earlySocket");

export const connection = {
  /** @type {Welcome | null} */
  welcome: null,
  isOffline: false,
  /** @type {string | null} Why the server has closed the socket. */
  closedWith: null,
  hasFailed: false,
  /** Called when one of those has changed, or a subscription has ended. */
  onChange: () => {},
};

/** @type {Map<number, Subscription>} */
const subscriptions = new Map();
/** @type {Map<number, Pending>} */
const pending = new Map();
/** @type {WebSocket | null} */
let socket = null;
let isSignedIn = false;
let wasEverSignedIn = false;
let hasScreen = false;
let lastId = 0;
let sentAt = 0;
let failures = 0;
let retry = 0;
let heartbeat = 0;
let deadline = 0;

/** One thing that the viewer has open. It outlives any number of sockets. */
export class Subscription {
  /**
   * @param {string} topic
   * @param {string} key
   */
  constructor(topic, key) {
    this.number = 0;
    this.topic = topic;
    /** The one that was asked for, until a view says which was given. */
    this.key = key;
    /** @type {string | null} Why the server ended it. Empty if the page closed it. */
    this.endedWith = null;
    /** @type {Listener | null} */
    this.listener = null;
    /** @type {((listener: Listener) => void)[]} What came while its screen was still loading. */
    this.unheard = [];
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.listener = listener;
    for (const call of this.unheard.splice(0)) call(listener);
  }

  /**
   * Rejects with the reason, ready to show.
   * @param {RequestData} data
   * @param {Delivery} delivery
   * @returns {Promise<any>}
   */
  ask(data, delivery = {}) {
    if (this.endedWith !== null) return Promise.reject(new Error(this.endedWith));
    if (!isSignedIn && !delivery.waits) return Promise.reject(noConnection());
    return new Promise((resolve, reject) => {
      const request = { frame: requestFrame(this, ++lastId, data), delivery, sent: 0, resolve, reject };
      pending.set(lastId, request);
      // A stalled socket delivers whenever it recovers, so what must not come late follows a pong.
      if (!delivery.waits) ping();
      else if (isSignedIn) sendRequest(request);
    });
  }

  /**
   * Say something that needs no answer, and may be lost.
   * @param {RequestData} data
   */
  tell(data) {
    if (isSignedIn && this.endedWith === null) send(requestFrame(this, null, data));
  }

  /** Ask for its key afresh, which may now lead elsewhere. One that has ended stays so until a view comes. */
  renew() {
    const old = this.number;
    unsubscribe(this);
    this.number = ++lastId;
    for (const { frame } of pending.values())
      if (frame.subscription === old) frame.subscription = this.number;
    subscriptions.set(this.number, this);
    if (connection.closedWith !== null) end(this, connection.closedWith);
    else if (socket) sendSubscribe(this);
    else open();
  }

  close() {
    unsubscribe(this);
    forget(this, "");
  }
}

/**
 * @param {string} topic
 * @param {string} key
 */
export function subscribe(topic, key) {
  const subscription = new Subscription(topic, key);
  subscription.renew();
  return subscription;
}

/** Until the page has a screen, a lost socket stays lost: coming back would keep the turn from the chat. */
export function stayConnected() {
  hasScreen = true;
  open();
}

export function stopForGood() {
  connection.hasFailed = true;
  hangUp();
}

const noConnection = () => new Error(connection.welcome?.words["no-connection"]);

/** @param {Subscription} subscription */
function unsubscribe({ number }) {
  if (subscriptions.delete(number)) send({ type: "unsubscribe", subscription: number });
}

/**
 * @param {Subscription} subscription
 * @param {number | null} id
 * @param {RequestData} data
 * @returns {Pending["frame"]}
 */
const requestFrame = ({ number, key }, id, data) => ({
  type: "request",
  id,
  subscription: number,
  key,
  data,
});

/** @param {Subscription} subscription */
const sendSubscribe = ({ number, topic, key }) =>
  send({ type: "subscribe", subscription: number, topic, key });

/**
 * @param {Subscription} subscription
 * @param {(listener: Listener) => void} call
 */
function notify(subscription, call) {
  if (subscription.listener) call(subscription.listener);
  else subscription.unheard.push(call);
}

/**
 * @param {Subscription} subscription
 * @param {string} text
 */
function forget(subscription, text) {
  subscription.endedWith = text;
  subscriptions.delete(subscription.number);
  for (const [id, { frame, reject }] of pending) {
    if (frame.subscription !== subscription.number) continue;
    pending.delete(id);
    reject(new Error(text));
  }
}

/**
 * @param {Subscription} subscription
 * @param {string} text
 */
function end(subscription, text) {
  const wasOpen = subscription.endedWith === null;
  forget(subscription, text);
  if (wasOpen) notify(subscription, (listener) => listener.onEnd?.());
  connection.onChange();
}

function open() {
  if (socket || !subscriptions.size || !isVisible() || connection.hasFailed) return;
  clearTimeout(retry);
  socket = earlySocket.readyState <= WebSocket.OPEN ? earlySocket : new WebSocket(earlySocket.url);
  socket.onopen = greet;
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = reconnect;
  expectFrameWithin(OPENING_MS);
  if (socket.readyState === WebSocket.OPEN) greet();
}

function greet() {
  send({ type: "hello", launch: launchData, version: manifest.version, language: navigator.language });
  // With no wait for the welcome, which would cost a round trip.
  for (const subscription of subscriptions.values()) sendSubscribe(subscription);
}

function hangUp() {
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  for (const timer of [retry, heartbeat, deadline]) clearTimeout(timer);
  socket = null;
  isSignedIn = false;
  deadline = 0;
  for (const [id, { delivery, reject }] of pending) {
    if (delivery.waits) continue;
    pending.delete(id);
    reject(noConnection());
  }
}

function reconnect() {
  hangUp();
  connection.isOffline = subscriptions.size > 0;
  connection.onChange();
  if (!hasScreen) return;
  // Spread out, so that a restart is not met by every page at once.
  const delay = Math.min(LONGEST_RETRY_MS, 200 * 2 ** failures++) * (0.5 + Math.random() / 2);
  retry = setTimeout(() => requestAnimationFrame(open), delay); // a window that is not painted gets no frame
}

/** @param {number} milliseconds */
function expectFrameWithin(milliseconds) {
  deadline ||= setTimeout(reconnect, milliseconds);
}

/** @param {FromPage} frame */
function send(frame) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(frame));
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

/** @param {FromServer} frame */
function receive(frame) {
  clearTimeout(deadline);
  deadline = 0;
  scheduleHeartbeat();
  if (frame.type === "welcome") signIn(frame);
  else if (frame.type === "ok" || frame.type === "refused") answer(frame);
  else if (frame.type === "closed") takeClosing(frame);
  else if (frame.type !== "pong") pass(frame);
  else for (const request of pending.values()) if (!request.sent) sendRequest(request);
}

/** @param {Welcome} welcome It comes again if the language changes. */
function signIn(welcome) {
  Object.assign(connection, { welcome, isOffline: false });
  if (!isSignedIn) {
    isSignedIn = wasEverSignedIn = true;
    failures = 0;
    for (const request of pending.values()) sendRequest(request);
  }
  connection.onChange();
}

/** @param {ViewFrame | News | Ended} frame */
function pass(frame) {
  const subscription = subscriptions.get(frame.subscription);
  if (!subscription) return;
  if (frame.type === "view") {
    Object.assign(subscription, { key: frame.key, endedWith: null });
    notify(subscription, (listener) => listener.onView?.(frame.data, frame.now));
  } else if (frame.type === "news") notify(subscription, (listener) => listener.onNews?.(frame.data));
  else if (frame.text === null) sendSubscribe(subscription);
  else end(subscription, frame.text);
}

/** @param {Ok | Refused} frame */
function answer(frame) {
  const request = pending.get(frame.id);
  if (!request) return;
  pending.delete(frame.id);
  if (frame.type === "ok") request.resolve(frame.data);
  else if (frame.is_stale && request.sent > 1 && request.delivery.staleMeansDone) request.resolve(null);
  else request.reject(new Error(frame.text));
}

/** @param {Closed | Outdated} frame */
function takeClosing(frame) {
  hangUp();
  if ("is_outdated" in frame && !hasReloadedInVain()) return location.reload();
  Object.assign(connection, { closedWith: frame.text, isOffline: false });
  for (const subscription of subscriptions.values()) end(subscription, frame.text);
}

/** A cache on the way may go on serving the old page, and then reloading would never stop. */
function hasReloadedInVain() {
  const [loading] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return loading?.type === "reload" && !wasEverSignedIn;
}

// A page that nobody sees gives its socket up, which is how the chat knows to take over.
onVisibilityChange(() => {
  if (!isVisible()) return hangUp();
  connection.closedWith = null;
  open();
});
window.addEventListener("online", open);
