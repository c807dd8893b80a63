import { Scene, TokenDocument } from "../documents.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { strict } from "../strict.js";
import { button, element } from "./dom.js";

const placeables = new WeakMap();
const controlled = new Set();
/** Every text that has floated over the canvas, for tests. */
export const floated = [];

/** Only a token of the scene in view has an object. */
Object.defineProperty(TokenDocument.prototype, "object", {
  get() {
    if (this.parent !== canvas.scene) return null;
    const document = this;
    const placeable = placeables.get(this) ?? {
      document,
      get isVisible() {
        return game.user.isGM || !document.hidden;
      },
      get visible() {
        return this.isVisible;
      },
      get center() {
        const { width, height } = document.getSize();
        return { x: document.x + width / 2, y: document.y + height / 2 };
      },
    };
    placeables.set(this, placeable);
    return placeable;
  },
});

const tokens = strict("canvas.tokens", {
  get placeables() {
    return canvas.scene?.tokens.contents.map(({ object }) => object) ?? [];
  },
  get controlled() {
    const present = tokens.placeables;
    return [...controlled].filter((token) => present.includes(token));
  },
});

async function createScrollingText({ x, y }, text) {
  floated.push({ x, y, text });
  const shown = place(element("div", { className: "floating" }, text), { x: x - 100, y: y - 60, width: 200 });
  document.querySelector("#effects").append(shown);
  setTimeout(() => shown.remove(), 2000);
}

let hasCanvas = true;

/** With no scene, or with the canvas switched off, it has no layers. */
export const canvas = strict("canvas", {
  get scene() {
    return (hasCanvas && game.scenes.viewed) || null;
  },
  get ready() {
    return canvas.scene !== null;
  },
  get tokens() {
    return canvas.ready ? tokens : undefined;
  },
  get interface() {
    return canvas.ready ? strict("canvas.interface", { createScrollingText }) : undefined;
  },
  /** The view never pans. */
  get stage() {
    return canvas.ready ? { pivot: { x: canvas.scene.width / 2, y: canvas.scene.height / 2 } } : undefined;
  },
  get level() {
    if (game.release.generation < 14) throw new Error("Only v14 has levels");
    const levels = canvas.scene?.levels ?? [];
    const level = levels.find(({ _id }) => _id === Scene.viewedLevelId) ?? levels[0];
    // Foundry prepares a missing floor as -Infinity.
    return level
      ? { id: level._id, elevation: { ...level.elevation, bottom: level.elevation.bottom ?? -Infinity } }
      : null;
  },
});

export const controls = { controls: { tokens: { name: "tokens", tools: {} } } };

/** A scene is drawn 980 px wide, whatever its size. */
const scaled = (pixels) => `${(pixels * 980) / canvas.scene.width}px`;

function place(drawn, box) {
  const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((each) =>
    each === undefined ? "" : scaled(each),
  );
  Object.assign(drawn.style, { position: "absolute", left, top, width, height });
  return drawn;
}

function toggle(set, token, addsToSet) {
  const had = set.has(token);
  if (!addsToSet) set.clear();
  if (had) set.delete(token);
  else set.add(token);
  drawScene();
}

function tokenButton(token) {
  const { name, actor, hidden, x, y } = token.document;
  const select = ({ shiftKey }) => {
    if (!actor?.isOwner) return;
    toggle(controlled, token, shiftKey);
    Hooks.callAll("controlToken", token, controlled.has(token));
  };
  const made = button(element("span", {}, name), select, {
    className: `token ${hidden ? "hidden" : ""} ${game.user.targets.has(token) ? "targeted" : ""}`,
    ariaPressed: String(controlled.has(token)),
    oncontextmenu: ({ shiftKey }) => (toggle(game.user.targets, token, shiftKey), false),
    ondblclick: () => actor?.isOwner && actor.sheet.render(true),
  });
  made.prepend(
    element("img", { alt: "", src: actor?.img.startsWith("portraits/") ? actor.img : "/portraits/9.svg" }),
  );
  return place(made, { x, y, ...token.document.getSize() });
}

