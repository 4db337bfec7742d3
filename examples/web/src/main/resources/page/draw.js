// Turns an update into the page. Whatever a visitor typed goes in as text, never as HTML.
export const $ = (id) => document.getElementById(id);

const ANIMALS = ["🦊", "🐸", "🐼", "🐙", "🐯", "🐰", "🐧", "🐢"];
const MARKS = { O: "safe", X: "broken", "?": "unknown" };
const VERDICTS = { WON: "🏆 Won", LOST: "✕ Lost", QUIT: "⚑ Quit", RELEASED: "Released" };
const ENDINGS = { DECIDED: "", TIME_UP: "Time is up. ", CALLED_OFF: "The game was called off. " };
const NEWS = {
  JOINED: "joined", ADVANCED: "stood firm", TIMED_OUT: "ran out of time", FELL: "fell",
  WON: "won", LOST: "lost", QUIT: "gave up", RELEASED: "left",
};

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const nameOf = (id) => element("bdi", "", id.slice(id.indexOf(":") + 1));
const panelAt = (space, lane) => $("bridge").querySelector(`[data-space="${space}"][data-lane="${lane}"]`);

// By the sorted ids, so that nobody's animal changes when the seats are shuffled.
function tokenOf(id, { round, you }) {
  const animal = ANIMALS[round.players.map((player) => player.id).sort().indexOf(id)];
  return element("span", id === you ? "token you" : "token", animal);
}

export function drawBridge(discovered, solution = "") {
  const rows = discovered.split("/").map((marks, space) => element("div", "space", ...[...marks].map((mark, lane) => {
    const hidden = solution.split("/")[space]?.[lane];
    const kind = mark === "?" && hidden ? { O: "held", X: "weak" }[hidden] : MARKS[mark];
    const panel = element("div", `panel ${kind}`);
    Object.assign(panel.dataset, { space, lane });
    Object.assign(panel, { role: "img", ariaLabel: `Step ${space + 1}, ${["left", "right"][lane]}: ${kind}` });
    return panel;
  })));
  $("bridge").replaceChildren(element("div", "platform goal"), ...rows.reverse(), element("div", "platform start"));
}

function placeTokens(update) {
  const { round, you } = update;
  for (const { id, status, position, lane } of round.players) {
    const place = status === "WON" ? $("bridge").firstChild : lane === null ? $("bridge").lastChild : panelAt(position - 1, lane);
    if (status !== "LOST") place.append(tokenOf(id, update));
    if (id === you) round.choices.forEach((choice, index) => panelAt(position, index).classList.add("next"));
  }
}

function rowOf({ id, livesLeft }, update) {
  const { round, you, chances } = update;
  const verdict = round.verdicts[id];
  const lives = element("span", "lives", "♥".repeat(livesLeft) || "no lives");
  Object.assign(lives, { role: "img", ariaLabel: `Lives: ${livesLeft}` });
  return element("li", id === round.current ? "current" : (verdict ?? ""),
    tokenOf(id, update),
    element("span", "who", nameOf(id), id === you ? " (you)" : ""),
    element("span", "state", VERDICTS[verdict] ?? (id === round.current ? "▶ To step" : "")),
    lives,
    element("span", "chance", id in chances ? `${chances[id]} to cross` : ""));
}

function statusOf({ round, you, mode }) {
  if (round.phase === "LOBBY") return [mode === "RACE" ? "A race. " : "In turns. ", "Waiting for players."];
  if (round.phase !== "PLAYING") {
    const winners = round.winners.flatMap((id, index) => [index ? " and " : "", id === you ? "You" : nameOf(id)]);
    return [ENDINGS[round.phase], ...(winners.length ? [...winners, " won!"] : ["Nobody crossed."])];
  }
  if (round.choices.length > 0) return [round.current ? "Your turn. " : "", "Left or right?"];
  return round.current ? ["Waiting for ", nameOf(round.current), " to step."] : ["You are watching."];
}

export function draw(update) {
  const { round, you, solution } = update;
  const inLobby = round.phase === "LOBBY";
  const isIn = round.stillIn.includes(you);
  const playing = round.phase === "PLAYING" && isIn;
  const visible = {
    naming: inLobby && !isIn, join: inLobby && !isIn, start: inLobby && isIn, leave: inLobby && isIn, sharing: inLobby,
    steps: playing, quit: playing, again: round.phase in ENDINGS,
  };
  for (const [id, isVisible] of Object.entries(visible)) $(id).hidden = !isVisible;
  for (const button of $("steps").children) button.ariaDisabled = !round.choices[button.value];
  $("status").replaceChildren(...statusOf(update));
  $("players").replaceChildren(...round.players.map((player) => rowOf(player, update)));
  drawBridge(round.discovered, solution);
  placeTokens(update);
}

export function drawClock({ round }, now) {
  const seconds = Math.max(0, Math.ceil((round.deadline - now) / 1000));
  const label = round.phase === "LOBBY" ? "Lobby" : round.current ? "Turn" : "Time";
  $("clock").hidden = round.deadline === null;
  $("clock").textContent = `${label} ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function playEvents(update) {
  for (const { kind, player, space, lane } of update.events) {
    if (kind === "BROKE") {
      panelAt(space, lane).append(...Array.from({ length: 10 }, () => {
        const shard = element("i", "shard");
        shard.style.setProperty("--x", Math.random() * 2 - 1);
        shard.style.setProperty("--y", Math.random() * 2 - 1);
        return shard;
      }));
    }
    if (kind === "FELL" && space >= 0) panelAt(space, lane).append(element("i", "falling", tokenOf(player, update).textContent));
    if (kind in NEWS) $("news").prepend(element("li", "", nameOf(player), ` ${NEWS[kind]}${space < 0 ? "" : ` on step ${space + 1}`}.`));
  }
  while ($("news").children.length > 5) $("news").lastChild.remove();
}
