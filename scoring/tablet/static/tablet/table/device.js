/** The wake lock and the service worker, which browsers offer only under https. Both are optional. */

/**
 * A browser lets go of the lock whenever the page is hidden, and Safari grants the first only after a tap.
 * @returns {() => unknown} Asks again, if the lock is not held.
 */
export function keepAwake() {
  /** @type {WakeLockSentinel | null | undefined} */
  let lock;
  const request = async () => {
    if (document.hidden || lock?.released === false) return;
    // A browser may also refuse, such as to save its battery.
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  };
  document.addEventListener("visibilitychange", request);
  document.addEventListener("click", request);
  request();
  return request;
}

/**
 * Lets this page open while the server is away.
 * @param {string} workerUrl
 */
export async function keepForOffline(workerUrl) {
  if (!navigator.serviceWorker) return;
  // Registering fails while the server is away. The worker from before then still serves.
  await navigator.serviceWorker.register(workerUrl).catch(() => null);
  const { active } = await navigator.serviceWorker.ready;
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  const files = fetched.filter((url) => /\.(js|css)$/.test(url));
  const images = ["../../ui/tiles.svg", "../../ui/icon.svg"].map(
    (path) => new URL(path, import.meta.url).href,
  );
  active?.postMessage([location.origin + location.pathname, ...files, ...images]);
}
