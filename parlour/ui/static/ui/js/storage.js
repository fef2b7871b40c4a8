/**
 * JSON in localStorage, which a browser may deny or fill up.
 *
 * A browser writes localStorage to the disk seconds late, and loses the rest if it is killed. So all of it
 * is also copied to IndexedDB, which writes at once, and a page that finds the copy newer starts from it.
 */

const PREFIX = "parlour:";
const SAVES = `${PREFIX}saves`;
const STORE = "copy";

let savesByThisPage = 0;
let isCopyDue = false;
/** Resolves to the database once it is free for the next copy, or to null if there is to be none. */
let copying = openCopy().catch(() => null);

/**
 * @param {string} key
 * @returns {any} Null if there is none.
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null removes it.
 * @returns {boolean} Whether it will outlive the page.
 */
export function save(key, value) {
  try {
    const text = value === null ? null : JSON.stringify(value);
    if (text === localStorage.getItem(PREFIX + key)) return true;
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    localStorage.setItem(SAVES, String(saves() + 1));
  } catch {
    return false;
  }
  savesByThisPage += 1;
  if (!isCopyDue) copying = copying.then((database) => database && copy(database)).catch(() => null);
  isCopyDue = true;
  return true;
}

/**
 * Calls `onChange` whenever another tab saves this key.
 * @param {string} key
 * @param {() => void} onChange
 */
export function watch(key, onChange) {
  addEventListener("storage", (event) => event.key === PREFIX + key && onChange());
}

const saves = () => Number(localStorage.getItem(SAVES));
const entries = () => Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));

/** @param {IDBDatabase} database */
async function copy(database) {
  isCopyDue = false;
  const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
  await answerOf(transaction.objectStore(STORE).put(Object.fromEntries(entries()), STORE));
  return database;
}

async function openCopy() {
  const opening = indexedDB.open("parlour");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await answerOf(opening);
  const copied = await answerOf(database.transaction(STORE).objectStore(STORE).get(STORE));
  if (!copied || Number(copied[SAVES]) <= saves() - savesByThisPage) return database;
  restore(copied);
  // Until this page is gone, it may go on saving what it made of the stale data.
  addEventListener("pagehide", () => restore(copied));
  location.reload();
  return null;
}

/** @param {Record<string, string>} copied */
function restore(copied) {
  for (const [key] of entries()) localStorage.removeItem(key);
  for (const [key, text] of Object.entries(copied)) localStorage.setItem(key, text);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
