// Holds what the page knows, and turns what the visitor does into requests.
import { $, draw, drawClocks, drawQuestion, isOffered, panels, playFalls } from "./draw.js";
import { isNewCall, noteCall, recall, remember } from "./memory.js";
import { ROUNDS, ask, follow, pathOf, pause, serverTime } from "./server.js";
import { GIVING_UP, NOTICES, PROBLEMS, addressOf, callOf, hasEnough, isIn, me, safeLane, screenOf, switching } from "./words.js";

// A game and a result have none, so that a key that was meant for the last screen takes no step and starts no game.
const FIRST_FOCUS = { home: "SOLO", invited: "join", lobby: "start" };
const AFTER_A_NAME = { home: "SOLO", invited: "join", missed: "again" };
const TIME_TO_SEE = 400;
const TIME_TO_ARRIVE = 1500;
const TIME_TO_PAUSE = 2000;
const TIME_TO_READ = 3000;
const isRedirected = location.hash === "#called";

let id = new URLSearchParams(location.search).get("round");
let busyUntil = 0; // Until then, the visitor may still be typing or tapping.
let shown = null; // The latest update.
let screen = "";
let newUntil = 0; // Until then, the screen is too new to have been seen.
let stepNewUntil = 0; // The same, for the step that is on offer.
let connection = ""; // What is wrong with it.
let remark = null; // A problem or a notice about the last press. It lasts while the situation is the same, or until it expires.
let stepsAhead = []; // Lanes that were pressed before the last step's result was known.
let game = null; // The game that this visitor is in, unless it is the one that is shown.
let ended = null; // That game, once it has gone on to a verdict without them.
let answers = []; // What each button of the open question does.
const unanswered = new Set();

// What this visitor can do. When that changes, an error about an earlier press is no longer true.
const situation = () => String(shown && [screenOf(shown), shown.round.choices, hasEnough(shown)]);
const isCutOff = () => connection !== "" && connection !== PROBLEMS.crowded;
const isInShown = () => shown && isIn(shown);
const typedName = () => $("name").value.trim();
const showTime = () => drawClocks(isCutOff() ? null : shown, game, serverTime()); // Cut off, the page cannot know the time left.

// Returns the time that is so far ahead, and draws the page again when it has come.
function after(millis) {
  if (millis < Infinity) setTimeout(render, millis + 20);
  return performance.now() + millis;
}

const isStepNew = (time) => time < Math.max(newUntil, stepNewUntil);

// A press that was aimed at what was there before must not land on what has just come.
function beginAnew(millis) {
  newUntil = after(millis);
  $("asking").close();
}

function render() {
  const before = screen;
  screen = shown ? screenOf(shown) : !id ? "home" : connection ? "unreachable" : "loading";
  if (screen !== before) beginAnew(isRedirected && before === "loading" ? TIME_TO_ARRIVE : TIME_TO_SEE);
  const now = performance.now();
  if (remark?.about !== situation() || remark.expiry < now) remark = null;
  draw(screen, shown, {
    game, ended, name: typedName(), notice: remark?.notice, problem: isCutOff() ? connection : (remark?.problem ?? connection),
    isNew: now < newUntil, isStepNew: isStepNew(now), isBusy: unanswered.size > 0,
  });
  showTime();
  if (screen !== before) {
    const needsName = !$("naming").hidden && (!typedName() || document.activeElement === $("name"));
    $(needsName ? "name" : (FIRST_FOCUS[screen] ?? "status")).focus();
    scrollTo(0, 0);
  }
}

function say({ problem, notice, lasts = TIME_TO_READ, about = situation() }) {
  if (about === situation()) remark = { problem, notice, about, expiry: after(lasts) };
  render();
}

// An update may come twice, as a reply and on the socket, and an older one may come after a newer.
function receive(update) {
  const before = shown;
  if (before && update.round.revision < before.round.revision) return;
  shown = update;
  if (String(update.round.choices) !== String(before?.round.choices)) stepNewUntil = after(TIME_TO_SEE);
  noteCall(callOf(update));
  if (update.round.revision !== before?.round.revision) {
    if (me(update)) remember("animal", update.seats[update.you].animal);
    if (before) playFalls(update, before.round.revision);
  }
  render();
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
  const reply = await ask(id ? `${pathOf(id)}/${action}` : ROUNDS, fields);
  if (reply.round && reply.round.id !== id) return location.assign(addressOf(reply.round.id));
  const other = reply.game && await ask(pathOf(reply.game));
  if (other?.round) {
    unanswered.delete(key);
    game = other;
    // If the first request fails to free them, the server refuses the press again.
    const goOn = () => ask(`${pathOf(reply.game)}/${other.round.phase === "LOBBY" ? "leave" : "quit"}`, {}).then(() => press(action, fields));
    return askFirst(switching(other), () => location.assign(addressOf(reply.game)), goOn);
  }
  // A press that seems to have failed may have been made. If so, the situation is another, and there is no error.
  const latest = id && reply.status < 500 ? await ask(pathOf(id)) : reply;
  if (reply.error && about === situation()) stepsAhead = [];
  unanswered.delete(key);
  if (latest.round) receive(latest);
  if (reply.status === 409 && about !== situation()) say({ notice: NOTICES.stale });
  else if (reply.status === 0 && latest.round) say({ problem: PROBLEMS.notArrived, about, lasts: Infinity });
  else if (reply.error) say({ problem: reply.error, about, lasts: [401, 409].includes(reply.status) && action !== "start" ? Infinity : TIME_TO_READ });
  render();
}

