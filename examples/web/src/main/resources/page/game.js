// Talks to the server: sends what the visitor does, and hands each update to draw.js.
import { $, draw, drawBridge, drawClock, playEvents } from "./draw.js";

const id = new URLSearchParams(location.search).get("round");
const path = `/api/rounds/${encodeURIComponent(id)}`;
const unanswered = new Set();
let shown = null;
let toldUpTo = -1;
let clockAhead = 0;

// An update may come twice, as a reply and on the socket, and an older one may come after a newer.
function receive(update) {
  clockAhead = update.now - Date.now();
  if (update.round.revision > (shown?.round.revision ?? -1)) {
    const status = $("status").textContent;
    draw(shown = update);
    if ($("status").textContent !== status) $("refusal").textContent = "";
  }
  if (update.events.length > 0 && update.round.revision > toldUpTo) {
    toldUpTo = update.round.revision;
    playEvents(update);
  }
}

// Only a repeat waits for the reply. The socket may show the result first, and the visitor may act on what it shows.
async function post(url, fields = {}) {
  const body = JSON.stringify(fields);
  if (unanswered.has(url + body)) return;
  unanswered.add(url + body);
  $("refusal").textContent = "";
  try {
    const reply = await fetch(url, { method: "POST", body, signal: AbortSignal.timeout(8000) });
    const update = await reply.json();
    if (!reply.ok) $("refusal").textContent = update.error;
    else if (update.round.id === id) receive(update);
    else location.assign(`/?round=${update.round.id}`);
  } catch {
    $("refusal").textContent = "The server did not answer. Try again.";
  }
  unanswered.delete(url + body);
}

// The server sends an update every two seconds, so a long silence is a lost connection.
async function connect() {
  let socket;
  let timer;
  const retryIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (socket) socket.onclose = socket.onmessage = null;
      socket?.close();
      $("offline").hidden = false;
      connect();
    }, delay);
  };
  try {
    const reply = await fetch(path, { signal: AbortSignal.timeout(8000) });
    const update = await reply.json();
    if (!reply.ok) {
      $("status").textContent = update.error;
      $("offline").hidden = true;
      if (!shown) showHome();
      return;
    }
    receive(update);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/live`);
    socket.onmessage = (message) => {
      $("offline").hidden = true;
      receive(JSON.parse(message.data));
      retryIn(6000);
    };
    socket.onclose = () => retryIn(1000);
    retryIn(6000);
  } catch {
    retryIn(1000);
  }
}

function name() {
  localStorage.name = $("name").value;
  return $("name").value.trim() || "Guest";
}

function step(lane) {
  const choice = shown?.round.choices[lane];
  if (choice) post(`${path}/move`, { choice });
  else if (!$("steps").hidden) $("refusal").textContent = "It is not your turn.";
}

function showHome() {
  $("naming").hidden = $("modes").hidden = false;
  drawBridge("O?/OX/?O/XO/??/??/??/??");
}

$("name").value = localStorage.name ?? "";
$("name").onkeydown = (event) => event.key === "Enter" && !$("join").hidden && $("join").click();
$("link").value = location.href;
$("link").onfocus = () => $("link").select();
for (const button of $("modes").children) button.onclick = () => post("/api/rounds", { mode: button.value, name: name() });
for (const action of ["join", "again"]) $(action).onclick = () => post(`${path}/${action}`, { name: name() });
for (const action of ["start", "leave", "quit"]) $(action).onclick = () => post(`${path}/${action}`);
for (const button of $("steps").children) button.onclick = () => step(button.value);
$("bridge").onclick = (event) => event.target.matches(".next") && step(event.target.dataset.lane);
document.onkeydown = (event) => {
  const lane = { ArrowLeft: 0, ArrowRight: 1 }[event.key];
  if (event.repeat && event.target.matches("button")) event.preventDefault();
  if (lane !== undefined && !event.repeat && !event.altKey && !event.metaKey && !event.target.matches("input")) step(lane);
};

// The second click of a double click would hit whichever button has come to the same place.
document.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });

setInterval(() => shown && drawClock(shown, Date.now() + clockAhead), 200);
if (id) connect();
else showHome();
