import { IMAGE_FILE_EXTENSIONS, LEVELS, randomID } from "../shared/objects.js";
import { ApplicationV2, DialogV2, instances } from "./applications.js";
import { Collection } from "./collection.js";
import { moduleSocket } from "./connection.js";
import { audio, AudioHelper } from "./audio.js";
import { Die, fulfillment, Roll } from "./dice.js";
import {
  Actor,
  ChatMessage,
  ForcedDeletion,
  JournalEntry,
  Macro,
  Scene,
  TokenDocument,
  User,
} from "./documents.js";
import { Hooks } from "./hooks.js";
import { i18n } from "./i18n.js";
import { FilePathField, settings } from "./settings.js";
import { GREGORIAN, time } from "./time.js";
import { onlyOptions, strict } from "./strict.js";
import { actorTypesOf } from "./systems.js";
import { escapeHTML, TextEditor } from "./text.js";
import { chat } from "./ui/chat.js";
import { element } from "./ui/dom.js";
import { notifications } from "./ui/notifications.js";
import { canvas, controls } from "./ui/scene.js";
import { sidebar } from "./ui/sidebar.js";
import { collections, fromUuidSync } from "./world.js";

const VERSIONS = { 13: "13.351", 14: "14.366" };

function saveDataToFile(data, type, download) {
  element("a", { href: URL.createObjectURL(new Blob([data], { type })), download }).click();
}

/** The sandbox has no files to browse, so it asks for a path. */
class FilePicker {
  constructor(options) {
    onlyOptions("FilePicker", options, ["type", "current", "callback"]);
    this.options = options;
  }

  async browse() {
    const path = window.prompt("File", this.options.current);
    if (path) this.options.callback(path);
  }
}

function packOf(sources) {
  const documents = sources.map((source) => new Macro(source));
  return {
    getDocuments: async () => documents,
    getDocument: async (id) => documents.find((each) => each.id === id),
  };
}

/** Everything that a module can reach. */
export function defineGlobals({ options, userId }) {
  const { manifest, packs, generation, system, moduleActive } = options;
  const game = strict("game", {
    i18n,
    settings,
    time,
    audio,
    socket: moduleSocket,
    dice3d: undefined,
    users: collections.User,
    actors: collections.Actor,
    scenes: collections.Scene,
    messages: collections.ChatMessage,
    journal: collections.JournalEntry,
    folders: collections.Folder,
    macros: collections.Macro,
    get user() {
      return collections.User.get(userId);
    },
    version: VERSIONS[generation],
    release: strict("game.release", { generation }),
    system: strict("game.system", { id: system, version: "sandbox" }),
    documentTypes: { Actor: actorTypesOf(system) },
    modules: new Collection([
      [manifest.id, { id: manifest.id, version: manifest.version, active: moduleActive }],
    ]),
    packs: new Collection(
      moduleActive ? Object.entries(packs).map(([id, sources]) => [id, packOf(sources)]) : [],
    ),
    clipboard: strict("game.clipboard", {
      copyPlainText: async (text) => void (globalThis.sandbox.copied = text),
    }),
  });
  const applications = strict("foundry.applications", {
    instances,
    api: strict("foundry.applications.api", {
      ApplicationV2,

      DialogV2: strict("DialogV2", DialogV2),
    }),
    apps: strict("foundry.applications.apps", { FilePicker: { implementation: FilePicker } }),

    ux: strict("foundry.applications.ux", { TextEditor: { implementation: TextEditor } }),
  });
  Object.assign(globalThis, {
    game,
    canvas,
    Hooks,
    Roll,
    Actor,
    ChatMessage,
    JournalEntry,
    Scene,
    TokenDocument,
    User,
    ui: strict("ui", { notifications, controls, sidebar, chat }),
    CONST: strict("CONST", {
      CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
      DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
      DRAWING_FILL_TYPES: { NONE: 0, SOLID: 1 },
      IMAGE_FILE_EXTENSIONS,
      TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2 },
    }),
    CONFIG: strict("CONFIG", {
      Actor: strict("CONFIG.Actor", { documentClass: Actor }),
      Dice: strict("CONFIG.Dice", { fulfillment }),
      sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    }),
    foundry: strict("foundry", {
      applications,
      audio: strict("foundry.audio", { AudioHelper }),
      data: strict("foundry.data", {
        fields: strict("foundry.data.fields", { FilePathField }),
        ...(generation >= 14 && { operators: strict("foundry.data.operators", { ForcedDeletion }) }),
        SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG: GREGORIAN,
      }),
      dice: strict("foundry.dice", { terms: strict("foundry.dice.terms", { Die }) }),
      utils: strict("foundry.utils", { randomID, escapeHTML, fromUuidSync, saveDataToFile }),
    }),
  });
}