/** Here a token's HUD shows under it while it alone is selected. */
function tokenHud(object) {
  const { x, y } = object.document;
  const hud = element("form", { id: "token-hud" }, element("div", { className: "col left" }));
  Hooks.callAll("renderTokenHUD", strict("TokenHUD", { object }), hud);
  return place(hud, { x, y: y + object.document.getSize().height + 70 });
}

/** A GM can drag it. */
function drawingBox(drawing) {
  const { x, y, shape, text, rotation, fontSize, fillColor, strokeColor } = drawing;
  const made = element("div", { className: "drawing", draggable: game.user.isGM }, text ?? "");
  Object.assign(made.style, {
    rotate: `${rotation}deg`,
    fontSize: scaled(fontSize),
    background: fillColor,
    borderColor: strokeColor,
  });
  made.ondragstart = (start) => {
    const moved = (from, to) => Math.round(((to - from) * canvas.scene.width) / 980);
    made.ondragend = (end) => drawing.update({ x: x + moved(start.x, end.x), y: y + moved(start.y, end.y) });
  };
  return place(made, { x, y, ...shape });
}

function wallLine({ c: [x1, y1, x2, y2] }) {
  const line = place(element("div", { className: "wall" }), {
    x: x1,
    y: y1,
    width: Math.hypot(x2 - x1, y2 - y1),
  });
  line.style.rotate = `${Math.atan2(y2 - y1, x2 - x1)}rad`;
  return line;
}

const effects = element("div", { id: "effects" });

/** A drawing with no levels is on all of them. */
function isOnViewedLevel({ levels = [] }) {
  return levels.length === 0 || levels.includes(canvas.level.id);
}

function mapOf({ width, height, grid, walls, drawings }) {
  const shown = tokens.placeables.filter(({ isVisible }) => isVisible).map(tokenButton);
  const huds = tokens.controlled.length === 1 ? tokens.controlled.map(tokenHud) : [];
  const map = element(
    "div",
    { id: "map" },
    ...walls.map(wallLine),
    ...drawings.filter((each) => isOnViewedLevel(each) && (game.user.isGM || !each.hidden)).map(drawingBox),
    ...shown,
    ...huds,
    effects,
  );
  const space = grid.type === 1 ? scaled(grid.size) : "0";
  Object.assign(map.style, {
    width: scaled(width),
    height: scaled(height),
    backgroundSize: `${space} ${space}`,
  });
  return map;
}

function drawScene() {
  const { user, system, release } = game;
  const help = `${user.name}, in ${system.id} on a stand-in for Foundry v${release.generation}. Click a token to select it, and right-click to target it. Shift takes several.`;
  document
    .querySelector("#board")
    .replaceChildren(element("p", {}, help), canvas.ready ? mapOf(canvas.scene) : "");
}

function drawHotbar() {
  const slots = Array.from({ length: 10 }, (_, index) => {
    const macro = game.macros.get(game.user.hotbar[index + 1]);
    if (!macro) return button(String(index + 1), null, { disabled: true });
    return button(element("img", { src: macro.img, alt: macro.name }), () => macro.execute());
  });
  document.querySelector("#hotbar").replaceChildren(...slots);
}

export function showScene(options) {
  hasCanvas = options.canvas;
  Hooks.callAll("getSceneControlButtons", controls.controls);
  const tools = Object.values(controls.controls.tokens.tools).filter(({ visible }) => visible !== false);
  for (const { icon, title, onChange } of tools) {
    const label = i18n.localize(title);
    const tool = button(element("i", { className: icon }), (event) => canvas.ready && onChange(event, true), {
      ariaLabel: label,
      title: label,
    });
    document.querySelector("#scene-controls").append(tool);
  }
  for (const action of ["create", "update", "delete"])
    for (const type of ["Scene", "Token", "Drawing"]) Hooks.on(action + type, drawScene);
  for (const hook of ["deleteActor", "canvasReady"]) Hooks.on(hook, drawScene);
  Hooks.on("updateUser", (_, changes) => changes.hotbar && drawHotbar());
  drawScene();
  drawHotbar();
}
