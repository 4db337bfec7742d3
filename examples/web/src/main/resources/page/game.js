// Holds what the page knows, and turns what the visitor does into requests.
import { arrive, askLatest, goTo, home, keep, ownGame } from "./address.js";
import { keepAwake } from "./awake.js";
import { $, draw, drawClock, isOffered, panels, playFalls } from "./draw.js";
import { recall, remember } from "./memory.js";
import { ROUNDS, ask, follow, pathOf, serverTime } from "./server.js";
import { NOTICES, PROBLEMS, hasEnough, isIn, me, safeLane, screenOf } from "./words.js";

// On other screens, and after a lobby, the heading gets the focus, so that a key meant for the last screen does nothing.
const FIRST_FOCUS = { home: "SOLO", invited: "join" };
const AFTER_A_NAME = { home: "SOLO", invited: "join", missed: "again" };
const TIME_TO_SEE = 400;
const TIME_TO_READ = 3000;

draw("loading", null, { home });
let { id, invitedTo } = await arrive();
let shown = null; // The latest update of this page's round.
let invitation = null; // The latest update of where the visitor's link leads, if that is another group.
let newUntil = 0; // Until then, the screen is too new to have been seen.
let stepNewUntil = 0; // The same, for the step that is on offer.
let connection = ""; // What is wrong with it.
let remark = null; // A problem or a notice about the last press. It lasts while the situation is the same, or until it expires.
let stepsAhead = []; // Lanes that were pressed before the last step's result was known.
const unanswered = new Set();

const screen = () => (shown ? screenOf(shown) : !id ? "home" : connection ? "unreachable" : "loading");
// What this visitor can do. When that changes, an error about an earlier press is no longer true.
const situation = () => String(shown && [screen(), shown.round.choices, hasEnough(shown)]);
const isCutOff = () => connection !== "" && connection !== PROBLEMS.crowded;
const isInGame = () => Boolean(shown) && isIn(shown);
const hasVerdict = () => ["out", "result"].includes(screen());
const typedName = () => $("name").value.trim();
const showTime = () => drawClock(isCutOff() ? null : shown, serverTime()); // Cut off, the page cannot know the time left.

// Returns the time that is so far ahead, and draws the page again when it has come.
function after(millis) {
  if (millis < Infinity) setTimeout(render, millis + 20);
  return performance.now() + millis;
}

const isStepNew = (time) => time < Math.max(newUntil, stepNewUntil);

function render() {
  const lastScreen = document.body.dataset.screen;
  const isAnotherScreen = screen() !== lastScreen;
  if (isAnotherScreen) newUntil = after(TIME_TO_SEE); // A press that was aimed at what was there must not land on what has come.
  if (!isInGame()) $("asking").close();
  const now = performance.now();
  if (remark?.about !== situation() || remark.expiry < now) remark = null;
  draw(screen(), shown, {
    home, invitation, name: typedName(), notice: remark?.notice, problem: isCutOff() ? connection : (remark?.problem ?? connection),
    isNew: now < newUntil, isStepNew: isStepNew(now), isBusy: unanswered.size > 0,
  });
  showTime();
  keepAwake(isInGame());
  if (isAnotherScreen) {
    const needsName = !$("naming").hidden && (!typedName() || document.activeElement === $("name"));
    $(lastScreen === "lobby" ? "status" : needsName ? "name" : (FIRST_FOCUS[screen()] ?? "status")).focus();
    scrollTo(0, 0);
    noteSeen();
  }
}

function say({ problem, notice, lasts = TIME_TO_READ, about = situation() }) {
  if (about === situation()) remark = { problem, notice, about, expiry: after(lasts) };
  render();
  if (remark?.problem) $("problem").scrollIntoView({ block: "nearest" }); // Large text makes the page scroll.
}

// An update may come twice, as a reply and on the socket, and an older one may come after a newer.
function receive(update) {
  const before = shown;
  if (before && update.round.revision < before.round.revision) return;
  shown = update;
  if (String(update.round.choices) !== String(before?.round.choices)) stepNewUntil = after(TIME_TO_SEE);
  if (before && update.round.revision > before.round.revision) playFalls(update, before.round.revision);
  render();
  if (!before) loadInvitation();
  if (stepsAhead.length > 0 && !awaitsAStep()) step(stepsAhead.shift(), true);
}

// Only a repeat waits for the reply. The socket may show the result first, and the visitor may act on what it shows.
async function press(action, fields = {}) {
  const key = fields.choice ?? action;
  if (unanswered.has(key)) return;
  const about = situation();
  unanswered.add(key);
  remark = null;
  render();
  const own = fields.name && await ownGame(); // A new seat would take the place of a result that has not been seen.
  const reply = own && own !== id ? { game: own } : await ask(id ? `${pathOf(id)}/${action}` : ROUNDS, fields);
  if (reply.game) return location.reload(); // They have another game, which the new page shows.
  if (reply.round && reply.round.id !== id) return goTo(reply.round.id);
  if (reply.error) await explain(reply, about);
  unanswered.delete(key);
  if (reply.round) receive(reply);
  else render();
}

// A press that seems to have failed may have been made. If so, the situation is another, and there is no error.
async function explain({ error, status }, about) {
  const latest = id && status < 500 ? await ask(pathOf(id)) : {};
  if (about === situation()) stepsAhead = [];
  if (latest.round) receive(latest);
  if (status === 409 && about !== situation()) say({ notice: NOTICES.stale });
  else if (status === 0 && latest.round) say({ problem: PROBLEMS.noReply, about, lasts: Infinity });
  else say({ problem: error, about, lasts: [401, 409].includes(status) && screen() !== "lobby" ? Infinity : TIME_TO_READ });
}

