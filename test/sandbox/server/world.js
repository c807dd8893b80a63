import { LEVELS, ROLES } from "../shared/objects.js";
import { castOf } from "./casts.js";
import { Database } from "./database.js";

const USERS = {
  gm: { name: "Gamemaster", role: ROLES.GAMEMASTER },
  gm2: { name: "Second GM", role: ROLES.GAMEMASTER },
  player1: { name: "Player One", role: ROLES.TRUSTED },
  player2: { name: "Player Two", role: ROLES.PLAYER },
};

/** These leave a character's token unlinked (Aliharu/Foundry-Ex3@d59136e, and its fork). */
const UNLINKED = ["exaltedthird", "exaltedsecond"];

/** Everyone waits on the veranda, behind a wall. Only v14 has levels. */
function teahouse(tokens, generation) {
  return {
    name: "The teahouse",
    active: true,
    width: 1400,
    height: 900,
    walls: [{ c: [0, 200, 1200, 200] }],
    tokens: tokens.map((token, index) => ({
      ...token,
      x: 100 * index,
      ...(generation >= 14 && { level: "groundFloor00000" }),
    })),
  };
}

export const userId = (key) => key.padEnd(16, "0");

/** One world: its documents, the tabs that are joined to it, and the troubles that a test can cause. */
export class World {
  database = new Database();
  tabs = new Set();
  /** Every write that was carried out, with its user and its size. */
  writes = [];
  /** Milliseconds by which each message to or from a user is late. Order is kept, as on a real socket. */
  delay = () => 0;
  /** May answer "fail" to refuse a write, "cut" to drop its tab before it, or "cut-after" to do so after it. */
  onWrite = () => undefined;
  /** May answer true to lose a message on a module's socket. */
  dropsSignal = () => false;

  constructor(options, origin) {
    this.options = {
      system: "exalted2e",
      generation: 14,
      moduleActive: true,
      scene: true,
      canvas: true,
      ...options,
    };
    this.urlFor = (user) => `${origin}/?world=${options.id}&user=${user}`;
    for (const [key, user] of Object.entries(USERS)) this.create("User", { _id: userId(key), ...user });
    const tokens = castOf(this.options.system, this.options).flatMap(({ actor, owner, copies }) => {
      const ownership = {
        default: owner ? LEVELS.LIMITED : LEVELS.NONE,
        ...(owner && { [userId(owner)]: LEVELS.OWNER }),
      };
      const { _id: actorId } = this.create("Actor", { ...actor, ownership });
      if (owner && !this.database.find("User", userId(owner)).character)
        this.update(`User.${userId(owner)}`, { character: actorId });
      return Array.from({ length: copies ?? 1 }, () => ({
        name: actor.name,
        texture: { src: actor.img },
        actorId,
        actorLink: !copies && !(owner && UNLINKED.includes(this.options.system)),
      }));
    });
    if (this.options.scene) this.create("Scene", teahouse(tokens, this.options.generation));
  }

  // What a test does to the world directly, as a GM who is at no tab.

  create(type, data) {
    return this.#carryOut(
      { role: ROLES.GAMEMASTER, _id: userId("gm") },
      { action: "create", type, data, keepId: true },
    ).data;
  }

  update(uuid, data) {
    this.#carryOut({ role: ROLES.GAMEMASTER }, { action: "update", uuid, data });
  }

  delete(uuid) {
    this.#carryOut({ role: ROLES.GAMEMASTER }, { action: "delete", uuid });
  }

  join(socket, key) {
    const user = this.database.find("User", userId(key));
    const tab = { socket, key, user, inward: Promise.resolve(), outward: Promise.resolve() };
    const wasActive = this.#isActive(user);
    this.tabs.add(tab);
    const documents = Object.fromEntries(
      Object.keys(this.database.documents).map((type) => [type, this.database.all(type)]),
    );
    const active = [...this.tabs].map((each) => each.user._id);
    this.#send(tab, { kind: "world", options: this.options, userId: user._id, active, documents });
    if (!wasActive) this.#broadcast({ kind: "activity", userId: user._id, active: true }, tab);
    socket.on("message", (text) =>
      this.#late(tab, "inward", () => this.#receive(tab, JSON.parse(text), text.length)),
    );
    socket.on("close", () => this.#late(tab, "inward", () => this.drop(tab)));
  }

  drop(tab) {
    this.disconnect(tab);
    tab.socket.close();
  }

  /** Holds what a tab sends from now on. Gives the way to let it through. */
  stall(tab) {
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    tab.inward = tab.inward.then(() => held);
    return letThrough;
  }

  reconnect(tab) {
    const wasActive = this.#isActive(tab.user);
    this.tabs.add(tab);
    this.#send(tab, { kind: "connection", isConnected: true });
    if (!wasActive) this.#broadcast({ kind: "activity", userId: tab.user._id, active: true }, tab);
  }

  /** The page stays open, and hears nothing until `reconnect`. What it had sent and has yet to arrive is lost. */
  disconnect(tab) {
    if (!this.tabs.delete(tab)) return;
    this.#send(tab, { kind: "connection", isConnected: false });
    if (!this.#isActive(tab.user)) this.#broadcast({ kind: "activity", userId: tab.user._id, active: false });
  }

  #isActive(user) {
    return [...this.tabs].some((tab) => tab.user === user);
  }

  #receive(tab, message, bytes) {
    if (!this.tabs.has(tab)) return;
    if (message.kind === "ping") return this.#send(tab, message);
    if (message.kind === "signal") {
      // The server names the sender, and the sender hears nothing.
      if (this.options.sockets.includes(message.channel) && !this.dropsSignal(message.payload, tab.key))
        this.#broadcast({ ...message, userId: tab.user._id }, tab);
      return;
    }
    const trouble = this.onWrite(message, tab.key);
    if (trouble === "cut") return this.drop(tab);
    try {
      if (trouble === "fail") throw new Error("the disk is full");
      this.#carryOut(tab.user, message, trouble === "cut-after" ? tab : null);
      this.writes.push({ user: tab.key, action: message.action, uuid: message.uuid ?? message.type, bytes });
    } catch (error) {
      this.#send(tab, { kind: "refused", request: message.request, error: error.message });
    }
    if (trouble === "cut-after") this.drop(tab);
  }

  #carryOut(user, write, except) {
    const done = this.database.write(user, write);
    this.#broadcast({ kind: "written", ...done, request: write.request, userId: user._id }, except);
    return done;
  }

  #broadcast(message, except) {
    for (const tab of this.tabs) if (tab !== except) this.#send(tab, message);
  }

  #send(tab, message) {
    const text = JSON.stringify(message);
    this.#late(tab, "outward", () => tab.socket.send(text));
  }

  #late(tab, way, job) {
    const ms = this.delay(tab.key);
    const due = ms > 0 ? new Promise((resolve) => setTimeout(resolve, ms)) : undefined;
    tab[way] = tab[way].then(() => due).then(job);
  }
}
