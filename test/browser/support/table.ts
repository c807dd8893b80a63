import { expect } from "@playwright/test";
import { readLog } from "../../../src/referee/store/cards.ts";
import { Tab } from "./tab.ts";

export const ID = "gateway-and-go";

/** A world as a test sees it: users can join, and what is stored can be read from the server. */
export class Table {
  /** Of the screens of those who join. */
  height = 960;

  constructor(world, pages, errors) {
    Object.assign(this, { world, pages, errors });
  }

  async join(user, lang) {
    const page = await this.pages.lend({ width: 1366, height: this.height });
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack}`));
    page.on("console", (message) => {
      const isMissingPortrait = message.location().url.endsWith("missing.png");
      // The browser says this when Socket.IO writes to a connection that a test has just cut.
      const isCutSocket = message.text() === "WebSocket is already in CLOSING or CLOSED state.";
      if (message.type() === "error" && !isMissingPortrait && !isCutSocket)
        this.errors.push(`${user}: ${message.text()}`);
    });
    const tab = new Tab(page, this, user);
    await page.goto(this.world.urlFor(user) + (lang ? `&lang=${lang}` : ""));
    await tab.ready();
    return tab;
  }

  async joinAll(...users) {
    const tabs = [];
    for (const user of users) tabs.push(await this.join(user));
    return tabs;
  }

  actor(name) {
    return this.world.database.all("Actor").find((actor) => actor.name.includes(name));
  }

  uuid(name) {
    return `Actor.${this.actor(name)._id}`;
  }

  get scene() {
    return this.world.database.all("Scene")[0];
  }

  tokens(name) {
    const { _id, tokens } = this.scene;
    return tokens
      .filter((token) => token.name.includes(name))
      .map((token) => ({ ...token, uuid: `Scene.${_id}.Token.${token._id}` }));
  }

  record(name) {
    return this.actor(name).flags[ID]?.record;
  }

  voidPoints(name) {
    return this.actor(name).system.rings.void.value;
  }

  get messages() {
    return this.world.database.all("ChatMessage");
  }

  get matches() {
    return this.messages.flatMap(({ flags }) => (flags[ID]?.match ? JSON.parse(flags[ID].match) : []));
  }

  match(id) {
    return id ? this.matches.find((match) => match.id === id) : this.matches.at(-1);
  }

  /** Every event of a game, those taken back included. */
  events(id) {
    const card = this.world.database.find("ChatMessage", id);
    return readLog(card, this.match(id)).flatMap(({ events }) => events);
  }

  tournament(id) {
    const { flags } = id
      ? this.world.database.find("JournalEntry", id)
      : this.world.database.all("JournalEntry").at(-1);
    const { tournament, rounds = {} } = flags[ID];
    return {
      ...JSON.parse(tournament),
      rounds: Object.values(rounds).map((round) => JSON.parse(round).tables),
    };
  }

  set(name, value) {
    const [key, text] = [`${ID}.${name}`, JSON.stringify(value)];
    const stored = this.world.database.all("Setting").find((setting) => setting.key === key);
    if (stored) this.world.update(`Setting.${stored._id}`, { value: text });
    else this.world.create("Setting", { key, value: text });
  }

  async settled(id) {
    await expect.poll(() => this.match(id)?.settled, { intervals: [20] }).toBe(true);
    return this.match(id);
  }
}
