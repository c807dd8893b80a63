import { i18n } from "./i18n.js";
import { strict } from "./strict.js";

export function escapeHTML(value) {
  const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character]);
}

const ENRICHED = /(\[\[.*?\]\]|@\w+\[[^\]]+\](?:{[^}]+})?|&\w+\[[^\]]+\]|https?:\/\/\S+)/;

/** Inline rolls, document links, systems' own tags and URLs become links, one text node at a time. */
async function enrichHTML(html) {
  const root = Object.assign(document.createElement("div"), { innerHTML: html });
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (ENRICHED.test(walker.currentNode.data)) nodes.push(walker.currentNode);
  const link = () =>
    Object.assign(document.createElement("a"), { className: "content-link", textContent: "enriched" });
  for (const node of nodes)
    node.replaceWith(...node.data.split(ENRICHED).map((part, index) => (index % 2 ? link() : part)));
  return root.innerHTML;
}

function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

export const TextEditor = strict("TextEditor", { enrichHTML, getDragEventData });

Handlebars.registerHelper("localize", (key, { hash }) =>
  Object.keys(hash).length ? i18n.format(key, hash) : i18n.localize(key),
);
