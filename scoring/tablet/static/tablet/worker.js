/**
 * The service worker. The table page tells it which files it is made of, and it keeps a copy of them for
 * when the server is away. It never answers for the API: the outbox does that.
 */

const worker = /** @type {any} */ (self);
const CACHE = "table";
const PATIENCE_MS = 4000;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(keep(event.data)));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && !new URL(url).pathname.startsWith("/api/"))
    event.respondWith(answer(event.request));
});

/**
 * `addAll` stores all or nothing, so a page is never kept without its files.
 * @param {string[]} urls
 */
async function keep(urls) {
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set(urls)]);
  for (const { url } of await cache.keys())
    if (!urls.includes(url)) await cache.delete(url, { ignoreVary: true });
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  // A tablet opens on the first page, which the server would have sent on to its table.
  const isHome = new URL(request.url).pathname === "/";
  const page = isHome && (await cache.keys()).find(({ url }) => url.endsWith("/"));
  const kept = page ? Response.redirect(page.url) : await cache.match(request, { ignoreVary: true });
  if (!kept) return fetch(request);
  // Static files never change under one address.
  if (request.url.includes("/static/")) return kept;
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}
