// One message. An edit redraws only the parts that changed, so nothing flickers.

import { fileAddress } from "./api.js";
import { element, fromTemplate, paintAvatar, write } from "./dom.js";
import { word } from "./words.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

export class MessageView {
  #drawn = new Map();

  constructor(chat) {
    this.chat = chat;
    this.node = fromTemplate("message");
    this.#part("[data-reply]").onclick = () => chat.composer.begin("reply", this.message);
    this.#part("[data-edit]").onclick = () => chat.composer.begin("edit", this.message);
    this.#part(".photo").onclick = (event) => window.open(event.target.src);
  }

  draw(message) {
    this.message = message;
    const author = this.chat.page.person(message.sender);
    const own = message.sender === this.chat.user;
    Object.assign(this.node.dataset, { message: message.key, from: message.sender ?? "bot", edits: message.edits });
    this.node.toggleAttribute("data-ephemeral", message.receiver !== null);
    this.node.classList.toggle("own", own);
    this.node.classList.toggle("wide", message.keyboard.length > 0 || message.file?.kind === "photo");
    this.node.classList.toggle("wordless", !message.text);

    paintAvatar(this.#part(".avatar"), author);
    this.#part(".author").dataset.colour = author.colour;
    write(this.#part(".author"), author.name);
    write(this.#part("time"), stamp(message));
    this.#part(".quote").hidden = !message.quote;
    if (message.quote) {
      drawQuote(this.#part(".quote"), this.chat.page.person(message.quote.sender).name, message.quote.text);
    }
    this.#part(".secret").hidden = message.receiver === null;
    this.#part(".actions").hidden = message.receiver !== null;
    this.#part("[data-edit]").hidden = !own;

    if (this.#changed("file", message.file)) this.#drawFile(message.file);
    if (this.#changed("text", [message.text, message.entities])) {
      this.#part("[data-text]").replaceChildren(...this.#styled(0, message.text.length, [...message.entities]));
    }
    if (this.#changed("keyboard", message.keyboard)) {
      const rows = message.keyboard.map((row) => element("div", {}, ...row.map((key) => this.#button(key))));
      this.#part(".keyboard").replaceChildren(...rows);
    }
  }

  #part(selector) {
    return this.node.querySelector(selector);
  }

  #changed(part, value) {
    const before = this.#drawn.get(part);
    this.#drawn.set(part, JSON.stringify(value));
    return this.#drawn.get(part) !== before;
  }

  #drawFile(file) {
    const photo = this.#part(".photo");
    const link = this.#part(".document");
    photo.hidden = file?.kind !== "photo";
    link.hidden = file?.kind !== "document";
    if (!file) return;
    const address = fileAddress({ ...this.chat.scene, message: this.message.key, version: file.id });
    if (file.kind === "photo") {
      // The browser keeps showing the old picture until the new one has loaded.
      Object.assign(photo, { width: file.width, height: file.height, src: address, alt: word("picture") });
    } else {
      Object.assign(link, { href: address, download: file.name });
      write(link.querySelector("b"), file.name);
      write(link.querySelector("small"), `${Math.ceil(file.bytes / 1024)} ${word("kilobytes")}`);
    }
  }

  // Entities come outermost first, and count in UTF-16 units just as JavaScript does.
  #styled(start, end, entities) {
    const { text } = this.message;
    const nodes = [];
    while (entities.length && entities[0].offset < end) {
      const entity = entities.shift();
      const from = Math.max(start, entity.offset);
      const to = Math.max(from, Math.min(end, entity.offset + entity.length));
      const node = element(TAGS[entity.type] ?? "span", { className: entity.type });
      node.append(...this.#styled(from, to, entities));
      if (entity.type === "bot_command") node.onclick = () => this.chat.act("say", { text: node.textContent });
      if (entity.type === "text_link") node.onclick = () => this.chat.page.follow(entity.url, this.chat);
      nodes.push(text.slice(start, from), node);
      start = to;
    }
    return [...nodes, text.slice(start, end)];
  }

  #button({ text, data, url, style, web_app: webApp }) {
    const kind = webApp ? { webApp } : url ? { url } : { callback: data };
    const marks = { button: text, ...kind, ...(style && { style }) };
    const button = element("button", { data: marks, title: text }, text);
    button.onclick = async () => {
      button.ariaBusy = "true";
      if (webApp || url?.includes("?startapp=")) await this.chat.launch(this.message, webApp ?? url);
      else await (url ? this.chat.page.follow(url, this.chat) : this.chat.tap(this.message, data));
      button.ariaBusy = null;
    };
    return button;
  }
}

export function drawQuote(node, heading, text) {
  write(node.querySelector("b"), heading);
  write(node.querySelector("span"), text || word("picture"));
}

function stamp({ date, edits, sender }) {
  const time = new Date(date * 1000).toTimeString().slice(0, 5);
  return edits && sender !== null ? `${word("edited")} ${time}` : time;
}
