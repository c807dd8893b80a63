import { useCalendar } from "./time.js";
import { played } from "./audio.js";
import { catchUp, joined, listen } from "./connection.js";
import { dice, seedDice } from "./dice.js";
import { redrawn } from "./documents.js";
import { loadFonts } from "./fonts.js";
import { defineGlobals } from "./globals.js";
import { Hooks } from "./hooks.js";
import { loadLanguages } from "./i18n.js";
import { leaveSecureContext } from "./strict.js";
import { disturb } from "./systems.js";
import { chatLog, watchChat } from "./ui/chat.js";
import { element } from "./ui/dom.js";
import { bindKeys, keys } from "./ui/keyboard.js";
import { notified } from "./ui/notifications.js";
import { floated, showScene } from "./ui/scene.js";
import { showSidebar } from "./ui/sidebar.js";
import { handlers, load } from "./world.js";

const world = await joined;
const { manifest, moduleActive } = world.options;
const inModule = (path) => `/modules/${manifest.id}/${path}`;

globalThis.sandbox = {
  dice,
  seedDice,
  floated,
  redrawn,
  played,
  notified,
  chatLog,
  keys,
  catchUp,
  ready: false,
};
leaveSecureContext();
defineGlobals(world);
disturb(world.options.system);
if (world.options.calendar) useCalendar(world.options.calendar);
if (world.options.seed) seedDice(world.options.seed);
bindKeys();

if (moduleActive) {
  const styles = manifest.styles.map(({ src }) => `@import url("${inModule(src)}") layer(modules);`).join("");
  await new Promise((onload) => document.head.append(element("style", { textContent: styles, onload })));
  for (const path of manifest.esmodules) await import(inModule(path));
}

await loadFonts(world.options.hasWideFont);

// As in Foundry, there are neither translations nor documents at init, and the log is drawn before ready.
Hooks.callAll("init");
if (moduleActive) await loadLanguages(manifest.languages, inModule, world.options);
load(world);
Hooks.callAll("setup");
showScene(world.options);
await showSidebar(world.options.expanded);
await watchChat();
listen(handlers);
Hooks.callAll("ready");
document.title = `${game.user.name}: ${game.system.id}`;
globalThis.sandbox.ready = true;
