// Turns an update into the page. Whatever a visitor typed goes in as text, never as HTML.
import * as words from "./words.js";

export const $ = (id) => document.getElementById(id);

const MARKS = { O: "safe", X: "broken", "?": "unknown" };
const SAMPLE = ["O?", "OX", "?O", "XO"];

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// What is the same stays in place, so that it keeps its click, and a screen reader does not say it again.
function fill(node, children) {
  const next = node.cloneNode();
  next.append(...children);
  if (!next.isEqualNode(node)) node.replaceChildren(...next.childNodes);
}

function sentence(parts) {
  return parts.filter((part) => part).map((part) => {
    if (part.href) return Object.assign(element("a", "", part.text), { href: part.href });
    return part.name ? element("span", "name", element("bdi", "", part.name), part.number > 1 ? ` ${part.number}` : "", part.after ?? "") : part;
  });
}

const platforms = ["start", "goal"].map((end) => element("div", `platform ${end}`, element("span", "crowd")));
export let panels = [];

// The panels are made once for a length, from the goal down, as one that was replaced under a finger would lose the press.
function build(marks) {
  panels = marks.map(() => [0, 1].map(() => Object.assign(element("div", "", element("span", "crowd")), { role: "img" })));
  $("bridge").replaceChildren(platforms[1], ...panels.map((pair) => element("div", "space", ...pair)).reverse(), platforms[0]);
  $("bridge").style.setProperty("--rows", marks.length + 2);
}

export const isOffered = (update, lane) => Boolean(update?.round.choices[lane]) && words.safeLane(update) !== 1 - lane;

const tokenOf = (id, { you, seats }) => element("span", id === you ? "token you" : "token", words.ANIMALS[seats[id].animal]);

function drawBridge(update, { spaces = 0 }) {
  const marks = update?.round.discovered.split("/") ?? Array.from({ length: spaces }, (_, space) => SAMPLE[space] ?? "??");
  if (marks.length !== panels.length) build(marks);
  const placeOf = ({ position, lane }) => (position === marks.length ? platforms[1] : lane === null ? platforms[0] : panels[position - 1][lane]);
  panels.forEach((pair, space) => pair.forEach((panel, lane) => {
    const hidden = marks[space][lane] === "?" && update?.solution.split("/")[space]?.[lane];
    const kind = hidden ? { O: "held", X: "weak" }[hidden] : MARKS[marks[space][lane]];
    const isNext = isOffered(update, lane) && words.me(update).position === space;
    panel.className = `panel ${kind}${isNext ? " next" : ""}`;
    panel.ariaLabel = words.panel(space, lane, kind);
  }));
  const standing = update?.round.players.filter(({ status, livesLeft }) => status !== "QUIT" && livesLeft > 0) ?? [];
  for (const place of [...platforms, ...panels.flat()]) {
    fill(place.firstChild, standing.filter((player) => placeOf(player) === place).map(({ id }) => tokenOf(id, update)));
  }
}

const heartsOf = ({ livesLeft }) => Object.assign(element("span", "lives", words.hearts(livesLeft)), { role: "img", ariaLabel: words.lives(livesLeft) });

function rowOf(player, update) {
  const { id } = player;
  const { you, state, chance } = words.player(id, update);
  return element("li", id === update.round.current ? "current" : (update.round.verdicts[id] ?? ""),
    tokenOf(id, update),
    element("span", "who", ...sentence([update.seats[id], you])),
    element("span", "standing", id in update.round.verdicts ? "" : heartsOf(player), " ", element("span", state ? "state" : "chance", state || chance)));
}

export function draw(screen, update, page) {
  const { status, hint } = words.SCREENS[screen](update, page);
  document.title = words.title(update);
  document.body.dataset.screen = screen;
  document.body.classList.toggle("busy", page.isBusy);
  for (const part of document.querySelectorAll("[data-on]")) part.hidden = !part.dataset.on.split(" ").includes(screen);
  $("invitation").hidden = !(update && page.invitation);
  fill($("invitedTo"), page.invitation ? sentence(words.invitation(page.invitation)) : []);
  fill($("again"), [words.again(update)]);
  for (const button of document.querySelectorAll("button")) button.ariaDisabled = page.isNew;
  [$("left"), $("right")].forEach((button, lane, both) => {
    button.ariaDisabled = !isOffered(update, lane) || (page.isStepNew && words.safeLane(update) < 0);
    // The focus does not stay on a panel that cannot hold.
    if (button === document.activeElement && !isOffered(update, lane) && isOffered(update, 1 - lane)) both[1 - lane].focus();
  });
  fill($("status"), sentence(status));
  fill($("hint"), sentence([...hint, page.notice && ` ${page.notice}`]));
  fill($("problem"), sentence([(!$("naming").hidden && words.nameProblem(page.name)) || page.problem]));
  fill($("soloLimits"), [words.solo(page.home)]);
  drawBridge(update, page.home);
  if (!update) return;
  const question = words.question(update, $("yes").value === "giveUpAndAccept" && page.invitation);
  ["question", "no", "yes"].forEach((part, index) => fill($(part), [question[index]]));
  const mine = words.me(update);
  fill($("mine"), mine ? [tokenOf(mine.id, update), heartsOf(mine)] : []);
  fill($("players"), update.round.players.map((player) => rowOf(player, update)));
  fill($("news"), update.news.map((event) => element("li", "", ...sentence(words.news(event, update)))).reverse());
}

export function drawClock(update, now) {
  $("clock").hidden = !update?.round.deadline;
  if (update) fill($("clock"), [words.clock(update, now)]);
  fill($("askingClock"), [$("clock").textContent]); // The question may cover the clock.
}

export function playFalls(update, since) {
  for (const { kind, player, space, lane, revision } of update.news) {
    if (kind !== "FELL" || space < 0 || revision <= since) continue;
    const shards = Array.from({ length: 10 }, () => element("i", "shard"));
    for (const shard of shards) for (const axis of ["--x", "--y"]) shard.style.setProperty(axis, Math.random() * 2 - 1);
    panels[space][lane].append(...shards, element("i", "falling", tokenOf(player, update).textContent));
  }
}
