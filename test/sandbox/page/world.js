import { clone, EMBEDDED, merge, removeKeys, ROLES, sourceAt } from "../shared/objects.js";
import { Collection } from "./collection.js";
import {
  Actor,
  ChatMessage,
  Folder,
  JournalEntry,
  Macro,
  redrawn,
  Scene,
  Setting,
  User,
} from "./documents.js";
import { Hooks } from "./hooks.js";
import { onlyOptions } from "./strict.js";

const CLASSES = { User, Actor, Scene, ChatMessage, Folder, JournalEntry, Macro, Setting };

class Users extends Collection {
  /** One connected GM: the highest role, and then the first id. */
  get activeGM() {
    const gms = this.filter(({ active, role }) => active && role >= ROLES.ASSISTANT);
    return gms.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

class Scenes extends Collection {
  get active() {
    return this.find(({ active }) => active);
  }
  get current() {
    return (canvas.ready && this.viewed) || this.active;
  }

  get viewed() {
    return this.get(Scene.viewedId) ?? this.active;
  }
}

class Macros extends Collection {
  /** v14 keeps the pack's id, and replaces the world's document that has it (foundryvtt#13098). */
  async importFromCompendium(pack, id, changes = {}, options = {}) {
    onlyOptions("an import", options, ["keepId"]);
    const { keepId = game.release.generation >= 14 } = options;
    const { name, type, command, img, flags } = await pack.getDocument(id);
    const data = merge(clone({ name, type, command, img, flags }), changes);
    if (keepId && this.has(id)) return this.get(id).update(data, { diff: false });
    return Macro.create({ ...data, _id: id }, { keepId });
  }
}

export const collections = {
  ...Object.fromEntries(Object.keys(CLASSES).map((type) => [type, new Collection()])),
  User: new Users(),
  Scene: new Scenes(),
  Macro: new Macros(),
};

export function load({ documents, active }) {
  for (const [type, sources] of Object.entries(documents))
    for (const source of sources) collections[type].set(source._id, new CLASSES[type].implementation(source));
  for (const id of active) collections.User.get(id).active = true;
}

export function fromUuidSync(uuid) {
  const [type, id, innerType, innerId, actor] = uuid.split(".");
  if (type === "Compendium") return { uuid };
  const outer = collections[type]?.get(id);
  const inner = innerType ? outer?.[EMBEDDED[innerType]]?.get(innerId) : outer;
  return (actor ? inner?.actor : inner) ?? null;
}

/** What the server tells every client. */
export const handlers = {
  activity({ userId, active }) {
    const user = collections.User.get(userId);
    user.active = active;
    Hooks.callAll("userConnected", user, active);
  },

  written({ action, type, uuid, parent: holder, data, options = {}, unset, userId }) {
    if (holder) return addDrawing(fromUuidSync(holder), data, userId);
    const document = action === "create" ? new CLASSES[type].implementation(data) : fromUuidSync(uuid);
    if (!document) return undefined;
    const { documentName, id, parent } = document;
    if (action === "create") collections[type].set(id, document);
    else if (action === "update") change(document, data, unset);
    else if (!parent) collections[documentName].delete(id);
    else {
      const list = parent._source[EMBEDDED[documentName]];
      list.splice(list.indexOf(document._source), 1);
      parent.prepare();
    }
    if (action === "update" && options.render !== false) redrawn.push(uuid);
    Hooks.callAll(
      `${action}${documentName}`,
      document,
      ...(action === "update" ? [data] : []),
      options,
      userId,
    );
    return document;
  },
};

function addDrawing(scene, data, userId) {
  scene._source.drawings.push(data);
  scene.prepare();
  Hooks.callAll("createDrawing", scene.drawings.get(data._id), {}, userId);
  return scene.drawings.get(data._id);
}

function change(document, data, unset) {
  const source = sourceAt((type, id) => collections[type].get(id)?._source, document.uuid);
  merge(source, data);
  removeKeys(source, unset);
  if (document.isToken) return document.token.refreshActor();
  document.prepare();
  if (!(document instanceof Actor)) return;
  for (const scene of collections.Scene)
    for (const token of scene.tokens) if (token.actorId === document.id) token.refreshActor();
}
