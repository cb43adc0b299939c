// The page: it keeps every chat in step with the sandbox, and follows links between them.

import { get, post } from "./api.js";
import { ChatView } from "./chat.js";
import { setWords, translate, word } from "./words.js";

const RETRY_MILLISECONDS = 1000;
const languageList = document.querySelector("[data-language]");
const switchFor = (name) => document.querySelector(`[data-switch="${name}"]`);

class Page {
  state = null;
  #chats = new Map();

  get groupIsEmpty() {
    return this.state.messages[this.state.group.id].length === 0;
  }

  // A user by id, or the bot for null.
  person(id) {
    const index = this.state.users.findIndex((user) => user.id === id);
    return index < 0 ? { ...this.state.bot, colour: "bot" } : { ...this.state.users[index], colour: index % 4 };
  }

  get apps() {
    return [...this.#chats.values()].flatMap((chat) => chat.app ?? []);
  }

  chat(id) {
    return this.#chats.get(id);
  }

  show(chat) {
    for (const other of this.#chats.values()) {
      other.node.classList.toggle("current", other === chat);
      other.tab.ariaCurrent = other === chat;
    }
    if (!chat.isGroup) chat.node.scrollIntoView({ inline: "nearest", behavior: "smooth" });
  }

  async follow(address, from, user = from.user) {
    const url = URL.canParse(address) ? new URL(address) : null;
    const [, name, , key] = url?.host === "t.me" ? url.pathname.split("/") : [];
    if (name === "c" || (name === this.state.bot.username && url.searchParams.has("startgroup"))) {
      const group = this.#chats.get(this.state.group.id);
      group.actAs(user);
      this.show(group);
      group.part(`[data-message="${Number(key)}"]`)?.scrollIntoView({ block: "nearest" });
    } else if (name === this.state.bot.username) {
      const chat = this.#chats.get(user);
      this.show(chat);
      if (url.searchParams.has("start")) await chat.act("open", { text: address });
    } else {
      from.toast(`${word("outsideLink")} ${address}`);
    }
  }

  draw(state) {
    const newLanguage = state.language !== this.state?.language;
    this.state = state;
    if (newLanguage) {
      document.documentElement.lang = state.language;
      setWords(state.words);
      translate(document);
      languageList.replaceChildren(...Object.entries(state.languages).map(([code, title]) => new Option(title, code)));
      languageList.value = state.language;
      languageList.ariaLabel = state.languages[state.language];
    }
    switchFor("limits").ariaPressed = state.limits;
    document.querySelector("[data-add-user]").disabled = !state.hasRoom;
    this.#build();
    for (const chat of this.#chats.values()) chat.draw();
  }

  #build() {
    for (const { id } of [this.state.group, ...this.state.users]) {
      if (this.#chats.has(id)) continue;
      const chat = new ChatView(this, id);
      this.#chats.set(id, chat);
      document.querySelector("main").append(chat.node);
      document.querySelector(".tabs").append(chat.tab);
      if (chat.isGroup) this.show(chat);
    }
  }
}

languageList.onchange = async () => {
  await post("language", { language: languageList.value });
  for (const app of page.apps) app.reload();
};

document.querySelector("[data-add-user]").onclick = () => post("user", {});
switchFor("limits").onclick = () => post("limits", { on: !page.state.limits });
switchFor("phone").onclick = () => (switchFor("phone").ariaPressed = document.body.classList.toggle("phone"));
switchFor("dark").ariaPressed = matchMedia("(prefers-color-scheme: dark)").matches;
switchFor("dark").onclick = () => {
  const dark = switchFor("dark").ariaPressed !== "true";
  switchFor("dark").ariaPressed = dark;
  document.documentElement.style.colorScheme = dark ? "dark" : "light";
  for (const app of page.apps) app.tellTheme();
};

const page = new Page();
const offline = document.querySelector("[data-offline]");
for (;;) {
  const seen = offline.hidden ? (page.state?.version ?? "") : "";
  const state = await get("state", { seen }).catch(() => null);
  offline.hidden = state !== null;
  if (state) page.draw(state);
  else await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
}
