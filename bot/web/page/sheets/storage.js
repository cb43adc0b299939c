// What the phone keeps of a sheet through a reload. A web view may deny storage, or run out of it.

const PREFIX = "kozyr-sheet-";

/** @type {Map<string, string | null>} What storage would not take. It lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} Null if there is nothing.
 */
export function recall(name) {
  try {
    return JSON.parse(
      (unsaved.has(name) ? unsaved.get(name) : localStorage.getItem(PREFIX + name)) ?? "null",
    );
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null takes it away.
 */
export function keep(name, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @param {string} name */
export const outlivesReload = (name) => !unsaved.has(name);

export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36).padStart(7, "0")).join("");
