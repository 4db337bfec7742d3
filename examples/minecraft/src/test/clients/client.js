// A mineflayer player, which moves only by its keys and the game's physics, and remembers what it was shown.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import mineflayer from "mineflayer";

export const SURFACE = 65;
export const GATE = { x: 0, z: -1 };

/** The middle of a panel. Space 8 is the goal. */
export const panel = (space, lane) => ({ x: lane === 0 ? -1 : 2, z: 3 + 4 * space });

/** Waits until a check stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ; await sleep(20)) {
    try {
      return check();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
    }
  }
}

export class Client {
  news = [];
  sounds = [];
  teleports = [];
  chunks = new Set();
  everSeen = new Set();

  constructor(port, username) {
    this.bot = mineflayer.createBot({ host: "127.0.0.1", port, username, auth: "offline", version: "26.1", hideErrors: true });
    this.ended = once(this.bot, "end").catch(() => {}); // A server that is killed resets the connection.
    this.bot.on("error", () => {});
    this.bot.on("kicked", (reason) => (this.kicked = JSON.stringify(reason)));
    this.bot._client.on("map_chunk", ({ x, z }) => this.chunks.add(`${x},${z}`));
    this.bot._client.on("position", (place) => this.teleports.push(place));
    // The protocol counts sounds from 0, but mineflayer's table counts them from 1.
    this.bot._client.on("sound_effect", ({ sound }) => this.sounds.push(this.bot.registry.sounds[sound.soundId + 1].name));
    this.bot.on("entitySpawn", (entity) => this.everSeen.add(entity.username));
    this.bot.on("messagestr", (text) => this.news.push(text.match(/^\w+|fell|won|lost/g).join(" ")));
    const text = (component) => component.value.text?.value ?? component.value;
    this.bot._client.on("action_bar", (packet) => (this.standing = text(packet.text)));
    this.bot._client.on("boss_bar", (packet) => (this.bar = packet.title ? text(packet.title) : this.bar));
    this.bot._client.on("playerlist_header", (packet) => (this.everyone = text(packet.footer)));
  }

  get position() {
    return this.bot.entity.position;
  }

  /** It counts the packets, because mineflayer takes a chunk for air if its light comes before its blocks. */
  get seesTheBridge() {
    return [-1, 0].every((x) => [-1, 0, 1, 2].every((z) => this.chunks.has(`${x},${z}`)));
  }

  /**
   * The names of the others whose bodies it is shown now. A body's last move can arrive just after its removal, and
   * mineflayer then makes up an entity with no type.
   */
  get seen() {
    const others = Object.values(this.bot.entities).filter((entity) => entity.type === "player" && entity !== this.bot.entity);
    return others.map((entity) => entity.username);
  }

  get secondsLeft() {
    return Number(this.bar.match(/(\d+) s/)[1]);
  }

  get isOnPlatform() {
    return this.position.y === SURFACE && this.position.z < 0;
  }

  blockAt({ x, z }, y = SURFACE - 1) {
    return this.bot.blockAt(this.position.clone().set(x, y, z));
  }

  logOut() {
    if (!this.bot._client.ended) this.bot.end(); // A second end would start a timer that keeps Node.js alive for 30 seconds.
    return this.ended;
  }

  /** Calls the pilot after each tick of physics, until it returns true. */
  steer(pilot) {
    return new Promise((arrived) => {
      const onTick = () => {
        if (pilot()) {
          this.bot.clearControlStates();
          this.bot.off("physicsTick", onTick);
          arrived();
        }
      };
      this.bot.on("physicsTick", onTick);
    });
  }

  /** Presses forward, and returns the distance that is left. */
  headFor({ x, z }) {
    const [east, south] = [x - this.position.x, z - this.position.z];
    this.bot.look(Math.atan2(-east, -south), 0, true);
    this.bot.setControlState("forward", true);
    return Math.hypot(east, south);
  }

  /** Walks until it is there, or drops. */
  walkTo(target) {
    return this.steer(() => this.headFor(target) < 0.2 || this.position.y < SURFACE);
  }

  /** Sprints, jumps at the edge, and stops steering when it is down again. The watcher sees every position on the way. */
  jumpTo(target, watcher = () => {}) {
    let hasJumped = false;
    return this.steer(() => {
      watcher(this.position);
      if (hasJumped && this.position.y <= SURFACE) return true;
      const isAtEdge = !hasJumped && this.bot.entity.onGround && this.blockAt(this.position).name === "air";
      this.bot.setControlState("forward", this.headFor(target) > 1.3 || !hasJumped);
      this.bot.setControlState("sprint", true);
      this.bot.setControlState("jump", isAtEdge);
      hasJumped ||= isAtEdge;
      return false;
    });
  }

  /** From the platform, along one lane, up to and including a space. */
  async run(lane, lastSpace) {
    await this.walkTo({ x: panel(0, lane).x, z: -2.5 });
    for (let space = 0; space <= lastSpace; space++) await this.jumpTo(panel(space, lane));
  }

  /** Hops on the spot. Each tick of it is another report to the server. */
  hop(ticks) {
    return this.steer(() => (this.bot.setControlState("jump", ticks > 12), ticks-- === 0));
  }
}
