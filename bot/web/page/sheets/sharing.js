// Who else may write on a sheet, and the guests' link.

import { nestDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { mainButton } from "../shell/forms.js";
import { toggle } from "../shell/menu.js";
import { request, toast, word } from "../shell/page.js";
import { openLink } from "../shell/telegram.js";

/** @import {Allow} from "./frames.js" */

/** @param {import("./store.js").Store} store */
export function openSharing(store) {
  /** @type {(what: Allow["what"], icon: string, isOn: boolean) => import("../shell/dom.js").Child} */
  const allow = (what, icon, isOn) =>
    toggle(
      icon,
      h("span", {}, word(`share-${what}`), h("small", {}, word(`share-${what}-about`))),
      isOn,
      () => request(store.subscription, { type: "allow", what, on: !isOn }),
    );

  nestDialog(word("share"), () => {
    const { sheet, own, deals } = store;
    const hasBids = deals.some(({ steps }) => steps.includes("bids"));
    return [
      h(
        ".menu.explained",
        {},
        sheet.is_in_group && allow("everyone", "pencil", sheet.is_anyones),
        hasBids && allow("own_bids", "person", sheet.takes_own_bids),
        allow("guests", "link", own.guest_link !== null),
      ),
      own.guest_link && drawLink(own.guest_link),
    ];
  });
}

/** @param {string} link */
const drawLink = (link) => [
  h("p.guest-link", {}, link),
  h(
    ".buttons",
    {},
    h("button.button", { onclick: copyLink }, word("share-copy")),
    mainButton(word("share-send"), () => openLink(`https://t.me/share/url?url=${encodeURIComponent(link)}`)),
  ),
];

/** Web views and frames deny the clipboard's own API. If this fails too, the link is left selected. */
function copyLink() {
  const link = document.querySelector(".guest-link");
  if (link) getSelection()?.selectAllChildren(link);
  if (document.execCommand("copy")) toast(word("share-copied"));
}
