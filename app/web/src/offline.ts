// The service worker. It keeps one whole version of the app, so that the page works
// offline. A new version has other text here, which makes the browser install it.

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};
const files = ["./", "main.js", "worker.js", "style.css", "icon.svg", "core.bin"];
const prefix = `petri ${scope.registration.scope} `;

async function install(): Promise<void> {
  const cache = await caches.open(prefix + VERSION);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await scope.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== prefix + VERSION) await caches.delete(name);
  }
  await scope.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(prefix + VERSION);
  return (
    (await cache.match(request.url.replace(/index\.html([?#].*)?$/, ""), { ignoreSearch: true })) ?? fetch(request)
  );
}

addEventListener("install", (event) => (event as Extendable).waitUntil(install()));
addEventListener("activate", (event) => (event as Extendable).waitUntil(activate()));
addEventListener("fetch", (event) => (event as Fetching).respondWith(answer((event as Fetching).request)));

export {};
