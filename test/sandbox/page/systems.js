import { Hooks } from "./hooks.js";
import { element } from "./ui/dom.js";

// The ways in which real game systems disturb a module. Every world has them all.

export function disturb() {
  Handlebars.registerHelper("concat", () => {
    throw new Error("The system has replaced this helper");
  });
  const rules = `
    .chat-card, .collapsable, .item-row, .btn-defend, .dice-tooltip { display: none; }
    .message-content { color: #6b4b8a; }
    .message-content button { width: 100%; }
    .message-content img { border: 3px solid #6b4b8a; }`;
  document.head.append(element("style", { textContent: `@layer system {${rules}}` }));
  Hooks.on("renderChatMessageHTML", ({ rolls }) => {
    if (rolls?.length) throw new Error("The system can't read this message's roll");
  });
}

export function hasOldSheets(system) {
  return system.startsWith("l5r") || system === "worldbuilding";
}
