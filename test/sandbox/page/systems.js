import { flatten } from "../shared/objects.js";
import { Actor } from "./documents.js";
import { Hooks } from "./hooks.js";
import { element } from "./ui/dom.js";

// The ways in which each game system, and other modules, disturb a module. Each names its source.

/** Every world has these: any module may register a global helper, or restyle a common class. */
const OTHER_PACKAGES = {
  helpers: ["concat", "selected", "round", "value", "label", "name", "title", "text", "count", "checked"],
  styles: `
    .chat-card, .collapsable, .item-row, .btn-defend, .dice-tooltip { display: none; }
    .message-content { color: #6b4b8a; }
    .message-content button { width: 100%; }
    .message-content img { border: 3px solid #6b4b8a; }`,
};

/** A dark pattern stands in for the picture that these systems put behind each message. */
const LEAVES = `
  .window-app { font-family: Roboto, sans-serif; }
  .chat-message { background: repeating-linear-gradient(45deg, #9ab08a 0 9px, #c9d4b4 9px 18px); }`;

/** Aliharu/Foundry-Ex3@d59136e and Tykado/Foundry-Ex2.5@691dc9a: their helpers and stylesheets. */
const EXALTED_THIRD = {
  helpers: ["concat", "select", "le", "numLoop", "ifEquals", "ifGreater", "healthCheck", "toLowerCase"],
  styles: LEAVES,
};

/** ernieayala/l5r4@0ca631b: its helpers, and `_preCreate` in module/documents/actor.js. */
const FOURTH = {
  helpers: ["and", "coalesce", "concat", "eq", "iconPath", "math", "ne", "or"],
  oldSheets: true,
  install() {
    Hooks.on("preCreateActor", (_, data) => void (data.img = "portraits/9.svg"));
    // The original, 0.10.6, looks for a sign in every message's first roll.
    Hooks.on("renderChatMessageHTML", ({ rolls }) => {
      if (rolls?.length) throw new Error("The system can't read this message's roll");
    });
  },
};

/** rozgladacz/Nasze_L5R_FoundryVTT@c3bda37: system/scripts/actor.js and system/styles. */
const FIFTH = {
  oldSheets: true,
  styles: `
    body { font: 16px cursive; letter-spacing: 0.05rem; }
    * { transition: 0.5s ease; transition-property: background, color, border-color, text-shadow, box-shadow; }
    button:hover, button:focus { box-shadow: 0 0 10px red; }
    input[type="text"] { text-align: center; }
    option { font-size: 1rem; line-height: 1.5rem; }
    table { border: 1px solid #b9a27c; }
    table thead { background: #b9a27c; color: #5a6e5a; }
    table tr:nth-child(odd) { background: #b9a27c33; }`,
  install() {
    CONFIG.Actor.documentClass = class extends Actor {
      // Both do their work, and resolve to nothing. Only this class's `create` gives a token its defaults.
      static async create(data, options) {
        await super.create({ prototypeToken: { disposition: 0 }, ...data }, options);
      }

      async update(data, options) {
        await super.update({ ...flatten(data), _id: this.id }, options);
      }

      // The sheet shows no more Void Points than the Ring, whatever is stored.
      prepare() {
        super.prepare();
        const { void_points: points, rings } = this.system ?? {};
        if (points && rings)
          Object.assign(points, { max: rings.void, value: Math.min(points.value, rings.void) });
      }
    };
  },
};

/** Custom System Builder's CustomActor class, as of Foundry 13. */
const BUILDER = {
  actorTypes: ["character", "_template"],
  install() {
    // Its `_onCreate` writes to each new actor at once.
    Hooks.on("createActor", (actor, _, userId) => {
      if (userId === game.user.id) void actor.update({ "flags.custom-system-builder.version": "sandbox" });
    });
  },
};

const SYSTEMS = {
  // Alediran/exalted2e@c089a26
  exalted2e: { helpers: ["case", "default", "switch", "ifEquals", "numLoop", "toLowerCase"] },
  exaltedsecond: EXALTED_THIRD,
  exaltedthird: {
    ...EXALTED_THIRD,
    // module/settings.js
    install: () =>
      game.settings.register("exaltedthird", "gloryOverwhelming", {
        scope: "world",
        type: Boolean,
        default: false,
      }),
  },
  // Aliharu/Foundry-ExEss@9aaee55
  exaltedessence: {
    helpers: ["concat", "healthCheck", "ifEquals", "numLoop", "toLowerCase"],
    styles: LEAVES,
  },
  l5r4: FOURTH,
  "l5r4-enhanced": FOURTH,
  l5r45: FOURTH,
  l5r5e: FIFTH,
  // foundryvtt/worldbuilding, module/simple.js
  worldbuilding: { helpers: ["slugify"], oldSheets: true },
  "custom-system-builder": BUILDER,
  // foundryvtt/dnd5e 5.3.3: module/utils.mjs, module/documents/chat-message.mjs and less/v2/forms.less
  dnd5e: {
    helpers: ["getProperty"],
    styles: ".dnd5e2 button { text-transform: uppercase; font-weight: bold; }",
    install: () => Hooks.on("renderChatMessageHTML", (_, message) => message.classList.add("dnd5e2")),
  },
};

export function disturb(system) {
  for (const { helpers = [], styles = "", install } of [OTHER_PACKAGES, SYSTEMS[system]]) {
    for (const name of helpers)
      Handlebars.registerHelper(name, () => {
        throw new Error(`Another package's helper "${name}" was called`);
      });
    document.head.append(element("style", { textContent: `@layer system {${styles}}` }));
    install?.();
  }
}

export function hasOldSheets(system) {
  return SYSTEMS[system].oldSheets ?? false;
}

export function actorTypesOf(system) {
  return ["base", ...(SYSTEMS[system].actorTypes ?? ["character", "npc"])];
}
