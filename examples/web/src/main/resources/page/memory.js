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

// The rounds that this tab has shown in play. A tab's name outlives its pages, and needs no storage.
export const hasShown = (id) => window.name.includes(id);

export function noteShown(id) {
  if (!hasShown(id)) window.name += ` ${id}`;
}

export function forgetShown() {
  window.name = "";
}
