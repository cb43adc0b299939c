// Cards, suits and icons, which look alike on every phone. The figures' styles come from card_styles.py.

import { h } from "./dom.js";
import { word } from "./page.js";

/** @import {Props} from "./dom.js" */

export const SUITS = ["S", "H", "C", "D"];

/** @type {Record<string, string>} */
const SOLID = {
  S: "M12 1C9 6 2 9 2 14.2a4.8 4.8 0 0 0 8.8 2.7C10.6 19.5 9.7 21.5 8 23h8c-1.7-1.5-2.6-3.5-2.8-6.1A4.8 4.8 0 0 0 22 14.2C22 9 15 6 12 1z",
  H: "M12 22.5C9 17.5 1.5 13.5 1.5 7.7A5.4 5.4 0 0 1 12 5.9a5.4 5.4 0 0 1 10.5 1.8c0 5.8-7.5 9.8-10.5 14.8z",
  C: "M12 1a5 5 0 0 0-4.1 7.9 5 5 0 1 0 3 7.1c-.1 3-1 5.3-2.9 7h8c-1.9-1.7-2.8-4-2.9-7a5 5 0 1 0 3-7.1A5 5 0 0 0 12 1z",
  D: "M12 .5Q16 7 21.5 12 16 17 12 23.5 8 17 2.5 12 8 7 12 .5z",
  K: "M3.5 18 1.5 8l6 4L11 6.5V5H9.5V3H11V1.5h2V3h1.5v2H13v1.5l3.5 5.5 6-4-2 10zm0 1.5h17V22h-17z",
  jester:
    "M6 18c1-4-.2-7.3-3-6.8C2.5 6 7.8 5 10 10c-.3-3 .4-5.3 2-6.5C13.6 4.7 14.3 7 14 10c2.2-5 7.5-4 7 1.2-2.8-.5-4 2.8-3 6.8zm0 1.5h12V22H6zM2.5 11.4a1.8 1.8 0 1 0 .01 0zm19 0a1.8 1.8 0 1 0 .01 0zM12 0a1.7 1.7 0 1 0 .01 0z",
  star: "m12 1.5 3.1 6.9 7.4.8-5.5 5 1.5 7.4-6.5-3.8-6.5 3.8L7 14.2l-5.5-5 7.4-.8z",
  high: "M12 4l10 16H2z",
  low: "M12 20 2 4h20z",
};

/** @type {Record<string, string>} */
const OUTLINED = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  sheet: "M8 4.5H5V21h14V4.5h-3M8.5 3h7v3.5h-7zm0 8.5h7m-7 4.5h4.5",
  rules: "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 4h4",
  react: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9.5v.5m6-.5v.5m-7 4.5c2 2.5 6 2.5 8 0",
  "look-back": "M4 4v5h5M4.5 9A8 8 0 1 1 4 13m8-5v4.5l3 2",
  sound: "M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  pause: "M6 5h4v14H6zm8 0h4v14h-4z",
  leave: "M10 4H5v16h5m5-12 4 4-4 4m4-4H9",
  computer: "M5 8h14v11H5zm7 0V4M9.5 12.5v1.5m5-1.5v1.5M2 12v3m20-3v3",
  dead: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0 6 6m0-6-6 6",
  blind: "M3 9c4 6 14 6 18 0M6 12l-2 3.5m8-2V18m6-6 2 3.5",
  "no-trump": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM5.6 18.4 18.4 5.6",
  clear: "M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3",
  auto: "M13 3 5 14h6l-1 7 9-12h-7z",
  back: "M15 5l-7 7 7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  erase: "M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  fine: "M12 4v10M7 9h10M7 19h10",
  skip: "M5 5l10 7-10 7zm14 0v14",
  dealer: "M10 4h10v14H10zM7 6.5 3 8l4 13 7-2",
  seats: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  tag: "M3 4h9l9 9-8 8-10-9zm5 4v.5",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.5m-.5 6h.5m-.5 6h.5",
  link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6m2 4a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6L12 18",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c0-8 16-8 16 0",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  home: "M3 11.5 12 4l9 7.5M5.5 10v10h13V10",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  calendar: "M4 6h16v14H4zm0 4.5h16M8 3.5V7m8-3.5V7",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c0-7 13-7 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6m2 3.4c2 .7 3.5 2.3 3.5 4.8",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3.5 2",
  bell: "M5 17c1.5-2 1.5-3.5 1.5-7a5.5 5.5 0 0 1 11 0c0 3.5 0 5 1.5 7zm5 3.5h4",
  learn: "M2 9l10-5 10 5-10 5zm4 2.5V17c3 3 9 3 12 0v-5.5M22 9v6",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3.5c0 3 1 5 4 5.5M17 6h3.5c0 3-1 5-4 5.5M12 15v5m-4 0h8",
};

/** @param {string} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": "true", class: { outlined: name in OUTLINED } };
  return h("svg.icon", props, h("path", { d: SOLID[name] ?? OUTLINED[name] }));
}

/**
 * @param {string} name Of the icon.
 * @param {string} label
 * @param {() => void} onclick
 * @param {Props} props
 */
export const iconButton = (name, label, onclick, props = {}) =>
  h("button.icon-button", { key: name, "aria-label": label, title: label, onclick, ...props }, icon(name));

/** @param {string} suit */
export const suitSign = (suit) =>
  h("span.suit", { class: { [suit]: true }, role: "img", "aria-label": word(`suit-${suit}`) }, icon(suit));

/** @param {string} rank */
export const rankIndex = (rank) => word(`rank-${rank}`) || rank;

/**
 * @param {string} card
 * @param {boolean} isJoker
 */
export function cardName(card, isJoker = false) {
  const [rank, suit] = card;
  if (rank === "X") return word("joker");
  const name = `${word(`spoken-${rank}`) || rankIndex(rank)}, ${word(`suit-${suit}`)}`;
  return isJoker ? `${word("joker")}, ${name}` : name;
}

/**
 * @param {string} card
 * @param {Props & {isJoker?: boolean}} options
 */
export function cardFace(card, { isJoker = false, ...props } = {}) {
  const [rank, suit] = card;
  const isPrinted = rank !== "X";
  const joker = isJoker || !isPrinted;
  const figure = joker ? "X" : "JQK".includes(rank) && rank;
  return h(
    "span.card",
    {
      key: card,
      "data-card": card,
      role: "img",
      "aria-label": cardName(card, joker),
      ...props,
      class: {
        [suit]: isPrinted,
        joker,
        court: figure,
        ace: rank === "A",
        ten: rank === "T",
        ...props.class,
      },
    },
    figure ? h("span.figure", { class: { [figure]: true } }) : h("span.pip", {}, icon(suit)),
    isPrinted
      ? [h("b", {}, rankIndex(rank)), h("span.corner", {}, icon(suit))]
      : h("b.star", {}, icon("jester")),
  );
}

/** @param {Props} props */
export const cardBack = (props = {}) => h("span.card.back", props);
