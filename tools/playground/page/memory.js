// What survives a reload. Each tab has its own copy, and a new tab starts from the latest of any.

const LANGUAGE = "outplay:language";

let prefix;

/** `recall` and `remember` are for the draft that is open, whose keys start with this. */
export function rememberUnder(start) {
  prefix = start;
}

/** The stored value, or null. A browser may refuse to give its storage at all. */
export function read(key, kinds = ["sessionStorage", "localStorage"]) {
  try {
    return JSON.parse(kinds.map((kind) => window[kind].getItem(key)).find(Boolean) ?? null);
  } catch {
    return null;
  }
}

/** False if the browser refuses to store it. */
export function write(key, value, kinds = ["sessionStorage", "localStorage"]) {
  try {
    for (const kind of kinds) window[kind].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keysFrom(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return [];
  }
}

export function forget(key) {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(key);
}

export const recall = (name) => read(prefix + name);
export const remember = (name, value) => write(prefix + name, value);

// The language belongs to the person, and not to one draft.
export const recallLanguage = () => read(LANGUAGE);
export const rememberLanguage = (code) => write(LANGUAGE, code);
