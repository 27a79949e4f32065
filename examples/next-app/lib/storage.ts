// The browser's storage may be full or forbidden. The site then works, and forgets on reload.

/** The oldest are dropped, so that the storage never fills. */
const MAX_ENTRIES = 100;
const INDEX = "recent";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores a text, or forgets it if it is `null`. Returns whether that worked. */
export function remember(key: string, text: string | null): boolean {
  try {
    const keys = (recall(INDEX)?.split("\n") ?? []).filter((other) => other !== key);
    if (text === null) localStorage.removeItem(key);
    else keys.unshift(key);
    for (const oldest of keys.splice(MAX_ENTRIES)) localStorage.removeItem(oldest);
    localStorage.setItem(INDEX, keys.join("\n"));
    if (text !== null) localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
