// A sheet's house rules.

import { openRules as openEditor } from "../house_rules/editor.js";
import { word } from "../shell/page.js";

/** @param {import("./store.js").Store} store */
export const openRules = (store) =>
  openEditor(store.subscription, () => store.sheet.played.length > 0 && word("rules-rescore"));
