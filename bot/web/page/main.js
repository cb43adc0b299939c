// The first screen is subscribed to at once, so that its view is on its way while the rest of the page loads.

import { manifest, subscribe } from "./shell/connection.js";

const screens = Object.keys(manifest.screens);
const [name, key] = [...new URLSearchParams(location.search)].find(([name]) => screens.includes(name)) ?? [];
const first = subscribe(name ?? screens[0], key && /^[\w-]{1,64}$/.test(key) ? key : "");

import("./shell/router.js").then(({ start }) => start(first));
