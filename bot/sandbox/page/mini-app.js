// A Mini App over a private chat, in an iframe. This page answers it as Telegram's web clients do,
// and has the awkward habits of the others.

import { fromTemplate, write } from "./dom.js";

const MINIMISED_HEIGHT = 60;

export const theme = () => (document.querySelector('[data-switch="dark"]').ariaPressed === "true" ? "dark" : "light");

export class MiniApp {
  #isMinimised = false;
  #listening = new AbortController();
  #resizing = new ResizeObserver(() => this.#tellViewport());

  constructor(chat, address) {
    this.chat = chat;
    this.origin = new URL(address).origin;
    this.node = fromTemplate("mini-app");
    this.frame = Object.assign(this.node.querySelector("iframe"), { src: address });
    write(this.node.querySelector("h2"), `${chat.page.state.bot.name} · ${chat.page.person(chat.user).name}`);
    this.node.querySelector("[data-app-close]").onclick = () => this.close();
    this.node.querySelector("[data-app-back]").onclick = () => this.#tell("back_button_pressed");
    this.node.querySelector("[data-app-minimise]").onclick = () => this.#minimise(!this.#isMinimised);
    window.addEventListener("message", (event) => this.#hear(event), { signal: this.#listening.signal });
    chat.node.append(this.node);
    this.#resizing.observe(this.frame);
  }

  close() {
    this.#listening.abort();
    this.#resizing.disconnect();
    this.node.remove();
    this.chat.app = null;
  }

  // Whatever its address, a button only brings back the window that is open. Desktop does not tell the page.
  raise() {
    if (this.#isMinimised) this.#minimise(false);
    this.frame.contentWindow.focus();
  }

  reload() {
    this.#tell("reload_iframe");
  }

  tellTheme() {
    this.#tell("theme_changed", { theme_params: this.chat.page.state.themes[theme()] });
  }

  // Android reports the strip's height on minimising, and no height on restoring.
  #minimise(isMinimised) {
    this.#isMinimised = isMinimised;
    this.node.classList.toggle("minimised", isMinimised);
    this.node.querySelector("[data-app-minimise]").ariaPressed = isMinimised;
    if (isMinimised) this.#tellViewport();
    this.#tell("visibility_changed", { is_visible: !isMinimised });
  }

  #tellViewport() {
    const [width, height] = [this.frame.clientWidth, this.#isMinimised ? MINIMISED_HEIGHT : this.frame.clientHeight];
    this.#tell("viewport_changed", { height, width, is_expanded: true, is_state_stable: true });
  }

  #tell(eventType, eventData) {
    if (this.isReady) this.frame.contentWindow.postMessage(JSON.stringify({ eventType, eventData }), this.origin);
  }

  #hear(event) {
    if (event.source !== this.frame.contentWindow) return;
    const { eventType, eventData } = JSON.parse(event.data);
    this.isReady = true;
    if (eventType === "web_app_request_viewport") this.#tellViewport();
    if (eventType === "web_app_request_theme") this.tellTheme();
    if (eventType === "web_app_open_tg_link") this.chat.page.follow(`https://t.me${eventData.path_full}`, this.chat);
    if (eventType === "web_app_close") this.close();
    if (eventType === "web_app_setup_back_button") {
      this.node.querySelector("[data-app-back]").hidden = !eventData.is_visible;
    }
  }
}
