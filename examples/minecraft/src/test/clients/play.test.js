// Each test has a server of its own. Its first bridge is safe in lane 0, and its clock moves only when it is told to.
import { deepEqual, equal, match, ok } from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { GATE, SURFACE, eventually, panel } from "./client.js";
import { START, Server } from "./server.js";

const [SAFE, WEAK, GOAL] = [0, 1, 8];
const scenarios = [];
const scenario = (name, body, prepare = () => {}) => scenarios.push({ name, body, prepare });

async function logOut(client, witness) {
  await client.logOut();
  await eventually(() => equal(witness.bot.players[client.bot.username], undefined));
}

const isBackWith = (client, lives) => eventually(() => deepEqual([client.isOnPlatform, client.standing], [true, lives]));
const isOn = (client, { x, z }) => ok(Math.hypot(client.position.x - x, client.position.z - z) < 1 && client.position.y === SURFACE);

scenario("the first player starts the countdown, and until its end nobody passes the gate, digs, or can tell the panels apart", async (server) => {
  server.pass(100);
  const red = await server.arrive("red");
  match(red.bar, /1 of 2 .* 30 s/);
  const panels = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((space) => [panel(space, SAFE), panel(space, WEAK)]);
  deepEqual([...new Set(panels.map((place) => red.blockAt(place).stateId))], [red.bot.registry.blocksByName.glass.defaultState]);

  await red.steer(() => (red.headFor(panel(0, SAFE)), red.bot.entity.isCollidedHorizontally));
  for (const status of [0, 2]) red.bot._client.write("block_dig", { status, location: { ...GATE, y: SURFACE }, face: 2, sequence: 1 });
  red.position.set(panel(0, WEAK).x, SURFACE, panel(0, WEAK).z); // As a client that cheats would.
  await isBackWith(red, "♥♥♥♥");
  equal(red.blockAt(panel(0, WEAK)).name, "glass");
  equal(red.blockAt(GATE, SURFACE).name, "red_stained_glass");

  server.pass(29);
  await eventually(() => equal(red.secondsLeft, 1));
  server.pass(1);
  await eventually(() => deepEqual([red.secondsLeft, red.blockAt(GATE, SURFACE).name], [180, "air"]));
});

scenario("a crossing wins once, however long the winner stands there", async (server) => {
  const [red, blue] = await server.startRound();
  await eventually(() => deepEqual([red.seen, blue.seen], [["blue"], ["red"]]));
  await red.run(SAFE, GOAL);
  await eventually(() => deepEqual([red.standing, red.bot.game.gameMode], ["WON", "spectator"]));
  await red.hop(40);
  await eventually(() => deepEqual([red.seen, blue.seen], [["blue"], []]));
  await red.jumpTo(panel(7, WEAK)); // A winner who walks back scouts for nobody.
  await red.hop(14);

  server.pass(180);
  await eventually(() => match(blue.bar, /Winners.* red$/));
  deepEqual(blue.news, ["red won", "blue lost"]);
  equal(blue.blockAt(panel(7, WEAK)).name, "glass");
});

scenario("a weak panel shatters once for everyone, and costs one life", async (server) => {
  const [red, blue] = await server.startRound();
  await red.run(WEAK, 0);
  await isBackWith(red, "♥♥♥");
  equal(blue.blockAt(panel(0, WEAK)).name, "air");

  await blue.run(WEAK, 0);
  await isBackWith(blue, "♥♥♥");
  deepEqual(blue.sounds, ["block.glass.break"]);
  deepEqual(blue.news, ["red fell", "blue fell"]);
  equal(blue.everyone, "red: ♥♥♥\nblue: ♥♥♥");
});

scenario("a player on the very edge of a panel stands on it, whatever the client says", async (server) => {
  const [red] = await server.startRound();
  const write = red.bot._client.write.bind(red.bot._client);
  red.bot._client.write = (name, packet) => write(name, packet.flags ? { ...packet, flags: { onGround: false } } : packet);
  await red.walkTo({ x: 3, z: -3 });
  red.position.x = 3.25;
  await red.jumpTo({ x: 3.25, z: 3 });

  await isBackWith(red, "♥♥♥");
  equal(red.blockAt(panel(0, WEAK)).name, "air");
});

scenario("a jump over a weak panel breaks nothing", async (server) => {
  const [red, blue] = await server.startRound();
  let ticksOverWeakGlass = 0;
  const count = ({ x, z }) => (ticksOverWeakGlass += x > 1 && x < 3 && z > 2 && z < 4);
  await red.run(SAFE, 0);
  await red.walkTo({ x: -1.8, z: 3 });
  await red.jumpTo({ x: 9, z: 3 }, count); // Sideways, over the whole of it, and down beyond.

  await isBackWith(red, "♥♥♥");
  ok(ticksOverWeakGlass > 4);
  deepEqual([blue.blockAt(panel(0, WEAK)).name, blue.sounds], ["glass", []]);
});

scenario("each fall into a gap costs a life, and who has none left watches", async (server) => {
  const [red, blue] = await server.startRound();
  for (const lives of ["♥♥♥", "♥♥", "♥", "LOST"]) {
    await red.walkTo({ x: 0.5, z: 5 });
    await isBackWith(red, lives);
  }

  equal(red.bot.game.gameMode, "spectator");
  deepEqual(blue.news, [...Array(4).fill("red fell"), "red lost"]);
  deepEqual(blue.sounds, []);
});

