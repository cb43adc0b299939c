// The bridge to Telegram's client. With no client to answer it, the page still works.

/** @typedef {Record<string, any>} EventData */
/** @typedef {{postEvent(type: string, data: string): void}} NativeClient */

const LEAST_HEIGHT = 200; // Android reports a minimised app's strip as its height, and nothing on restoring it

const root = document.documentElement;
const isFramed = window.parent !== window;
const parameters = new URLSearchParams(location.hash.slice(1));
const version = (parameters.get("tgWebAppVersion") ?? "6.0").split(".").map(Number);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** Signed by Telegram. It is kept nowhere: a device's accounts may share web storage. */
export const launchData = parameters.get("tgWebAppData") ?? "";

const safeAreas = { device: { top: 0, bottom: 0 }, content: { top: 0, bottom: 0 } };
let isMinimised = false;
/** @type {(() => void) | null | undefined} Unknown at first, since a reload leaves the button as it was. */
let onBack;
/** @type {(() => void)[]} */
const visibilityListeners = [];

/** @type {Record<string, (data: EventData) => void>} */
const handlers = {
  theme_changed: (data) => applyTheme(data.theme_params ?? {}),
  viewport_changed(data) {
    if (data.is_state_stable && data.height >= LEAST_HEIGHT)
      root.style.setProperty("--app-height", `${data.height}px`);
  },
  safe_area_changed: (data) => applySafeArea("device", data),
  content_safe_area_changed: (data) => applySafeArea("content", data),
  back_button_pressed: () => onBack?.(),
  visibility_changed: (data) => setMinimised(!data.is_visible),
  reload_iframe() {
    post("iframe_will_reload");
    location.reload();
  },
};

/**
 * @param {string} type
 * @param {EventData} [data]
 * @param {[number, number]} [since] the first version of Telegram's clients that knows it
 */
function post(type, data = {}, since = [6, 0]) {
  const [major = 0, minor = 0] = version;
  if (major < since[0] || (major === since[0] && minor < since[1])) return;
  const native = /** @type {{TelegramWebviewProxy?: NativeClient}} */ (window).TelegramWebviewProxy;
  if (native) native.postEvent(type, JSON.stringify(data));
  else if (isFramed) window.parent.postMessage(JSON.stringify({ eventType: type, eventData: data }), "*");
}

/**
 * @param {string} type
 * @param {EventData | null} [data]
 */
function receiveEvent(type, data) {
  if (Object.keys(handlers).includes(type)) handlers[type](data ?? {});
}

/**
 * @param {unknown} text
 * @returns {EventData}
 */
function parsed(text) {
  try {
    return JSON.parse(String(text)) ?? {};
  } catch {
    return {};
  }
}

/** @param {EventData} theme each colour is optional */
function applyTheme(theme) {
  for (const [name, colour] of Object.entries(theme)) {
    if (/^#[0-9a-f]{6}$/i.test(colour)) root.style.setProperty(`--tg-${name.replaceAll("_", "-")}`, colour);
  }
  const background = root.style.getPropertyValue("--tg-bg-color");
  root.dataset.theme = (background ? isDark(background) : prefersDark.matches) ? "dark" : "light";
}

/** @param {string} colour */
function isDark(colour) {
  const channel = (/** @type {number} */ at) => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) < 128;
}

/**
 * @param {keyof typeof safeAreas} whose
 * @param {EventData} insets
 */
function applySafeArea(whose, insets) {
  for (const side of /** @type {const} */ (["top", "bottom"])) {
    safeAreas[whose][side] = Number(insets[side]) || 0;
    root.style.setProperty(`--safe-${side}`, `${safeAreas.device[side] + safeAreas.content[side]}px`);
  }
}

/** @param {boolean} isNow */
function setMinimised(isNow) {
  isMinimised = isNow;
  tellVisibility();
}

function tellVisibility() {
  if (isVisible()) post("web_app_request_viewport");
  for (const listener of visibilityListeners) listener();
}

export function isVisible() {
  return !document.hidden && !isMinimised;
}

/** @param {() => void} listener Also called when a window that was open all along is raised. */
export function onVisibilityChange(listener) {
  visibilityListeners.push(listener);
}

/** @param {"light" | "medium" | "select" | "success" | "warning" | "error"} kind */
export function haptic(kind) {
  /** @type {EventData} */
  let feedback = { type: "notification", notification_type: kind };
  if (kind === "select") feedback = { type: "selection_change" };
  if (kind === "light" || kind === "medium") feedback = { type: "impact", impact_style: kind };
  post("web_app_trigger_haptic_feedback", feedback, [6, 1]);
}

/** @param {(() => void) | null} handler none hides the button, and Android's Back then leaves the app */
export function backButton(handler) {
  if (handler === onBack) return;
  onBack = handler;
  post("web_app_setup_back_button", { is_visible: handler !== null }, [6, 1]);
}

/** @param {boolean} isNeeded Whether Telegram should ask before it closes the app. */
export function confirmClosing(isNeeded) {
  post("web_app_setup_closing_behavior", { need_confirmation: isNeeded }, [6, 2]);
}

/** @param {string} url a t.me link */
export function openLink(url) {
  const { pathname, search } = new URL(url);
  post("web_app_open_tg_link", { path_full: pathname + search }, [6, 1]);
}

/** @param {string} url A t.me link to the bot's own chat, which the app would otherwise go on covering. */
export function leaveFor(url) {
  openLink(url);
  post("web_app_close");
}

Object.assign(window, { Telegram: { WebView: { receiveEvent } }, TelegramGameProxy: { receiveEvent } });
window.addEventListener("message", (event) => {
  if (!isFramed || event.source !== window.parent) return;
  const { eventType, eventData } = parsed(event.data);
  receiveEvent(eventType, eventData);
});
document.addEventListener("visibilitychange", tellVisibility);
window.addEventListener("focus", tellVisibility); // Desktop raises a window without a word
window.addEventListener("pointerdown", () => isMinimised && setMinimised(false));
window.addEventListener("resize", () => post("web_app_request_viewport"));
prefersDark.addEventListener("change", () => applyTheme({}));
applyTheme(parsed(parameters.get("tgWebAppThemeParams")));

if (isFramed) post("iframe_ready", { reload_supported: true });
post("web_app_ready");
post("web_app_expand");
post("web_app_request_viewport");
post("web_app_request_theme");
post("web_app_set_header_color", { color_key: "bg_color" }, [6, 1]);
post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }, [7, 7]); // it would end a drag
post("web_app_request_safe_area", {}, [8, 0]);
post("web_app_request_content_safe_area", {}, [8, 0]);
