// Talks to the server.
import { PROBLEMS } from "./words.js";

// The server drops a press that it cannot make in time, so none counts after the page has said that it failed.
const PRESS_LASTS = 5000;
const GIVE_UP_AFTER = 8000;
let clockAhead = 0;

export const serverTime = () => Date.now() + clockAhead;
export const ROUNDS = "/api/rounds";
export const pathOf = (id) => `${ROUNDS}/${/^[\w-]{36}$/.test(id) ? id : "none"}`; // An id such as "." would lead to another path.
const pause = (millis) => new Promise((done) => setTimeout(done, millis));

function heard(update) {
  clockAhead = update.now - Date.now();
  return update;
}

// Returns an update, or an error with its status, which is 0 if no reply came. With fields it is a press.
export async function ask(path, fields) {
  const press = fields && { method: "POST", headers: { "Press-Expiry": serverTime() + PRESS_LASTS }, body: JSON.stringify(fields) };
  try {
    const reply = await fetch(path, { ...press, signal: AbortSignal.timeout(GIVE_UP_AFTER) });
    const body = await reply.json();
    if (reply.ok) return heard(body);
    return { error: PROBLEMS.noAnswer, ...body, status: reply.status };
  } catch {
    return { error: PROBLEMS.noAnswer, status: 0 };
  }
}

// Ends when the socket does. The server sends an update every two seconds, so a long silence is a lost connection.
function listen(path, receive) {
  return new Promise((done) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/live`);
    const end = () => {
      socket.close();
      done();
    };
    let timer = setTimeout(end, 6000);
    socket.onclose = end;
    socket.onmessage = (message) => {
      clearTimeout(timer);
      timer = setTimeout(end, 6000);
      receive(heard(JSON.parse(message.data)));
    };
  });
}

// Follows a round, and reports what is wrong with the connection, or that nothing is. It returns once the round is gone.
export async function follow(path, receive, report) {
  for (;;) {
    const reply = await ask(path);
    if (reply.status === 404) return reply.error;
    if (!reply.error) receive(reply);
    report(reply.status === 0 ? PROBLEMS.offline : (reply.error ?? (reply.crowded ? PROBLEMS.crowded : "")));
    if (!reply.error && !reply.crowded) await listen(path, receive);
    await pause(reply.crowded || reply.status > 0 ? 3000 : 1000);
  }
}
