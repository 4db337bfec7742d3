// TestServer and the clients on it. JAVA_HOME and CLASSPATH say where it is.
import { equal, ok } from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client, GATE, SURFACE, eventually } from "./client.js";

/** The second at which a server's clock starts, unless it is given another. */
export const START = 1_800_000_000;

// A short run spends more on the optimizing compiler than it gains from it.
const OPTIONS = ["--sun-misc-unsafe-memory-access=allow", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

export class Server {
  clients = [];
  errors = "";

  constructor(saveFile) {
    this.saveFile = saveFile;
  }

  async start(second = START) {
    const program = "dev.bridgegame.examples.minecraft.TestServer";
    this.java = spawn(`${process.env.JAVA_HOME}/bin/java`, [...OPTIONS, program, this.saveFile, second]);
    this.exited = once(this.java, "exit");
    this.java.stderr.on("data", (text) => (this.errors += text));
    const failure = this.exited.then(() => Promise.reject(new Error(this.errors)));
    const [line] = await Promise.race([once(createInterface({ input: this.java.stdout }), "line"), failure]);
    this.port = Number(line.replace("port ", ""));
  }

  async kill() {
    this.java.kill("SIGKILL");
    await Promise.all([this.exited, ...this.clients.map((client) => client.logOut())]);
    equal(this.errors, "");
  }

  pass(seconds) {
    this.java.stdin.write(`${seconds}\n`);
  }

  connect(name) {
    this.clients.push(new Client(this.port, name));
    return this.clients.at(-1);
  }

  async arrive(name) {
    const client = this.connect(name);
    await eventually(() => ok(client.standing && client.everyone && client.position.y === SURFACE && client.seesTheBridge));
    return client;
  }

  async startRound() {
    const players = [await this.arrive("red"), await this.arrive("blue")];
    await eventually(() => players.forEach((player) => equal(player.blockAt(GATE, SURFACE).name, "air")));
    return players;
  }
}
