// Which screen a viewer is on, and the sentences that depend on the game. Each is a list of texts and seats, so that
// draw.js can keep each name apart from the text around it.
export const ANIMALS = ["🦊", "🐸", "🐼", "🐙", "🐯", "🐰", "🐧", "🐢"];
const SIDES = ["left", "right"];
const VERDICTS = { WON: "🏆 Won", LOST: "✕ Lost", QUIT: "⚑ Gave up" };
export const PROBLEMS = {
  offline: "The connection is lost. Trying again…",
  noAnswer: "The server did not answer. Try again in a moment.",
  noReply: "No answer came to that press. If nothing changes, press again.",
  crowded: "Too many are watching, so this page shows the others' moves a few seconds late.",
  notYourTurn: "It is not your turn.",
  hole: "That panel cannot hold. Take the other one.",
};
export const NOTICES = {
  copied: "The link is copied. Send it to your friends.",
  hasty: "That press was too quick, and was ignored. Wait a moment.",
  stale: "The game has moved on.",
};

export const me = ({ round, you }) => round.players.find((player) => player.id === you);
export const isIn = ({ round, you }) => round.stillIn.includes(you);
export const addressOf = (id) => `/?round=${id}`;
export const hasEnough = ({ round, limits }) => round.players.length >= limits.fewestPlayers;
export const lives = (count) => (count === 1 ? "1 life" : `${count || "no"} lives`);
export const hearts = (count) => (count > 5 ? `♥ × ${count}` : "♥".repeat(count) || lives(0));
const counted = (count, what) => `${count} ${what}${count === 1 ? "" : "s"}`;
const duration = (seconds) => (seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute"));
export const solo = (home) => (home.spaces ? `${lives(home.lives)}, ${counted(home.spaces, "step")}, ${duration(home.time)}` : "");
export const nameProblem = (name) => [...name].length > 20 && `A name can have 20 characters at most, and this one has ${[...name].length}.`;

export function screenOf(update) {
  const { round } = update;
  if (round.phase === "LOBBY") return me(update) ? "lobby" : "invited";
  if (round.phase !== "PLAYING") return me(update) ? "result" : "missed";
  return isIn(update) ? "playing" : me(update) ? "out" : "watching";
}

// What is known of the two panels ahead. One of them holds, so a mark on either tells which: 0, 1, or -1 if there is none.
export function safeLane(update) {
  const marks = update.round.discovered.split("/")[me(update).position];
  return marks.includes("X") ? 1 - marks.indexOf("X") : marks.indexOf("O");
}

// Names three at most, and fewer if they are long, so that the sentence fits its place. The comma is kept with its name.
function list([first, second, ...rest]) {
  if (rest.length === 0) return second ? [first, " and ", second] : [first];
  if ((first.name + second.name + rest[0].name).length > 24) return [first, ` and ${rest.length + 1} others`];
  return [{ ...first, after: "," }, " ", second, " and ", rest.length === 1 ? rest[0] : `${rest.length} others`];
}

function lobby(update) {
  const { mode, limits } = update;
  const rules = mode === "RACE"
    ? `${lives(limits.lives)} each, and ${duration(limits.time)}. The first across wins.`
    : `${lives(limits.lives)} each, and ${duration(limits.turn)} a step. All who cross win.`;
  const atZero = hasEnough(update)
    ? `It starts at 0:00, once ${limits.mostPlayers} have joined, or when a player presses Start.`
    : `It is called off at 0:00, unless ${me(update) ? "a friend joins" : `it has ${limits.fewestPlayers} players`}.`;
  return [`${rules} ${atZero}`];
}

const place = ({ space, lane }) => `on the ${SIDES[lane]} of step ${space + 1}`;

const stepsOf = ({ news }) => news.filter(({ kind }) => kind === "ADVANCED" || kind === "FELL");
const myLast = (update) => stepsOf(update).findLast(({ player }) => player === update.you);

// The player may have been away, so this goes before any other hint.
const myTimeout = (update) => (
  myLast(update)?.space < 0 && update.round.verdicts[update.you] !== "QUIT" ? "You took too long, and that cost a life. " : "");

function myLastStep(update) {
  const last = myLast(update);
  const isCarried = update.round.current === update.you && stepsOf(update).at(-1) !== last && me(update).position > 0;
  if (isCarried) return `${myTimeout(update)}You start where the known glass ends. `;
  if (!last || myTimeout(update)) return myTimeout(update);
  return last.kind === "FELL" ? `You fell ${place(last)}, and lost a life. ` : `You stood firm ${place(last)}. `;
}

function fate({ round }, player) {
  if (round.verdicts[player?.id] === "QUIT") return " gave up.";
  return round.verdicts[player?.id] === "LOST" && player.livesLeft === 0 ? " ran out of lives." : "";
}

const myFate = (update) => fate(update, me(update)) && `You${fate(update, me(update))}`;
const isAnothersSolo = (update) => update?.mode === "SOLO" && !me(update);
const soloist = ({ round, seats }) => seats[round.players[0].id];

function ending(update) {
  const { round, you, seats, mode } = update;
  if (round.phase === "CALLED_OFF") return { status: ["This game was called off."], hint: ["Too few were in the lobby when its time ran out. "] };
  if (isAnothersSolo(update) && fate(update, round.players[0])) return { status: [soloist(update), fate(update, round.players[0])], hint: [] };
  const others = round.winners.filter((id) => id !== you).map((id) => seats[id]);
  const won = round.winners.includes(you);
  const outcome = round.winners.length > 0
    ? [...list([...(won ? [{ name: "You" }] : []), ...others]), " won!"]
    : [round.phase === "TIME_UP" ? "Time is up." : "Nobody crossed."];
  if (myFate(update)) return { status: [myFate(update)], hint: mode === "SOLO" ? [reach(update)] : [myTimeout(update), ...outcome, " "] };
  if (won) return { status: outcome, hint: [`You crossed with ${lives(me(update).livesLeft)} left. `] };
  if (me(update) && others.length > 0) return { status: ["You lost to ", ...list(others), "."], hint: [reach(update)] };
  return { status: outcome, hint: [me(update) ? reach(update) : ""] };
}

const reach = (update) => `You made ${me(update).position} of ${counted(update.round.discovered.split("/").length, "step")}. `;

function whatNext(update) {
  const { waiting, friendsPlayIn } = update;
  if (waiting.length > 0) return [...list(waiting), waiting.length > 1 ? " are" : " is", " waiting in the next lobby."];
  if (friendsPlayIn) return ["Another round is being played now.", { href: addressOf(friendsPlayIn), text: "Watch it" }];
  if (isAnothersSolo(update)) return ["That was a solo game. You can play one of your own."];
  return [me(update) ? "" : "Press Play again to be in the next round."];
}

function result(update) {
  const { status, hint } = ending(update);
  return { status, hint: [...hint, ...whatNext(update)] };
}

export const again = (update) => (isAnothersSolo(update) ? "Play alone" : "Play again");

// With a usual name each fits two lines of a phone, so that the bridge does not move when one follows another.
export function invitation({ round, mode, seats }) {
  if (round.phase !== "LOBBY") return [`The game at your link ${round.phase === "PLAYING" ? "has begun" : "is over"}.`];
  if (round.players.length === 0) return ["The lobby at your link is empty."];
  return [seats[round.players[0].id], mode === "RACE" ? " invites you to a race." : " invites you to take turns."];
}

// A question, and its answers with the safe one first. It is about giving up, perhaps for an invitation.
export function question({ round }, invited) {
  if (!invited) return ["Give up this round?", "Keep playing", "Yes, give up"];
  const purpose = { LOBBY: "for the other one", PLAYING: "only to watch" }[invited.round.phase] ?? "only to see a result";
  return round.phase === "LOBBY"
    ? [`Leave this lobby ${purpose}?`, "Stay here", "Leave and go"]
    : [`Give up this round ${purpose}?`, "Keep playing", "Give up and go"];
}

function playing(update) {
  const { round, seats, you, mode } = update;
  if (round.current && round.current !== you) {
    return { status: ["Waiting for ", seats[round.current], " to step."], hint: [myLastStep(update), "A turn lasts until a fall or the goal."] };
  }
  const news = mode === "RACE" ? "The race has started! " : "";
  return {
    status: [round.current ? "Your turn. " : "", safeLane(update) < 0 ? "Left or right?" : `Go ${SIDES[safeLane(update)]}.`],
    hint: [myLastStep(update) || `${news}One panel of each step holds. Use the buttons, the arrow keys or the panels.`],
  };
}

// Each screen's heading says what happened to this viewer, and its hint what they can do next.
export const SCREENS = {
  home: () => ({ status: ["One panel holds. The other breaks."], hint: ["Cross the glass before your lives run out."] }),
  loading: () => ({ status: ["Loading…"], hint: [] }),
  unreachable: () => ({ status: ["The game cannot be shown."], hint: [] }),
  invited: (update) => ({ status: [update.mode === "RACE" ? "Join this race." : "Join, and take turns."], hint: lobby(update) }),
  lobby: (update, { notice }) => (update.friendsPlayIn
    ? { status: ["Your friends are still playing."], hint: notice ? [] : [
      hasEnough(update) ? "Wait for them, or start without them." : "They will see you here when they finish."] }
    : { status: [hasEnough(update) ? "Ready to start." : "Waiting for a friend."], hint: notice ? [] : lobby(update) }),
  playing,
  out: (update) => ({
    status: [myFate(update) || "You crossed, and won!"],
    hint: [myTimeout(update), myFate(update) ? "You are out of this round. " : "", "Watch the others, and play again when they finish."],
  }),
  watching: (update, { name }) => ({
    status: update.mode === "SOLO" ? [soloist(update), " is playing alone."] : ["This round began without you."],
    hint: update.mode === "SOLO" ? ["You can watch, or go Home and begin a game of your own."]
      : ["You can watch it, and play the next one", ...(name ? [" as ", { name }, "."] : [". Type your name for it below."])],
  }),
  result,
  missed: result,
};

export const title = (update) => `${update?.round.choices.length ? "Your turn! · " : ""}Glass Bridge`;

export function clock(update, now) {
  const { round, you } = update;
  const seconds = Math.max(0, Math.ceil((round.deadline - now) / 1000));
  const what = round.phase !== "LOBBY" ? (!round.current ? "Time" : round.current === you ? "Your turn" : "Their turn")
    : hasEnough(update) ? "Starts within" : "Called off in";
  return `${what} ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

// One line of the list of what happened, which is the same for every viewer.
export function news({ kind, player, space, lane, revision }, { round, seats }) {
  if (kind === "RELEASED" && round.phase === "CALLED_OFF" && revision === round.revision) return [seats[player], " was still waiting at the end."];
  return [seats[player], " ", {
    JOINED: "joined", RELEASED: "left", ADVANCED: `stood firm ${place({ space, lane })}`, FELL: space < 0 ? "lost a life" : `fell ${place({ space, lane })}`,
    TIMED_OUT: "took too long", WON: "won", LOST: "lost", QUIT: "gave up",
  }[kind], "."];
}

export const panel = (space, lane, kind) => `Step ${space + 1}, ${SIDES[lane]}: ${kind}`;

export function player(id, { round, you, chances, mode }) {
  return {
    you: id === you ? " (you)" : "",
    state: VERDICTS[round.verdicts[id]] ?? (id === round.current ? "▶ To step" : ""),
    // In turns, the others' falls help far more than a player's own lives, so their chance alone would mislead.
    chance: round.phase === "PLAYING" && mode !== "TURNS" && id in chances ? `${chances[id]} chance to cross` : "",
  };
}