const awaitsAStep = () => shown.round.choices.some((choice) => unanswered.has(choice));

// A hasty press was made before the screen or the last step's result could be seen, so it counts only on glass that is known to hold.
function step(lane, isHasty) {
  if (screen !== "playing") return;
  if (awaitsAStep()) return stepsAhead.push(lane);
  if (isOffered(shown, lane) && (!isHasty || safeLane(shown) === lane)) return press("move", { choice: shown.round.choices[lane] });
  stepsAhead = [];
  if (isOffered(shown, lane)) say({ notice: NOTICES.hasty });
  // A press just after a fall must not cover the news of it.
  else if (!isHasty && performance.now() > stepNewUntil + TIME_TO_SEE) say({ problem: shown.round.choices.length > 0 ? PROBLEMS.hole : PROBLEMS.notYourTurn });
}

// Keeps the way back to the visitor's game. It takes them there once when friends start it, and once for each of their turns.
async function followOwnGame() {
  for (;;) {
    const reply = isInShown() ? {} : await ask(ROUNDS);
    const before = game;
    if (isInShown()) game = ended = null;
    else game = reply.error ? game && { ...game, isCutOff: true } : reply.games.find(({ round }) => round.id !== id);
    if (before && !game && !isInShown()) {
      ended = before.round.phase === "PLAYING" && before;
      if ($("asking").open) {
        beginAnew(TIME_TO_SEE);
        $("status").focus();
      }
    }
    if (game && screen !== "loading" && isNewCall(callOf(game))) {
      // A redirect waits for a pause, or the keys and taps that are meant for this page would take steps on the next.
      if (performance.now() < busyUntil) say({ problem: PROBLEMS.called });
      else {
        noteCall(callOf(game));
        return location.assign(`${addressOf(game.round.id)}#called`);
      }
    }
    render();
    await pause(reply.error || game ? 1000 : 2000); // Another tab may join one.
  }
}

function askFirst(question, ...actions) {
  answers = actions;
  beginAnew(TIME_TO_SEE);
  drawQuestion(question);
  render();
  $("asking").showModal();
}

function wish() {
  const { name, animal } = screen === "result" ? shown.seats[shown.you] : { name: typedName() || "Guest", animal: Number(recall("animal")) };
  return { name, animal };
}

const ACTIONS = {
  SOLO: () => press("create", { mode: "SOLO", ...wish() }),
  TURNS: () => press("create", { mode: "TURNS", ...wish() }),
  RACE: () => press("create", { mode: "RACE", ...wish() }),
  join: () => press("join", wish()),
  again: () => press("again", { mode: shown.mode, ...wish() }),
  start: () => press("start"),
  leave: () => press("leave"),
  quit: () => askFirst(GIVING_UP, null, () => press("quit")),
  home: () => location.assign("/"),
  copy: () => {
    $("link").select();
    // navigator.clipboard is not there on plain HTTP, which is how friends on one network play.
    if (document.execCommand("copy")) say({ notice: NOTICES.copied });
  },
};

for (const kind of ["keydown", "click"]) addEventListener(kind, ({ timeStamp }) => (busyUntil = timeStamp + TIME_TO_PAUSE));

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, .next");
  if (!control) return;
  const lane = Math.max(...[[$("left"), $("right")], ...panels].map((pair) => pair.indexOf(control)));
  if (lane >= 0) return step(lane, event.detail > 1 || isStepNew(event.timeStamp));
  if (event.detail > 1 || event.timeStamp < newUntil) return;
  $("asking").close();
  (ACTIONS[control.id] ?? answers[control.value])?.();
});

document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const lane = ["ArrowLeft", "ArrowRight"].indexOf(event.key);
  const isPlain = !(event.repeat || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  if (lane >= 0 && isPlain && !$("asking").open) step(lane, isStepNew(event.timeStamp));
});

$("naming").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!(screen in AFTER_A_NAME)) $("status").focus();
  else if (event.timeStamp >= newUntil) ACTIONS[AFTER_A_NAME[screen]]();
});
$("name").addEventListener("input", () => {
  remember("name", $("name").value);
  render();
});
$("link").addEventListener("focus", () => $("link").select());
$("bridge").addEventListener("animationend", (event) => event.target.remove());
addEventListener("pageshow", (event) => event.persisted && location.reload()); // "Back" would bring a page that has slept.
setInterval(showTime, 200);

history.replaceState(null, "", `/${location.search}`);
$("name").value = recall("name");
$("link").value = location.href;
render();
followOwnGame();
if (id) {
  const whyGone = await follow(pathOf(id), receive, (text) => {
    connection = text;
    render();
  });
  connection = "";
  if (!["result", "missed"].includes(screen)) { // A result stays, as "Play again" still works from it.
    id = shown = null;
    say({ problem: whyGone, lasts: 3 * TIME_TO_READ });
  }
  render();
}
