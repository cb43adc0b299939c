// Screens and Back. A screen draws one subscription, and its modules are loaded when it is first opened.
// Only the screen on top is subscribed, since a subscription tells the server that someone is looking.

import { guarded, guardTaps } from "./aim.js";
import { connection, fileAddress, manifest, stayConnected, subscribe } from "./connection.js";
import { closeDialog, dialogTitle, drawDialog, leaveDialog, openDialog } from "./dialog.js";
import { h, patch } from "./dom.js";
import { wakeSound } from "./feedback.js";
import { keepFocus, listenToKeys } from "./gestures.js";
import { notePlaces } from "./motion.js";
import { drawMessages, page, word } from "./page.js";
import { backButton, isVisible, onVisibilityChange } from "./telegram.js";
import { addTypeface } from "./typeface.js";

/** @import {Subscription} from "./connection.js" */
/** @import {Child} from "./dom.js" */

/**
 * What `open(subscription)` returns, in the screen.js of a feature's folder.
 * @typedef {object} Screen
 * @property {() => Child} draw Null shows the door: the splash, or why the subscription has ended.
 * @property {string} [dialogTitle] With one it is a dialog, and the screen under it stays open.
 * @property {() => Child} [badge] Goes beside the title of any dialog over it.
 * @property {() => void} [onDrawn] Called when what `draw` gave is being painted.
 * @property {() => boolean} [isOver] Whether it shows the end of something, so that its key may lead on.
 * @property {boolean} [worksOffline] It says by itself that there is no connection, which may last for hours.
 * @property {() => void} [close]
 */

const ASK_AGAIN_MS = 5000;
const LINGER_MS = 700; // a screen stays on show for so long while the next waits for its first view

const [app, overlay] = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#app, #overlay")]);

/** @type {{topic: string, key: string, scrolled?: number}[]} The screens that Back leads to, the nearest last. */
const stack = [];
/** @type {{screen: Screen, subscription: Subscription} | null} */
let current = null;
/** @type {Subscription | null} Of the screen that is being loaded. */
let opening = null;
/** @type {Map<string, (subscription: Subscription) => Screen | null>} */
const loaded = new Map();
/** @type {(() => void)[]} */
const waitingForConnection = [];
/** @type {Promise<unknown> | null} */
let otherStyles = null;
/** @type {{scrolled: number, timer: number} | null} Until the screen on top has first had something to draw. */
let arrival = null;
let drawnSize = ""; // empty until something has been drawn

/** @param {Subscription} first */
export async function start(first) {
  await Promise.all([stylesLoaded(), load(first.topic)]);
  page.draw = draw;
  connection.onChange = followConnection;
  followConnection();
  guardTaps();
  listenToKeys();
  addEventListener("click", wakeSound, true);
  new ResizeObserver(() => appSize() !== drawnSize && draw()).observe(app);
  onVisibilityChange(followOnReturn);
  setInterval(followUnasked, ASK_AGAIN_MS);
  if (first.topic !== manifest.home) stack.push({ topic: manifest.home, key: "" });
  await show(first);
  stayConnected();
  if (current) return;
  // The link named a dialog, which makes no sense with nothing under it.
  closeDialog();
  back();
}

async function stylesLoaded() {
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  if (!getComputedStyle(app).getPropertyValue("--height")) throw new Error("The styles have not loaded");
}

/** Telegram answers a button by raising the window that is open, whatever that was left showing. */
function followOnReturn() {
  if (!current || !isVisible()) return;
  const { screen, subscription } = current;
  if (subscription.endedWith || (screen.isOver?.() && !dialogTitle())) subscription.renew();
}

/** A window can be raised with no event at all, and the server says nothing more of what has ended. */
function followUnasked() {
  if (current?.subscription.endedWith && current.screen.isOver?.() && isVisible())
    current.subscription.renew();
}

/**
 * @param {string} topic
 * @param {string} key
 */
export async function openScreen(topic, key = "") {
  if (opening || isOnTop({ topic, key })) return;
  const [covered, scrolled] = [current, scroller()?.scrollTop];
  await show(subscribe(topic, key));
  if (covered && covered !== current) {
    stack.push({ topic: covered.subscription.topic, key: covered.subscription.key, scrolled });
    draw();
  }
}

/**
 * In place of the screen on top, so that Back leads where it did.
 * @param {string} topic
 * @param {string} key
 */
export async function replaceScreen(topic, key) {
  await Promise.resolve(); // the screen that asks may still be opening
  if (!opening && !isOnTop({ topic, key })) await show(subscribe(topic, key));
}

/**
 * A screen's filters can turn it into the one under it, and the server lets nothing be open twice.
 * @param {{topic: string, key: string}} place
 */
const isOnTop = ({ topic, key }) => current?.subscription.topic === topic && current.subscription.key === key;

export function goHome() {
  closeDialog();
  stack.splice(1);
  back();
}

