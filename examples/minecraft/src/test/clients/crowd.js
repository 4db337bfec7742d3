// Prints the share of a server tick that the library takes, while 20 clients jump to and fro on the bridge.
import { ok } from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { Client, SURFACE, eventually, panel } from "./client.js";
import { startServer } from "./server.js";

const folder = mkdtempSync(`${tmpdir()}/bridge-`);
const server = await startServer(20, `${folder}/save`);
const crowd = [];
for (let seat = 0; seat < 20; seat++) {
  const client = new Client(server.port, `player${seat}`);
  await eventually(() => ok(client.standing && client.position.y === SURFACE && client.seesTheBridge));
  crowd.push(client);
}
await eventually(() => ok(crowd.every((client) => client.blockAt({ x: 0, z: -1 }, SURFACE).name === "air")));
crowd.forEach(async (client) => {
  await client.run(0, 0);
  for (let step = 1; ; step++) await client.jumpTo(panel(7 - Math.abs(7 - (step % 14)), 0));
});

server.output.on("line", async (line) => {
  console.log(line);
  if (line.startsWith("measured")) {
    console.log(`${crowd.filter((client) => client.standing === "♥♥♥♥").length} of 20 never fell`);
    await server.kill();
    rmSync(folder, { recursive: true });
    process.exit();
  }
});
server.tell("measure");
