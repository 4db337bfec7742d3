// What this browser remembers between pages. Where storage is blocked, even reading it throws, and the game does without.
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // It is only a convenience.
  }
}
