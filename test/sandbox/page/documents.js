import { clone, diff, EMBEDDED, expand, levelOf, LEVELS, merge, randomID, ROLES } from "../shared/objects.js";
import { Collection } from "./collection.js";
import { isBlocked, sizeOf, snap } from "../shared/grid.js";
import { write } from "./connection.js";
import { Hooks } from "./hooks.js";
import { onlyOptions, strict } from "./strict.js";

export class ForcedDeletion {}

/** Each version has its own way to delete a key, and the sandbox knows only that of the one that it runs as. */
function deletedPath(path, value) {
  if (game.release.generation >= 14) return value instanceof ForcedDeletion ? path : null;
  return value === null && /\.-=[^.]+$/.test(path) ? path.replace(".-=", ".") : null;
}

function withoutDeletions(data) {
  return Object.fromEntries(Object.entries(data).filter(([path, value]) => !deletedPath(path, value)));
}

/** The UUID of each document whose update had Foundry draw its applications again, for tests. */
export const redrawn = [];

class Document {
  /** Keys of the source that the class gives in another form. */
  static derived = [];
  pack = null;

  constructor(source, parent = null) {
    Object.assign(this, { _source: source, parent });
    this.prepare();
  }

  /** Foundry copies a document's data from its source after every change. */
  prepare() {
    for (const [key, value] of Object.entries(this._source))
      if (!this.constructor.derived.includes(key)) this[key] = clone(value);
  }

  get id() {
    return this._source._id;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get uuid() {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  testUserPermission(user, level) {
    return user.isGM || levelOf(user.id, this._source) >= LEVELS[level];
  }

  /** The class that the game system has put in its place. */
  static get implementation() {
    return this.documentName in CONFIG ? CONFIG[this.documentName].documentClass : this;
  }

  static async create(data, options = {}) {
    onlyOptions("create", options, ["keepId"]);
    const draft = new this({ flags: {}, ...data });
    if (!Hooks.call(`preCreate${this.documentName}`, draft, data, options, game.user.id)) return undefined;
    return write({ action: "create", type: this.documentName, data, keepId: options.keepId });
  }

  /**
   * Resolves to nothing when a hook cancels it, and when it would change nothing. A package's own options,
   * under its id, reach every client's update hook, as dnd5e's do (module/data/actor/templates/attributes.mjs).
   */
  async update(data, options = {}) {
    onlyOptions("update", options, ["diff", "render", ...game.modules.keys()]);
    const expanded = expand(withoutDeletions(data));
    const changes = options.diff === false ? expanded : diff(this._source, expanded);
    const unset = Object.entries(data).flatMap(([path, value]) => deletedPath(path, value) ?? []);
    if (!Hooks.call(`preUpdate${this.documentName}`, this, changes, options, game.user.id)) return undefined;
    return Object.keys(changes).length + unset.length > 0
      ? write({ action: "update", uuid: this.uuid, data: changes, options, unset })
      : undefined;
  }

  delete() {
    return write({ action: "delete", uuid: this.uuid });
  }

  /** The embedded documents of these sources. Those that were there keep their identity. */
  embed(key, Class) {
    const old = this[key];
    const entries = (this._source[key] ?? []).map((source) => [
      source._id,
      old?.get(source._id) ?? new Class(source, this),
    ]);
    this[key] = new Collection(entries);
  }
}

export class User extends Document {
  static documentName = "User";
  static derived = ["character"];
  active = false;
  targets = new Set();

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }
  get character() {
    return game.actors.get(this._source.character) ?? null;
  }
  can(permission) {
    if (permission === "TOKEN_CREATE") return this.isGM;
    if (permission === "MANUAL_ROLLS") return this.role >= ROLES.TRUSTED;
    if (permission !== "MACRO_SCRIPT") throw new Error(`The sandbox has no permission ${permission}`);
    return true;
  }
  assignHotbarMacro(macro, slot) {
    if (!(slot >= 1 && slot <= 50)) throw new Error("Invalid hotbar slot");
    return this.update({ hotbar: { [slot]: macro.id } });
  }
}

export class Folder extends Document {
  static documentName = "Folder";
  static derived = ["folder"];

  get folder() {
    return game.folders.get(this._source.folder) ?? null;
  }
  /** The nearest first. */
  get ancestors() {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }
}

/** Changing or deleting one calls its own hooks, and none of its actor's. */
class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  prepare() {
    super.prepare();
    if (this.parent.effects?.get(this.id) === this) this.parent.prepare();
  }
}

export class Actor extends Document {
  static documentName = "Actor";
  static derived = ["items", "effects", "token", "folder"];

