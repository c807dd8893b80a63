import { i18n } from "../i18n.js";
import { onlyOptions, strict } from "../strict.js";
import { escapeHTML } from "../text.js";
import { element } from "./dom.js";

/** Every notification so far, for tests. */
export const notified = [];

/** The message is HTML. Only the values of `format` are escaped. */
function notify(type, message, options = {}) {
  onlyOptions("a notification", options, ["format", "progress", "console", "permanent"]);
  const values = Object.entries(options.format ?? {}).map(([key, value]) => [key, escapeHTML(value)]);
  const innerHTML = options.format ? i18n.format(message, Object.fromEntries(values)) : message;
  const item = element("li", { className: `notification ${type}`, innerHTML });
  document.querySelector("#notifications").append(item);
  notified.push({ type, text: item.textContent });
  item.addEventListener("click", () => item.remove());
  if (options.permanent) return { remove: () => item.remove() };
  if (!options.progress) return void setTimeout(() => item.remove(), 5000);
  const bar = item.appendChild(element("progress", { value: 0 }));
  return { update: ({ pct }) => (pct >= 1 ? item.remove() : (bar.value = pct)) };
}

export const notifications = strict("ui.notifications", {
  info: (...args) => notify("info", ...args),
  warn: (...args) => notify("warning", ...args),
  error: (...args) => notify("error", ...args),
});