/** @param {string} topic Of a screen that is sure to be opened next. */
export function preload(topic) {
  if (!loaded.has(topic) && !connection.isOffline) load(topic);
}

/** @param {string} topic Back will pass over the screens of it that led here. */
export function skipOnBack(topic) {
  while (stack[stack.length - 1]?.topic === topic) stack.pop();
}

export const canGoBack = () => stack.length > 0;

export function back() {
  if (dialogTitle()) return leaveDialog();
  if (opening) return;
  while (stack.length > 1 && isOnTop(stack[stack.length - 1])) stack.pop();
  const before = stack.pop();
  if (before) show(subscribe(before.topic, before.key), before.scrolled);
}

/**
 * @param {Subscription} subscription
 * @param {number} scrolled
 */
async function show(subscription, scrolled = 0) {
  opening = subscription;
  const open = loaded.get(subscription.topic) ?? (await load(subscription.topic));
  opening = null;
  const screen = open(subscription);
  const close = () => closeScreen({ screen, subscription });
  if (!screen) return close();
  // A title is blank until the page's words have come, which on a slow connection is after its modules.
  if ("dialogTitle" in screen) return openDialog(screen.dialogTitle ?? "", screen.draw, close);
  closeDialog();
  clearTimeout(arrival?.timer);
  arrival = { scrolled, timer: current ? setTimeout(stopLingering, LINGER_MS) : 0 };
  if (current) closeScreen(current);
  current = { screen, subscription };
  draw(true);
}

function stopLingering() {
  if (arrival) arrival.timer = 0;
  draw();
}

const appSize = () => `${app.offsetWidth} ${app.offsetHeight}`;

const scroller = () => app.querySelector("main");

/** @param {{screen: Screen | null, subscription: Subscription}} closing */
function closeScreen({ screen, subscription }) {
  screen?.close?.();
  subscription.close();
}

/** @param {string} topic */
async function load(topic) {
  // A browser does not try a module again once it has failed to load. Only a reload can mend that.
  if (current && connection.isOffline)
    await new Promise((resolve) => waitingForConnection.push(() => resolve(null)));
  const loading = Promise.all(manifest.screens[topic].map((path) => import(fileAddress(path))));
  const both = Promise.all([loading, topic !== manifest.styled && loadOtherStyles()]);
  if (current) both.catch(() => location.reload());
  const [[{ open }]] = await both;
  loaded.set(topic, open);
  return open;
}

/** The page came with its first screen's styles only. */
function loadOtherStyles() {
  otherStyles ??= new Promise((onload, onerror) => {
    const href = fileAddress("page.css");
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  });
  return otherStyles;
}

function followConnection() {
  const { welcome, isOffline } = connection;
  if (welcome) {
    document.documentElement.lang = welcome.language;
    document.documentElement.classList.toggle("four-colour", welcome.four_colour);
  }
  if (!isOffline) for (const resume of waitingForConnection.splice(0)) resume();
  draw();
}

function draw(isOpening = false) {
  if (!current || connection.hasFailed) return;
  const { screen, subscription } = current;
  if (!connection.welcome && !subscription.endedWith) return; // the splash stays, with its way out
  notePlaces(isOpening);
  const content = screen.draw();
  const isAwaited = !content && subscription.endedWith === null;
  if (isAwaited && !drawnSize) return; // the splash stays until the first view, too
  if (isAwaited && arrival?.timer) {
    app.setAttribute("inert", "");
    return;
  }
  guarded(() => {
    patch(app, content ? [content, !dialogTitle() && drawMessages()] : drawDoor(subscription.endedWith));
    patch(overlay, drawDialog(screen.badge?.()));
    document.body.classList.toggle("works-offline", Boolean(content && screen.worksOffline));
    app.toggleAttribute("inert", Boolean(dialogTitle()));
  });
  if (content && arrival) {
    clearTimeout(arrival.timer);
    scroller()?.scrollTo(0, arrival.scrolled);
    arrival = null;
  }
  keepAddress(subscription);
  backButton(dialogTitle() || stack.length ? back : null);
  keepFocus();
  // The typeface is asked for only once the first screen has been painted, so that it holds nothing back.
  if (!drawnSize) requestAnimationFrame(() => requestAnimationFrame(addTypeface));
  drawnSize = appSize();
  if (screen.onDrawn) requestAnimationFrame(screen.onDrawn);
}

/** @param {Subscription} subscription A reload, such as the one after an upgrade, comes back to it. */
function keepAddress({ topic, key }) {
  const query = `?${topic}=${key}`;
  if (location.search !== query) history.replaceState(null, "", query + location.hash);
}

/** @param {string | null} text */
const drawDoor = (text) =>
  h(
    "main.felt.door",
    { class: { opening: !text } },
    h("h1", {}, document.title),
    text && h("p", { role: "alert" }, text),
    text &&
      canGoBack() &&
      connection.closedWith === null &&
      h("button.button", { onclick: goHome }, word("home")),
  );
