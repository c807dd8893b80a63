import sanitize from "sanitize-html";
import { GRID_TYPES } from "../shared/grid.js";
import {
  EMBEDDED,
  expand,
  IMAGE_FILE_EXTENSIONS,
  levelOf,
  LEVELS,
  merge,
  randomID,
  removeKeys,
  ROLES,
  sourceAt,
} from "../shared/objects.js";

const TYPES = ["User", "Actor", "Scene", "ChatMessage", "JournalEntry", "Macro", "Setting", "Folder"];
const DEFAULTS = {
  Actor: { system: {}, items: [], effects: [], img: "" },
  Scene: {
    tokens: [],
    regions: [],
    drawings: [],
    walls: [],
    active: false,
    padding: 0,
    width: 4000,
    height: 3000,
    grid: { type: GRID_TYPES.SQUARE, size: 100 },
  },
  Drawing: { x: 0, y: 0, elevation: 0, rotation: 0, fontSize: 48, hidden: false },
  ChatMessage: {
    content: "",
    whisper: [],
    blind: false,
    style: 0,
    speaker: { scene: null, actor: null, token: null, alias: "" },
  },
  JournalEntry: { pages: [] },
  User: { hotbar: {}, character: null },
  Token: {
    texture: { src: null },
    delta: { flags: {} },
    hidden: false,
    actorLink: false,
    x: 0,
    y: 0,
    elevation: 0,
    width: 1,
    height: 1,
  },
};
const CREATED_BY = { ChatMessage: ROLES.PLAYER, Macro: ROLES.PLAYER, JournalEntry: ROLES.TRUSTED };

const ALLOWED = {
  allowedTags: [
    ...sanitize.defaults.allowedTags,
    "button",
    "details",
    "summary",
    "img",
    "input",
    "progress",
    "meter",
  ],
  allowedAttributes: {
    "*": ["class", "style", "data-*", "aria-*", "role", "hidden", "title", "src", "href", "type"],
  },
};

function cleaned(data) {
  for (const holder of [data, data.text, ...(data.pages ?? []).map(({ text }) => text)])
    if (typeof holder?.content === "string") holder.content = sanitize(holder.content, ALLOWED);
  return data;
}

/** A world's documents, and who may change them. */
export class Database {
  documents = Object.fromEntries(TYPES.map((type) => [type, new Map()]));

  find = (type, id) => this.documents[type]?.get(id);

  all(type) {
    return [...this.documents[type].values()];
  }

  /** Carries out a write, and returns it as the clients are told of it. */
  write(user, { action, type, uuid, parent, data, keepId, options, unset }) {
    if (parent)
      return { action, type, parent, data: this.#createDrawing(user, parent, expand(data), keepId) };
    if (action === "create") return { action, type, data: this.#create(user, type, expand(data), keepId) };
    const source = sourceAt(this.find, uuid);
    if (!source) throw new Error(`${uuid} does not exist`);
    if (!this.#mayChange(user, uuid, data))
      throw new Error(`User ${user.name} lacks permission to ${action} ${uuid}`);
    if (action === "update") {
      const changes = cleaned(expand(data));
      merge(source, changes);
      removeKeys(source, unset);
      return { action, uuid, data: changes, options, unset };
    }
    const [outerType, id, innerType] = uuid.split(".");
    const list = innerType && this.find(outerType, id)[EMBEDDED[innerType]];
    if (list) list.splice(list.indexOf(source), 1);
    else this.documents[outerType].delete(id);
    return { action, uuid };
  }

  #create(user, type, data, keepId) {
    const isGM = user.role >= ROLES.ASSISTANT;
    if (
      user.role < (CREATED_BY[type] ?? ROLES.ASSISTANT) ||
      (!isGM && (data.author ?? user._id) !== user._id)
    )
      throw new Error(`User ${user.name} lacks permission to create this ${type}`);
    if (!["ChatMessage", "Setting"].includes(type) && !data.name?.trim())
      throw new Error(`A ${type} needs a name`);
    if (type === "Actor" && data.img && !(data.img.split("?")[0].split(".").at(-1) in IMAGE_FILE_EXTENSIONS))
      throw new Error("img: does not have a valid file extension");
    const _id = (keepId && data._id) || randomID();
    if (!/^[A-Za-z0-9]{16}$/.test(_id) || this.find(type, _id))
      throw new Error(`The id ${_id} is invalid or taken`);
    const document = merge(merge({ flags: {} }, DEFAULTS[type] ?? {}), { ...cleaned(data), _id });
    if (type === "ChatMessage" || type === "Macro") document.author ??= user._id;
    for (const [innerType, key] of Object.entries(EMBEDDED))
      document[key] &&= document[key].map((each) =>
        merge(merge({ _id: randomID(), flags: {} }, DEFAULTS[innerType] ?? {}), each),
      );
    this.documents[type].set(_id, document);
    return document;
  }

  #createDrawing(user, parent, data, keepId) {
    const { drawings } = sourceAt(this.find, parent);
    const drawing = merge(merge({ flags: {}, author: user._id }, DEFAULTS.Drawing), {
      ...data,
      _id: (keepId && data._id) || randomID(),
    });
    const { _id, fontSize, text, fillType, strokeWidth } = drawing;
    if (user.role < ROLES.TRUSTED) throw new Error(`User ${user.name} lacks permission to create a Drawing`);
    if (!/^[A-Za-z0-9]{16}$/.test(_id) || drawings.some((each) => each._id === _id))
      throw new Error(`The id ${_id} is invalid or taken`);
    if (!Number.isInteger(fontSize) || fontSize < 8 || fontSize > 256 || !(text || fillType || strokeWidth))
      throw new Error("The Drawing is invalid");
    drawings.push(drawing);
    return drawing;
  }

  #mayChange(user, uuid, data) {
    const [type, id, innerType, innerId] = uuid.split(".");
    if (user.role >= ROLES.ASSISTANT) return true;
    if (type === "User") return id === user._id && !(data && "role" in data);
    if (data && ("author" in data || "ownership" in data)) return false;
    const token = innerType === "Token" && this.find(type, id).tokens.find(({ _id }) => _id === innerId);
    const holder = token ? this.find("Actor", token.actorId) : this.find(type, id);
    return Boolean(holder) && levelOf(user._id, holder) === LEVELS.OWNER;
  }
}