scenario("who is falling cannot scout, even with a client that flies", async (server) => {
  const [red, blue] = await server.startRound();
  await red.run(WEAK, 0);
  await red.steer(() => red.position.y < SURFACE - 1);
  red.position.set(panel(1, WEAK).x, SURFACE, panel(1, WEAK).z);

  await isBackWith(red, "♥♥♥");
  equal(blue.blockAt(panel(1, WEAK)).name, "glass");
});

scenario("a log-out on the bridge costs nothing, and nor does a restart of the server", async (server) => {
  let [red, blue] = await server.startRound();
  await red.run(WEAK, 0);
  await isBackWith(red, "♥♥♥");
  await red.run(SAFE, 2);
  await red.hop(14);
  await logOut(red, blue);

  red = await server.arrive("red");
  await eventually(() => isOn(red, panel(2, SAFE)));
  equal(red.standing, "♥♥♥");

  server.pass(50);
  await eventually(() => equal(red.secondsLeft, 130));
  await server.kill();
  await server.start(START + 3600);
  red = await server.arrive("red");
  await eventually(() => isOn(red, panel(2, SAFE)));
  await red.hop(14);
  red.teleports.forEach((position) => isOn({ position }, panel(2, SAFE))); // From the first, so that its blocks came first.
  deepEqual([red.standing, red.secondsLeft, red.blockAt(panel(0, WEAK)).name], ["♥♥♥", 130 + 60, "air"]);
});

for (const release of ["1.2.0", "1.3.0"]) {
  const prepare = (saveFile) => {
    copyFileSync(`../resources/${release}.save`, saveFile);
    utimesSync(saveFile, START + 60, START + 60); // When it was written, which Git does not keep.
    return START + 3600;
  };
  scenario(`a round that ${release} saved goes on to its end`, async (server) => {
    const red = await server.arrive("red");
    await eventually(() => isOn(red, panel(2, SAFE)));
    deepEqual([red.everyone, red.secondsLeft, red.blockAt(panel(0, WEAK)).name], ["red: ♥♥♥\nblue: ♥♥♥♥", 120 + 60, "air"]);

    for (let space = 3; space <= GOAL; space++) await red.jumpTo(panel(space, SAFE));
    await eventually(() => equal(red.standing, "WON"));
    server.pass(120 + 60);
    await eventually(() => match(red.bar, /Winners.* red$/));
  }, prepare);
}

scenario("a log-out in mid-fall costs one life, through glass or through a gap", async (server) => {
  let [red, blue] = await server.startRound();
  for (const [drop, lives] of [[() => red.run(WEAK, 0), "♥♥♥"], [() => red.walkTo({ x: 0.5, z: 5 }), "♥♥"]]) {
    await drop();
    await red.steer(() => red.position.y < SURFACE - 3);
    await logOut(red, blue);
    red = await server.arrive("red");
    await isBackWith(red, lives);
  }

  await red.run(SAFE, 0);
  await red.jumpTo(panel(1, WEAK));
  await isBackWith(red, "♥");
});

scenario("a late arrival watches unseen until the time is up, and then plays on a new bridge", async (server) => {
  const [red, blue] = await server.startRound();
  await red.run(WEAK, 0);
  await isBackWith(red, "♥♥♥");
  const late = await server.arrive("late");
  match(late.standing, /Watching/);
  equal(late.bot.game.gameMode, "spectator");
  await late.run(SAFE, 0);
  await late.jumpTo(panel(1, WEAK));
  await late.hop(14);
  deepEqual([red.everSeen.has("blue"), red.everSeen.has("late")], [true, false]);

  server.pass(179);
  await eventually(() => equal(late.secondsLeft, 1));
  server.pass(1);
  await eventually(() => deepEqual([/Nobody/.test(late.bar), late.everyone], [true, "red: LOST\nblue: LOST"]));
  equal(late.blockAt(panel(1, WEAK)).name, "glass");

  server.pass(10);
  await isBackWith(late, "♥♥♥♥");
  await eventually(() => deepEqual([red.standing, /Watching/.test(blue.standing)], ["♥♥♥♥", true]));
  await eventually(() => deepEqual([red.seen, late.seen], [["late"], ["red"]]));
  equal(late.blockAt(panel(0, WEAK)).name, "glass");
  await late.run(1, GOAL);
  await eventually(() => equal(late.standing, "WON"));
});

scenario("a name is one player, and a seat in the lobby is freed by a log-out", async (server) => {
  const red = await server.arrive("red");
  const [twin, painted] = [server.connect("red"), server.connect("§cred")];
  await Promise.all([twin.ended, painted.ended]);
  match(twin.kicked, /here already/);
  match(painted.kicked, /letters, digits or underscores/);

  await red.logOut();
  const blue = await server.arrive("blue");
  deepEqual([blue.everyone, blue.blockAt(GATE, SURFACE).name], ["blue: ♥♥♥♥", "red_stained_glass"]);
});

// A client spends most of its time waiting for the next tick, so several play side by side.
test("real clients", { concurrency: 4 }, async (all) => {
  const play = ({ name, body, prepare }) =>
    all.test(name, { timeout: 240_000 }, async (one) => {
      const folder = mkdtempSync(`${tmpdir()}/bridge-`);
      const server = new Server(`${folder}/save`);
      one.after(() => server.kill().finally(() => rmSync(folder, { recursive: true })));
      await server.start(prepare(server.saveFile));
      await body(server);
    });
  await Promise.all(scenarios.map(play));
});
