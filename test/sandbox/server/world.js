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

const LEVELS_OF_TEAHOUSE = [
  { _id: "groundFloor00000", name: "Ground floor", elevation: { bottom: null, top: 20 } },
  { _id: "upperFloor000000", name: "Upper floor", elevation: { bottom: 20, top: 40 } },
];

/** Everyone waits on the veranda, behind a wall. Only v14 has levels. */
function teahouse(tokens, generation) {
  return {
    name: "The teahouse",
    active: true,
    width: 1400,
    height: 900,
    ...(generation >= 14 && { levels: LEVELS_OF_TEAHOUSE }),
    walls: [{ c: [0, 200, 1200, 200] }],
    tokens: tokens.map((token, index) => ({
      ...token,
      x: 100 * index,
      ...(generation >= 14 && { level: "groundFloor00000" }),
    })),
  };
}

export const userId = (key) => key.padEnd(16, "0");

function deferred() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

/** One world: its documents, the tabs that are joined to it, and the troubles that a test can cause. */
export class World {
  database = new Database();
  /** Those that are connected. */
  tabs = new Set();
  /** Every tab that has ever joined, by the id that its page chose. */
  #known = new Map();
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

  unset(uuid, path) {
    this.#carryOut({ role: ROLES.GAMEMASTER }, { action: "update", uuid, data: {}, unset: [path] });
  }

  delete(uuid) {
    this.#carryOut({ role: ROLES.GAMEMASTER }, { action: "delete", uuid });
  }

  /** A tab that a test has cut off can't connect until the test lets it. */
  async whenReachable(id) {
    await this.#known.get(id)?.outage?.promise;
  }

  join(socket, key, id) {
    const isReturning = this.#known.has(id);
    const user = this.database.find("User", userId(key));
    const tab = this.#known.get(id) ?? { key, user };
    this.#known.set(
      id,
      Object.assign(tab, { socket, inward: Promise.resolve(), outward: Promise.resolve() }),
    );
    const wasActive = this.#isActive(user);
    this.tabs.add(tab);
    if (!isReturning) {
      const documents = Object.fromEntries(
        Object.keys(this.database.documents).map((type) => [type, this.database.all(type)]),
      );
      const active = [...this.tabs].map((each) => each.user._id);
      this.#emit(tab, "world", { options: this.options, userId: user._id, active, documents });
    }
    if (!wasActive) this.#broadcast(tab, "activity", { userId: user._id, active: true });
    const inOrder = (job) =>
      this.#late(tab, "inward", () => tab.socket === socket && this.tabs.has(tab) && job());
    socket.onAny((event, data, answer) => inOrder(() => this.#receive(tab, event, data, answer)));
    socket.on("disconnect", () => inOrder(() => this.#leave(tab)));
  }

  /** Holds what a tab sends from now on. Gives the way to let it through. */
  stall(tab) {
    const { promise, resolve } = deferred();
    tab.inward = tab.inward.then(() => promise);
    return resolve;
  }

  /** The page stays open, and keeps trying to connect. What it had sent and has yet to arrive is lost. */
  disconnect(tab) {
    tab.outage ??= deferred();
    this.#leave(tab);
    tab.socket.conn.close();
  }

  /** Resolves once the tab is back. */
  async reconnect(tab) {
    tab.outage.resolve();
    tab.outage = null;
    while (!this.tabs.has(tab)) await new Promise((resolve) => setTimeout(resolve, 10));
  }

  #leave(tab) {
    if (this.tabs.delete(tab) && !this.#isActive(tab.user))
      this.#broadcast(null, "activity", { userId: tab.user._id, active: false });
  }

  #isActive(user) {
    return [...this.tabs].some((tab) => tab.user === user);
  }

  #receive(tab, event, data, answer) {
    if (event === "catchUp") this.#send(tab, answer, []);
    else if (event === "write") this.#write(tab, data, answer);
    // The server names the sender, and the sender hears nothing.
    else if (this.options.sockets.includes(event) && !this.dropsSignal(data, tab.key))
      this.#broadcast(tab, event, data, tab.user._id);
  }

  #write(tab, write, answer) {
    const trouble = this.onWrite(write, tab.key);
    if (trouble === "cut") return this.disconnect(tab);
    try {
      if (trouble === "fail") throw new Error("the disk is full");
      const written = this.#carryOut(tab.user, write, tab);
      const bytes = JSON.stringify(write).length;
      this.writes.push({ user: tab.key, action: write.action, uuid: write.uuid ?? write.type, bytes });
      if (trouble === "cut-after") this.disconnect(tab);
      else this.#send(tab, answer, [{ written }]);
    } catch (error) {
      this.#send(tab, answer, [{ error: error.message }]);
    }
  }

  #carryOut(user, write, sender) {
    const written = { ...this.database.write(user, write), userId: user._id };
    this.#broadcast(sender, "written", written);
    return written;
  }

  #broadcast(except, ...args) {
    for (const tab of this.tabs) if (tab !== except) this.#emit(tab, ...args);
  }

  #emit(tab, ...args) {
    this.#send(tab, tab.socket.emit.bind(tab.socket), args);
  }

  /** The documents may change before a late message goes, so it is copied now. */
  #send(tab, send, args) {
    const text = JSON.stringify(args);
    this.#late(tab, "outward", () => send(...JSON.parse(text)));
  }

  #late(tab, way, job) {
    const ms = this.delay(tab.key);
    const due = ms > 0 ? new Promise((resolve) => setTimeout(resolve, ms)) : undefined;
    tab[way] = tab[way].then(() => due).then(job);
  }
}
