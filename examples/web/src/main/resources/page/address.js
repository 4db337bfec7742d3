// Decides which round a page shows. A page shows one round for its whole life, and is replaced to show another. So the
// game adds nothing to the browser's history, and Back leads off the site.
import { ROUNDS, ask, pathOf } from "./server.js";
import { addressOf } from "./words.js";

export let home = {}; // The length and the limits of the game that Home offers, once the server has told them.
export const goTo = (id) => location.replace(id ? addressOf(id) : "/");
export const askLatest = (link) => ask(`${pathOf(link)}/latest`);
const leadsTo = async (link) => link && ((await askLatest(link)).round?.id ?? link);

// The history keeps an invitation through a reload, so that the address is only ever that of the round which is shown.
export const keep = (id, invitedTo) => history.replaceState({ invitedTo }, "", id ? addressOf(encodeURIComponent(id)) : "/");

// Returns the game that the visitor is in, or else a result that they have not seen, or nothing.
export async function ownGame() {
  const { games = [], unseen = [], spaces, solo } = await ask(ROUNDS);
  if (solo) home = { spaces, ...solo };
  return [...games, ...unseen][0]?.round.id;
}

// A link leads to where its group is now. The visitor's own game takes its place, and another group's becomes an invitation.
export async function arrive() {
  const written = new URLSearchParams(location.search).get("round");
  const link = written?.match(/^[0-9a-f-]{36}/)?.[0] ?? written; // A chat may take punctuation to be part of a link.
  const [own, linked] = await Promise.all([ownGame(), leadsTo(link)]);
  const isAnotherGroup = own && link && ![link, linked].includes(own) && linked !== await leadsTo(own);
  const [id, invitedTo] = [own ?? linked, history.state?.invitedTo ?? (isAnotherGroup ? link : null)];
  keep(id, invitedTo);
  return { id, invitedTo };
}
