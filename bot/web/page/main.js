// The first screen is subscribed to at once, so that its view is on its way while the rest of the page loads.

import { connection, manifest, stopForGood, subscribe } from "./shell/connection.js";
import { launchData } from "./shell/telegram.js";

const splash = /** @type {Element} */ (document.querySelector(".door"));

/** A page that has failed cannot be trusted to show a turn. Once its socket is gone, the chat takes over. */
function giveUp() {
  stopForGood();
  const language = connection.welcome?.language;
  for (const line of splash.querySelectorAll("p")) line.hidden = Boolean(language) && line.lang !== language;
  splash.classList.remove("opening");
  document.body.replaceChildren(splash);
}

// An event with no error is the browser's own remark, or comes from a script that the client has put in.
addEventListener("error", (event) => event.error && giveUp());
addEventListener("unhandledrejection", giveUp);

const screens = Object.keys(manifest.screens);
const query = new URLSearchParams(location.search);
// A link names its screen as `?sheet=7` or, through Telegram, as `startapp=sheet-7`.
const link = query.get("tgWebAppStartParam") ?? new URLSearchParams(launchData).get("start_param") ?? "";
const started = /^\d+$/.test(link)
  ? [manifest.numbered, link]
  : (link.match(/^(\w+)-?(.*)$/)?.slice(1) ?? []);
const [name, key] = [...query, started].find(([name]) => screens.includes(name)) ?? [];
const first = subscribe(name ?? manifest.home, key && /^[\w-]{1,64}$/.test(key) ? key : "");

// Imported late, so that a failure to load it is caught above, and the socket does not wait for it.
import("./shell/router.js").then(({ start }) => start(first));
