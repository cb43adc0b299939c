// The box to type in, with its reply or edit in progress, and the command menu.

import { attach, get } from "./api.js";
import { element } from "./dom.js";
import { drawQuote } from "./message.js";
import { word } from "./words.js";

export class Composer {
  #context = null; // { mode: "reply" or "edit", message, forced }
  #declined = new Set();

  constructor(chat) {
    this.chat = chat;
    this.input = chat.part("[data-input]");
    this.menu = chat.part(".menu");
    chat.part("[data-cancel]").onclick = () => this.#cancel();
    chat.part("[data-menu]").onclick = () => this.#toggleMenu();
    chat.part(".scroller").onclick = () => (this.menu.hidden = true);
    chat.part("form").onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    const chooser = chat.part("[data-file]");
    chat.part("[data-attach]").onclick = () => chooser.click();
    chooser.onchange = async () => {
      if (chooser.files[0]) await this.#attach(chooser.files[0]);
      chooser.value = "";
    };
    this.input.oninput = () => this.#fit();
    this.input.onkeydown = (event) => {
      if (event.key === "Escape") this.#cancel();
      // A phone has no Shift+Enter, so there Enter starts a new line.
      const sends = !event.shiftKey && !event.isComposing && !matchMedia("(pointer: coarse)").matches;
      if (event.key === "Enter" && sends) {
        event.preventDefault();
        this.#submit();
      }
    };
  }

  begin(mode, message) {
    this.reset();
    this.#context = { mode, message };
    if (mode === "edit") this.#type(message.text);
    this.draw();
    this.input.focus();
  }

  reset() {
    if (this.#context?.mode === "edit") this.#type("");
    this.#context = null;
    this.menu.hidden = true;
  }

  draw() {
    const stillThere = this.chat.messages.some(({ uid }) => uid === this.#context?.message.uid);
    if (!stillThere || this.#context.forced) this.#context = this.#forcedReply();
    const { mode, message } = this.#context ?? {};
    this.chat.part("[data-context]").hidden = !message;
    this.input.placeholder = message?.placeholder ?? word("message");
    if (message) {
      const heading = mode === "edit" ? word("editing") : this.chat.page.person(message.sender).name;
      drawQuote(this.chat.part("[data-context] .quote"), heading, message.gist);
    }
  }

  // The bot's last question to this user, unless they have written since or declined it.
  #forcedReply() {
    const { user, messages } = this.chat;
    const message = messages.findLast(({ sender, asks }) => sender === user || asks.includes(user));
    const open = message?.sender === null && !this.#declined.has(`${user} ${message.uid}`);
    return open ? { mode: "reply", message, forced: true } : null;
  }

  #cancel() {
    if (this.#context?.forced) this.#declined.add(`${this.chat.user} ${this.#context.message.uid}`);
    this.reset();
    this.draw();
  }

  async #submit() {
    const text = this.input.value;
    if (!text.trim()) return;
    const { mode, message } = this.#context ?? {};
    this.#type("");
    this.#cancel();
    const done = await this.chat.act(mode === "edit" ? "edit" : "say", { text, message: message?.key });
    if (!done) this.#type(text);
  }

  // What has been typed goes as its caption.
  async #attach(file) {
    const reply = this.#context?.mode === "reply" ? { message: this.#context.message.key } : {};
    try {
      await attach({ ...this.chat.scene, ...reply, text: this.input.value }, file);
      this.#type("");
      this.#cancel();
    } catch (error) {
      this.chat.toast(error.message);
    }
  }

  async #toggleMenu() {
    if (this.menu.hidden) {
      const commands = await get("menu", this.chat.scene);
      const items = commands.map(([command, description]) => this.#menuItem(command, description));
      this.menu.replaceChildren(...(items.length ? items : [element("p", {}, word("noCommands"))]));
    }
    this.menu.hidden = !this.menu.hidden;
  }

  #menuItem(command, description) {
    const onclick = () => {
      this.menu.hidden = true;
      const addressee = this.chat.isGroup ? `@${this.chat.page.state.bot.username}` : "";
      this.chat.act("say", { text: `/${command}${addressee}` });
    };
    return element("button", { data: { command }, onclick }, element("b", {}, `/${command}`), description);
  }

  #type(text) {
    this.input.value = text;
    this.#fit();
  }

  #fit() {
    this.input.rows = Math.min(this.input.value.split("\n").length, 6);
  }
}
