// A sheet lies on the table between deals, and its screen should stay lit. Any web view may refuse.

import { isVisible, onVisibilityChange } from "../shell/telegram.js";

/** @typedef {{released: boolean, release(): Promise<void>}} Lock */

const { wakeLock } = /** @type {{wakeLock?: {request(type: "screen"): Promise<Lock>}}} */ (navigator);

let isWanted = false;
/** @type {Promise<Lock | undefined>} */
let held = Promise.resolve(undefined);

/** @param {boolean} isNow */
export function stayAwake(isNow) {
  if (isNow === isWanted) return;
  isWanted = isNow;
  follow();
}

function follow() {
  held = held
    .then(async (lock) => {
      if (!isWanted) return void (await lock?.release());
      return (lock?.released ?? true) && isVisible() ? wakeLock?.request("screen") : lock;
    })
    .catch(() => undefined);
}

// The lock is lost whenever the page is hidden, and some browsers grant it only after a tap.
onVisibilityChange(follow);
addEventListener("click", follow);
