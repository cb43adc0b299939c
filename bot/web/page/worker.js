// A service worker, so that a sheet opens again with no connection. It stands in only for index.html:
// the other files never change, and the browser keeps them itself.

const PATIENCE_MS = 4000;

addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && /[?&](sheet=|tgWebAppStartParam=sheet-)/.test(url))
    event.respondWith(freshOrKept(event.request));
});

/** @param {Request} request */
async function freshOrKept(request) {
  const fresh = fetch(request).catch(() => Response.error());
  const kept = await caches.match("./?sheet", { ignoreVary: true });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.ok ? response : kept)), late]);
}
