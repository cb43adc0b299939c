// Screens and Back. A screen draws one subscription, and its modules are loaded when it is first opened.
// Only the screen on top is subscribed, since a subscription tells the server that someone is looking.

import { connection, manifest, subscribe } from "./connection.js";
import { closeDialog, dialogTitle, drawDialog, openDialog } from "./dialog.js";
import { h, patch } from "./dom.js";
import { wakeSound } from "./feedback.js";
import { keepFocus, listenToKeys } from "./gestures.js";
import { notePlaces } from "./motion.js";
import { drawMessages, page } from "./page.js";
import { backButton } from "./telegram.js";

/** @import {Subscription} from "./connection.js" */
/** @import {Child} from "./dom.js" */

/**
 * What `open(subscription)` returns, in the screen.js of a feature's folder.
 * @typedef {object} Screen
 * @property {() => Child} draw Null shows the door: the splash, or why the subscription has ended.
 * @property {string} [dialogTitle] With one it is a dialog, and the screen under it stays open.
 * @property {() => Child} [badge] Goes beside the title of any dialog over it.
 * @property {() => void} [close]
 */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {{topic: string, key: string}[]} The screens that Back leads to, the nearest last. */
const stack = [];
/** @type {{screen: Screen, subscription: Subscription} | null} */
let current = null;
/** @type {Subscription | null} Of the screen that is being loaded. */
let opening = null;
/** @type {Map<string, (subscription: Subscription) => Screen | null>} */
const loaded = new Map();
/** @type {(() => void)[]} */
const waitingForConnection = [];

/** @param {Subscription} first */
export async function start(first) {
  page.draw = draw;
  connection.onChange = followConnection;
  followConnection();
  listenToKeys();
  addEventListener("click", wakeSound, true);
  const [home] = Object.keys(manifest.screens);
  if (first.topic !== home) stack.push({ topic: home, key: "" });
  await show(first);
  if (current) return;
  // The link named a dialog, which makes no sense with nothing under it.
  closeDialog();
  back();
}

/**
 * @param {string} topic
 * @param {string} key
 */
export async function openScreen(topic, key = "") {
  if (opening) return;
  const covered = current;
  await show(subscribe(topic, key));
  if (covered && covered !== current) {
    stack.push({ topic: covered.subscription.topic, key: covered.subscription.key });
    draw();
  }
}

function back() {
  if (dialogTitle()) return closeDialog();
  const before = opening ? undefined : stack.pop();
  if (before) show(subscribe(before.topic, before.key));
}

/** @param {Subscription} subscription */
async function show(subscription) {
  opening = subscription;
  const open = loaded.get(subscription.topic) ?? (await load(subscription.topic));
  opening = null;
  const screen = open(subscription);
  const close = () => closeScreen({ screen, subscription });
  if (!screen) return close();
  if (screen.dialogTitle) return openDialog(screen.dialogTitle, screen.draw, close);
  closeDialog();
  if (current) closeScreen(current);
  current = { screen, subscription };
  draw(true);
}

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
  const loading = Promise.all(manifest.screens[topic].map((path) => import(`../${path}`)));
  if (current) loading.catch(() => location.reload());
  const [{ open }] = await loading;
  loaded.set(topic, open);
  return open;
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
  if (!current) return;
  const { screen, subscription } = current;
  notePlaces(isOpening);
  const content = screen.draw();
  patch(app, content ? [content, !dialogTitle() && drawMessages()] : drawDoor(subscription.endedWith));
  drawDialog(screen.badge?.());
  backButton(dialogTitle() || stack.length ? back : null);
  keepFocus();
}

/** @param {string | null} text */
const drawDoor = (text) =>
  h(
    "main.felt.door",
    { class: { opening: !text } },
    h("h1", {}, document.title),
    text && h("p", { role: "alert" }, text),
  );
