// Text reaches the page only as text nodes: nothing here or elsewhere parses HTML.

import { translate } from "./words.js";

export function element(tag, { data = {}, ...properties } = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  Object.assign(node.dataset, data);
  node.append(...children);
  return node;
}

export function fromTemplate(id) {
  const node = document.getElementById(id).content.firstElementChild.cloneNode(true);
  translate(node);
  return node;
}

// Leaves an unchanged text alone, so that a selection in it survives.
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function paintAvatar(node, person) {
  node.dataset.colour = person.colour;
  write(node, person.colour === "bot" ? "" : person.name[0]);
}
