// The browser's storage. Some clients forbid it in a frame, and then nothing is remembered.

/** @param {"localStorage" | "sessionStorage"} storage @param {string} key */
export function recall(storage, key) {
  try {
    return window[storage].getItem(`igroteka-${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {"localStorage" | "sessionStorage"} storage @param {string} key @param {string} value */
export function remember(storage, key, value) {
  try {
    window[storage].setItem(`igroteka-${key}`, value);
  } catch {
    // The page works without it.
  }
}
