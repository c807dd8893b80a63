// A world in memory: its users, documents and settings, and the tabs that are joined to it. Each tab's
// referee is told of changes as Foundry's hooks would tell it.

import { isReferee } from "../../../src/referee/runtime/election.ts";
import { readLog, requireCard } from "../../../src/referee/store/cards.ts";
import { allCards, readCard } from "../../../src/referee/store/games.ts";
import { proposedTables } from "../../../src/referee/store/pairings.ts";
import { allSettings } from "../../../src/referee/store/settings.ts";
import { allTournaments, requireTournament } from "../../../src/referee/store/tournaments.ts";
import { MODULE_ID, readFlag } from "../../../src/storage/flags.ts";
import { castOf } from "../../sandbox/server/casts.js";
import { expand, LEVELS } from "../../sandbox/shared/objects.js";
import { CLASSES, Doc } from "./documents.ts";
import { Network } from "./network.ts";
import { Random } from "./random.ts";
import { createTabletop } from "./tabletop.ts";
import { Tab } from "./tab.ts";

export const userId = (key) => key.padEnd(16, "0");

class User extends Doc {
  constructor(world, key) {
    super(world, "User", { _id: userId(key), name: key });
    Object.assign(this, { key, isGM: key.startsWith("gm") });
  }

  get active() {
    return [...this.world.connections].some(({ user }) => user === this);
  }

  get role() {
    return this.isGM ? 4 : 1;
  }

  mayEnterDice = true;

  can() {
    return this.mayEnterDice;
  }

  testUserPermission(user) {
    return user.isGM || user === this;
  }
}

export class World {
  documents = new Map();
  users = [];
  tabs = [];
  /** The tabs that the server counts as connected. */
  connections = new Set();
  /** The names of the tabs that their browser saw close. */
  closedTabs = new Set();
  hasDiceDevices = false;
  network = new Network(this);
  settings = Object.fromEntries(allSettings().map(({ key, fallback }) => [key, fallback]));
  now = Date.UTC(2027, 0, 1);
  storySeconds = 0;
  scriptedFaces = [];
  changeCount = 0;
  /** The failures that referees have told their users of, and any error that was no refusal. */
  reported = [];
  /** Is told of each change before any tab is. */
  onChange = () => {};
  /** Is told of each update as a tab sends it, and gives a function that carries it out when it arrives. */
  onSend = () => (carryOut) => carryOut();
  /** Is told of each request that has succeeded. */
  onAnswer = () => {};
  actorHooks = new Set();

  constructor({ system = "exalted2e", seed = 1, powers, cast = castOf(system, { powers }) } = {}) {
    this.system = system;
    this.random = new Random(seed);
    for (const key of ["gm", "gm2", "player1", "player2"]) this.createUser(key);
    /** For reading what is stored, as a GM who is at no tab. */
    this.tabletop = createTabletop({ world: this, user: { id: userId("reader"), isGM: true } });
    for (const { actor, owner, copies } of cast) {
      const ownership = owner ? { default: LEVELS.LIMITED, [userId(owner)]: LEVELS.OWNER } : { default: 0 };
      const { id: actorId } = this.create("Actor", { ...actor, ownership });
      for (let copy = 0; copy < (copies ?? 1); copy++)
        this.create("Token", { name: actor.name, texture: { src: actor.img }, actorId, actorLink: !copies });
    }
  }

  idle() {
    return this.network.idle();
  }

  /** Scripts the next faces, as a string such as "10 7 1". Other characters are for the reader. */
  dice(faces) {
    this.scriptedFaces.push(...faces.match(/\d+/g).map(Number));
  }

  // Who is there.

  user(key) {
    return this.users.find((user) => user.key === key);
  }

  /** The tab that referees, if any does. */
  get refereeTab() {
    return this.tabs.find(({ tabletop }) => isReferee(tabletop));
  }

  open(key, version) {
    const tab = new Tab(this, this.user(key), version);
    this.tabs.push(tab);
    this.connections.add(tab);
    void tab.relay.stand();
    this.tellOfUsers();
    return tab;
  }

  async join(key) {
    const tab = this.open(key);
    await this.idle();
    return tab;
  }

  async joinAll(...keys) {
    const tabs = [];
    for (const key of keys) tabs.push(await this.join(key));
    return tabs;
  }

  tellOfUsers() {
    this.tell(({ relay }) => relay.onUserChange());
  }

  setRole(key, isGM) {
    this.user(key).isGM = isGM;
    this.tellOfUsers();
    this.tell(({ relay }) => relay.referee.resume());
  }

  createUser(key) {
    const user = new User(this, key);
    this.users.push(user);
    this.documents.set(user.uuid, user);
  }

  deleteUser(key) {
    for (const tab of new Set([...this.tabs, ...this.connections]))
      if (tab.user.key === key) {
        tab.resume();
        tab.close();
      }
    this.documents.delete(this.user(key).uuid);
    this.users = this.users.filter((user) => user.key !== key);
    this.tell(({ relay }) => relay.referee.resume());
  }

