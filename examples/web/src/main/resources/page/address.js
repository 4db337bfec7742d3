// Decides which round a page shows. A page shows one round for its whole life, and is replaced to show another. So the
// game adds nothing to the browser's history, and Back leads off the site.
import { ROUNDS, ask } from "./server.js";
import { addressOf } from "./words.js";

export const goTo = (id) => location.replace(id ? addressOf(id) : "/");

// Returns the game that the visitor is in, or else a result that they have not seen, or nothing.
export async function ownGame() {
  const { games = [], unseen = [] } = await ask(ROUNDS);
  return [...games, ...unseen][0]?.round.id;
}

// The visitor's own game takes the place of Home and of any link. That link becomes an invitation, which the history
// keeps through a reload, so that the address is only ever that of the round which is shown.
export async function arrive() {
  const written = new URLSearchParams(location.search).get("round");
  const linked = written?.match(/^[0-9a-f-]{36}/)?.[0] ?? written; // A chat may take punctuation to be part of a link.
  const id = (await ownGame()) ?? linked;
  const invitedTo = [history.state?.invitedTo, linked].find((other) => other && other !== id);
  history.replaceState({ invitedTo }, "", id ? addressOf(encodeURIComponent(id)) : "/");
  return { id, invitedTo };
}