  /** Effects change the prepared data, and never the source. */
  prepare() {
    super.prepare();
    this.items = new Collection(
      (this._source.items ?? []).map((item) => [item._id ?? randomID(), clone(item)]),
    );
    this.embed("effects", ActiveEffect);
    const enabled = (this._source.effects ?? []).filter(({ disabled }) => !disabled);
    for (const { key, value } of enabled.flatMap((effect) => effect.changes ?? [])) {
      const path = key.split(".");
      const holder = path.slice(0, -1).reduce((object, step) => object?.[step], this);
      if (typeof holder?.[path.at(-1)] === "number") holder[path.at(-1)] += Number(value);
    }
  }

  get folder() {
    return game.folders.get(this._source.folder) ?? null;
  }
  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";
  #synthetic;

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  /** An unlinked token's actor is its base actor with the token's differences over it. */
  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    return (this.#synthetic ??= new Actor.implementation(this.#merged(), this));
  }

  /** A token of the Secret disposition shows nothing of itself to those who can't observe its actor. */
  get isSecret() {
    return this.disposition === -2 && !this.actor?.testUserPermission(game.user, "OBSERVER");
  }

  getSize() {
    return sizeOf(this.parent.grid, this);
  }

  getSnappedPosition({ x = this.x, y = this.y, elevation = this.elevation }) {
    return { ...snap(this.parent.grid, { x, y }), elevation };
  }

  /** A wall stops any movement but `displace`. */
  async move({ action = "walk", ...place }, options = {}) {
    onlyOptions("a waypoint", place, [
      "x",
      "y",
      "elevation",
      ...(game.release.generation >= 14 ? ["level"] : []),
    ]);
    onlyOptions("move", options, ["autoRotate", "showRuler"]);
    if (![place.x, place.y].every(Number.isInteger)) throw new Error("A token's x and y must be integers");
    if (action !== "displace" && isBlocked(this.parent.walls, this, place)) return false;
    return Hooks.call("preMoveToken", this) && Boolean(await this.update(place));
  }

  #merged() {
    return merge(clone(this.baseActor._source), this._source.delta);
  }

  refreshActor() {
    if (!this.#synthetic || !this.baseActor) return;
    this.#synthetic._source = this.#merged();
    this.#synthetic.prepare();
  }
}

class DrawingDocument extends Document {
  static documentName = "Drawing";
}

export class Scene extends Document {
  static documentName = "Scene";
  static derived = ["tokens", "drawings"];
  /** Of the scene that this user has chosen to view, if any. */
  static viewedId = null;
  static viewedLevelId = null;

  prepare() {
    super.prepare();
    this.embed("tokens", TokenDocument);
    this.embed("drawings", DrawingDocument);
  }

  /** The padding is a share of each side, rounded up to whole squares. */
  get dimensions() {
    const { grid, width, height, padding } = this;
    const padded = (side) => Math.ceil((padding * side) / grid.size) * grid.size;
    return strict("dimensions", {
      size: grid.size,
      sceneX: padded(width),
      sceneY: padded(height),
      sceneWidth: width,
      sceneHeight: height,
    });
  }

  async view({ level = null } = {}) {
    Object.assign(Scene, { viewedId: this.id, viewedLevelId: level });
    Hooks.callAll("canvasReady", canvas);
  }

  createEmbeddedDocuments(type, list, options = {}) {
    onlyOptions("create", options, ["keepId"]);
    if (type !== "Drawing") throw new Error(`The sandbox can't add a ${type} to a scene`);
    return Promise.all(
      list.map((data) => write({ action: "create", type, parent: this.uuid, data, ...options })),
    );
  }

  /** An id that isn't there throws, as in Foundry. */
  async updateEmbeddedDocuments(type, list) {
    return Promise.all(list.map(({ _id, ...data }) => this[EMBEDDED[type]].get(_id).update(data)));
  }

  async deleteEmbeddedDocuments(type, ids) {
    return Promise.all(ids.map((id) => this[EMBEDDED[type]].get(id).delete()));
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static derived = ["author"];

  get author() {
    return game.users.get(this._source.author) ?? null;
  }
  /** A whisper reaches every client, and is only hidden there. */
  get visible() {
    return (
      this.whisper.length === 0 || this.whisper.includes(game.user.id) || this._source.author === game.user.id
    );
  }
  get isContentVisible() {
    return this.visible;
  }
}

class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static derived = ["pages"];
  prepare() {
    super.prepare();
    this.embed("pages", JournalEntryPage);
  }
}

export class Macro extends Document {
  static documentName = "Macro";
  static derived = ["author"];

  get isAuthor() {
    return this.author === game.user;
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  execute() {
    if (this.type !== "script") throw new Error("The sandbox runs script macros only");
    return new (async () => {}).constructor(this.command)();
  }
}

export class Setting extends Document {
  static documentName = "Setting";
}