  // Changes, which a test makes as a person would, and the network makes for a tab.

  create(type, data) {
    const document = new CLASSES[type](this, type, { _id: this.random.id(), ...data });
    this.documents.set(document.uuid, document);
    this.noteChange(document, "create");
    if (type === "ChatMessage") this.tell(({ relay }) => relay.referee.onMessageCreated(document.id));
    if (type === "Actor") this.tell(({ relay }) => relay.referee.onActorChange(document));
    if (type === "Token" && document.actor?.isToken)
      this.tell(({ relay }) => relay.referee.onActorChange(document.actor));

    return document;
  }

  update(uuid, changes) {
    const document = this.find(uuid);
    const expanded = expand(changes);
    document.apply(expanded);
    this.noteChange(document, "update");
    const actor = document.documentName === "Actor" ? document : document.actor;
    if (actor) for (const hook of this.actorHooks) hook(expanded);
    if (actor) this.tell(({ relay }) => relay.referee.onActorChange(actor));
    if (document.documentName === "User") this.tellOfUsers();
    if (document.documentName !== "JournalEntry") return;
    if (expanded.ownership) this.tell(({ relay }) => relay.referee.resume());
    else if (expanded.name) this.tell(({ relay }) => relay.referee.onTournamentRenamed(document.id));
  }

  removeFlag(uuid, key) {
    const document = this.find(uuid);
    delete document.flags[MODULE_ID]?.[key];
    this.noteChange(document, "update");
    this.tellOfUsers();
  }

  delete(uuid) {
    const document = this.find(uuid);
    this.documents.delete(uuid);
    this.noteChange(document, "delete");
    if (isOurMessage(document)) this.tell(({ relay }) => relay.referee.onCardDeleted(document));
    if (document.documentName === "JournalEntry") this.tell(({ relay }) => relay.referee.resume());
  }

  clearLog() {
    for (const { uuid } of this.all("ChatMessage")) this.delete(uuid);
  }

  noteChange(document, change) {
    this.changeCount++;
    this.onChange(document, change);
  }

  tell(notify) {
    for (const tab of this.tabs) if (this.connections.has(tab)) notify(tab);
  }

  // What is stored.

  /** As in Foundry, the UUID of a token's actor leads to the base actor once the token is linked. */
  find(uuid) {
    const [holder, tokenActor] = uuid.split(/\.Actor\./);
    const document = this.documents.get(holder) ?? null;
    return tokenActor ? (document?.actor ?? null) : document;
  }

  all(type) {
    return [...this.documents.values()].filter(({ documentName }) => documentName === type);
  }

  /** Those of unlinked tokens too. */
  get actors() {
    return [...this.all("Actor"), ...this.all("Token").flatMap(({ actor }) => (actor?.isToken ? actor : []))];
  }

  /** By its UUID, or by part of its name. */
  actor(name) {
    return this.find(name) ?? this.all("Actor").find((actor) => actor.name.includes(name));
  }

  uuid(name) {
    return this.actor(name).uuid;
  }

  tokens(name) {
    return this.all("Token").filter((token) => token.name.includes(name));
  }

  record(name) {
    return structuredClone(readFlag(this.actor(name), "record"));
  }

  voidPoints(name) {
    return this.actor(name).system.rings.void.value;
  }

  setVoidPoints(name, value) {
    this.update(this.uuid(name), { "system.rings.void.value": value });
  }

  /** The latest, without an id. */
  match(id) {
    const { tabletop } = this;
    return (id ? readCard(tabletop, requireCard(tabletop, id)) : allCards(tabletop).at(-1)).match;
  }

  /** Every event of a game, those taken back included. */
  events(id) {
    return readLog(requireCard(this.tabletop, id), this.match(id)).flatMap(({ events }) => events);
  }

  notices(kind) {
    const all = this.all("ChatMessage").map((message) => JSON.parse(readFlag(message, "notice") ?? "{}"));
    return all.filter((notice) => notice.kind === kind);
  }

  tournament(id) {
    return id ? requireTournament(this.tabletop, id) : allTournaments(this.tabletop).at(-1);
  }

  /** The fields by which a request names a table. */
  table(tournament, round = 0, table = 0) {
    return { tournament, round, table, game: this.tournament(tournament).rounds[round][table].game };
  }

  nextRoundRequest(id) {
    const tournament = this.tournament(id);
    const round = tournament.rounds.length;
    return { type: "start-round", tournament: id, round, tables: proposedTables(tournament) };
  }

  /** For telling whether any of these documents has changed. */
  snapshot(documents = this.actors) {
    return JSON.stringify(documents.map(({ _source }) => _source));
  }
}

function isOurMessage({ documentName, flags }) {
  return documentName === "ChatMessage" && MODULE_ID in flags;
}
