// Keeps one whole release of the site, so that it opens without the network. The build puts `RELEASE` in front:
// its `id`, and its `files` with their hashes. Apart from the entry page and its manifest, a file never changes
// under its name.

const { scope } = self.registration;
const OWN = `${scope}${RELEASE.id}/`;
const ENTRY = `${scope}index.html`;

async function keep(cache, path, integrity) {
  const url = scope + path;
  const kept = path.includes("/") && (await caches.match(url));
  const response = kept || (await fetch(url, { integrity, cache: path.includes("/") ? "default" : "no-cache" }));
  if (!response.ok) throw new Error(url);
  await cache.put(url, response);
}

/** Some hosts add to a page, so it is known by the release that it names and not by its hash. */
async function keepEntry(cache) {
  const text = await (await fetch(ENTRY, { cache: "reload" })).text();
  if (!text.includes(RELEASE.id)) throw new Error(ENTRY);
  await cache.put(ENTRY, new Response(text, { headers: { "content-type": "text/html;charset=utf-8" } }));
}

/** If any file fails, the browser keeps the release that it had, and tries again on the next visit. */
async function install() {
  const cache = await caches.open(OWN);
  await Promise.all(Object.entries(RELEASE.files).map(([path, integrity]) => keep(cache, path, integrity)));
  await keepEntry(cache);
  await self.skipWaiting();
}

/** The release before this one stays, for the pages that are still open on it. */
async function activate() {
  const isARelease = (name) => name.startsWith(scope) && /^\w+\/$/.test(name.slice(scope.length));
  const others = (await caches.keys()).filter((name) => name !== OWN && isARelease(name));
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const url = request.url.split(/[?#]/)[0];
  const own = await caches.match(url === scope ? ENTRY : url, { cacheName: OWN });
  return own ?? (await caches.match(url)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(respond(event.request)));
