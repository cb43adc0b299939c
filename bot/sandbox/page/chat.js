// One chat's column and its tab, as one user sees them.

import { post } from "./api.js";
import { Composer } from "./composer.js";
import { element, fromTemplate, paintAvatar, write } from "./dom.js";
import { MessageView } from "./message.js";
import { MiniApp, theme } from "./mini-app.js";
import { word } from "./words.js";

const STARTERS = ["/raspisnoy quick", "/play", "/score"];
const TOAST_MILLISECONDS = 3500;

export class ChatView {
  messages = [];
  app = null;
  #views = new Map();
  #read = null; // each message's count of edits when the chat was last on screen
  #onScreen = false;
  #toastTimer;

  constructor(page, id) {
    const { group, users } = page.state;
    const isGroup = id === group.id;
    const name = isGroup ? "group" : `user${users.findIndex((user) => user.id === id) + 1}`;
    Object.assign(this, { page, id, isGroup, user: isGroup ? users[0].id : id, node: fromTemplate("chat") });
    this.node.dataset.chat = name;
    this.tab = element("button", { data: { tab: name }, onclick: () => page.show(this) });
    this.composer = new Composer(this);

    const says = (text) => () => this.act("say", { text });
    const starter = (text) => element("button", { data: { starter: text }, onclick: says(text) }, text);
    this.part(".starters").append(...STARTERS.map(starter));
    this.part("[data-start]").onclick = says("/start");
    this.part(".alert button").onclick = () => (this.part(".alert").hidden = true);
    this.part(".actors").hidden = !isGroup;
    this.actors = [];

    const watch = (entries) => {
      this.#onScreen = entries.at(-1).intersectionRatio >= 0.5;
      this.#drawUnread();
    };
    new IntersectionObserver(watch, { threshold: 0.5 }).observe(this.node);
  }

  get scene() {
    return { user: this.user, chat: this.id };
  }

  part(selector) {
    return this.node.querySelector(selector);
  }

  actAs(user) {
    this.user = user;
    this.composer.reset();
    this.draw();
  }

  // The server's reply, or nothing after a failure, which becomes a toast.
  async act(action, fields) {
    if (action === "say") this.part(".scroller").scrollTop = 0; // it scrolls from the bottom
    try {
      return await post(action, { ...this.scene, ...fields });
    } catch (error) {
      this.toast(error.message);
    }
  }

  async tap(message, data) {
    const user = this.user;
    const answer = await this.act("tap", { message: message.key, text: data });
    if (answer === null) this.toast(word("noAnswer"));
    if (answer?.text) answer.alert ? this.#alert(answer.text) : this.toast(answer.text);
    if (answer?.url) await this.page.follow(answer.url, this, user);
  }

  // It opens over that person's private chat, so that the group stays in view.
  async launch(message, address) {
    const chat = this.page.chat(this.user);
    const launch = await this.act("launch", { message: message.key, text: address, theme: theme() });
    if (!launch) return;
    chat.app ??= new MiniApp(chat, launch.address);
    this.page.show(chat);
    chat.app.raise();
  }

  toast(text) {
    const toast = Object.assign(this.part(".toast"), { textContent: text, hidden: false });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MILLISECONDS);
  }

  draw() {
    const { group, users, messages } = this.page.state;
    this.messages = messages[this.id].filter(({ receiver }) => receiver === null || receiver === this.user);
    const face = this.isGroup ? { name: group.name, colour: "group" } : this.page.person(this.id);
    paintAvatar(this.part("header .avatar"), face);
    write(this.part("h2"), face.name);
    write(this.part("header p"), word(this.isGroup ? "members" : "privateChat"));
    write(this.tab, this.isGroup ? word("group") : face.name);
    for (const user of this.isGroup ? users.slice(this.actors.length) : []) {
      const data = { actor: `user${this.actors.length + 1}` };
      this.actors.push(element("button", { data, onclick: () => this.actAs(user.id) }));
      this.part(".actors").append(this.actors.at(-1));
    }
    this.actors.forEach((button, index) => {
      write(button, users[index].name);
      button.dataset.colour = this.page.person(users[index].id).colour;
      button.ariaPressed = users[index].id === this.user;
    });
    this.#drawMessages();
    this.#drawWelcome();
    this.#drawUnread();
    this.composer.draw();
  }

  #alert(text) {
    write(this.part(".alert p"), text);
    this.part(".alert").hidden = false;
  }

  #drawMessages() {
    const list = this.part(".messages");
    const views = new Map(this.messages.map(({ uid }) => [uid, this.#views.get(uid) ?? new MessageView(this)]));
    for (const [uid, view] of this.#views) if (!views.has(uid)) view.node.remove();
    this.#views = views;
    this.messages.forEach((message, index) => {
      const view = views.get(message.uid);
      view.draw(message);
      if (list.children[index] !== view.node) list.insertBefore(view.node, list.children[index] ?? null);
    });
  }

  #drawWelcome() {
    const unopened = !this.isGroup && this.messages.length === 0;
    const untouched = this.messages.every(({ sender, text }) => sender === null || text === "/start");
    const unused = this.isGroup ? this.messages.length === 0 : untouched && this.page.groupIsEmpty;
    const { description } = this.page.state.bot;
    const invitation = word(this.isGroup ? "groupWelcome" : "privateWelcome");
    write(this.part(".welcome p"), unopened ? `${description}\n\n${word("unopened")}`.trim() : invitation);
    this.part(".welcome").hidden = !unopened && !unused;
    this.part(".starters").hidden = this.part("form").hidden = unopened;
    this.part("[data-start]").hidden = !unopened;
  }

  // A number for new messages; a dot for edited ones, since the bot calls a player's turn by an edit.
  #drawUnread() {
    if (this.#onScreen || !this.#read) this.#read = new Map(this.messages.map(({ uid, edits }) => [uid, edits]));
    const fresh = this.messages.filter(({ uid }) => !this.#read.has(uid)).length;
    const changed = this.messages.some(({ uid, edits }) => this.#read.get(uid) !== edits);
    if (changed) this.tab.dataset.unread = fresh || "";
    else delete this.tab.dataset.unread;
  }
}