const awaitsAStep = () => shown.round.choices.some((choice) => unanswered.has(choice));

// A hasty press was made before the screen or the last step's result could be seen, so it counts only on glass that is known to hold.
function step(lane, isHasty) {
  if (screen() !== "playing") return;
  if (awaitsAStep()) return stepsAhead.push(lane);
  if (isOffered(shown, lane) && (!isHasty || safeLane(shown) === lane)) return press("move", { choice: shown.round.choices[lane] });
  stepsAhead = [];
  if (isOffered(shown, lane)) say({ notice: NOTICES.hasty });
  // A press just after a fall must not cover the news of it.
  else if (!isHasty && performance.now() > stepNewUntil + TIME_TO_SEE) say({ problem: shown.round.choices.length > 0 ? PROBLEMS.hole : PROBLEMS.notYourTurn });
}

// The server keeps a result for the visitor until a page in the foreground has shown it.
const noteSeen = () => hasVerdict() && !document.hidden && ask(`${pathOf(id)}/seen`, {});

async function leaveFor(other) {
  await noteSeen();
  goTo(other);
}

// The visitor may have taken a seat in another tab, and the round that they are invited to moves on.
async function lookAround() {
  if (document.hidden) return;
  const own = !isInGame() && await ownGame();
  if (own && own !== id && unanswered.size === 0) return location.reload();
  if (own) await noteSeen();
  await loadInvitation();
  render();
}

async function loadInvitation() {
  if (!invitedTo || !shown) return; // A remark that came before the game would go with the loading screen.
  const reply = await askLatest(invitedTo);
  if (reply.round) invitation = me(reply) ? null : reply; // An old game of their own is none.
  if (reply.status === 404) sayGone(reply.error);
  render();
}

function sayGone(problem) {
  invitation = invitedTo = null;
  keep(id, null);
  say({ problem, lasts: 3 * TIME_TO_READ });
}

const keepLookingAround = () => setTimeout(() => lookAround().then(keepLookingAround), 2000);

function askFirst(action) {
  newUntil = after(TIME_TO_SEE);
  $("yes").value = action;
  render();
  $("asking").showModal();
}

const wish = () => ({ name: screen() === "result" ? shown.seats[shown.you].name : typedName() || "Guest" });

const ACTIONS = {
  SOLO: () => press("create", { mode: "SOLO", ...wish() }),
  TURNS: () => press("create", { mode: "TURNS", ...wish() }),
  RACE: () => press("create", { mode: "RACE", ...wish() }),
  join: () => press("join", wish()),
  again: () => press("again", { mode: shown.mode, ...wish() }),
  start: () => press("start"),
  leave: () => press("leave"),
  quit: () => askFirst("giveUp"),
  giveUp: () => press("quit"),
  accept: () => (isInGame() ? askFirst("giveUpAndAccept") : leaveFor(invitedTo)),
  giveUpAndAccept: async () => {
    await press(screen() === "lobby" ? "leave" : "quit");
    if (!isInGame()) await leaveFor(invitedTo);
  },
  home: () => leaveFor(null),
  copy: () => {
    $("link").select();
    // navigator.clipboard is not there on plain HTTP, which is how friends on one network play.
    if (document.execCommand("copy")) say({ notice: NOTICES.copied });
  },
};

// Whoever goes on typing or tapping as a game appears has not seen it yet.
function prolongWait({ timeStamp }) {
  if (screen() === "playing" && timeStamp < newUntil && !$("asking").open) newUntil = after(TIME_TO_SEE);
}
addEventListener("keydown", prolongWait, { capture: true });
addEventListener("click", prolongWait, { capture: true });

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, .next");
  if (!control) return;
  const lane = Math.max(...[[$("left"), $("right")], ...panels].map((pair) => pair.indexOf(control)));
  if (lane >= 0) return step(lane, event.detail > 1 || isStepNew(event.timeStamp));
  if (event.detail > 1 || event.timeStamp < newUntil) return;
  $("asking").close();
  ACTIONS[control.value || control.id]?.();
});

document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const lane = ["ArrowLeft", "ArrowRight"].indexOf(event.key);
  const isPlain = !(event.repeat || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  if (lane >= 0 && isPlain && !$("asking").open) step(lane, isStepNew(event.timeStamp));
});

$("naming").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!(screen() in AFTER_A_NAME)) $("status").focus();
  else if (event.timeStamp >= newUntil) ACTIONS[AFTER_A_NAME[screen()]]();
});
$("name").addEventListener("input", () => {
  remember("name", $("name").value);
  render();
});
$("link").addEventListener("focus", () => $("link").select());
$("bridge").addEventListener("animationend", (event) => event.target.remove());
addEventListener("pageshow", (event) => event.persisted && location.reload()); // "Back" would bring a page that has slept.
document.addEventListener("visibilitychange", () => {
  render();
  lookAround();
});
addEventListener("touchend", () => keepAwake(isInGame())); // An iPhone grants it only after a tap on this page.
setInterval(showTime, 200);

$("name").value = recall("name");
$("link").value = location.href;
render();
keepLookingAround();
if (id) {
  const whyGone = await follow(pathOf(id), receive, (text) => {
    connection = text;
    render();
  });
  connection = "";
  if (!["result", "missed"].includes(screen())) { // A result stays, as "Play again" still works from it.
    id = shown = null;
    sayGone(whyGone);
  }
  render();
}
