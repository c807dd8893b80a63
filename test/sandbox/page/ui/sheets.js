import { collect, Panel } from "../applications.js";
import { Actor } from "../documents.js";
import { i18n } from "../i18n.js";
import { FilePathField, menus, registered, settings } from "../settings.js";
import { hasOldSheets } from "../systems.js";
import { escapeHTML, TextEditor } from "../text.js";
import { button, element } from "./dom.js";
import { notifications } from "./notifications.js";

const sheets = new WeakMap();

/** The actor's data as JSON that can be edited, under the header of a V1 or a V2 sheet. */
function actorSheet(actor) {
  const content = () => {
    const editor = element("textarea", {
      rows: 14,
      ariaLabel: "System data",
      value: JSON.stringify(actor._source.system, null, 2),
    });
    const save = async () => actor.update({ system: JSON.parse(editor.value) });
    const flags = element(
      "details",
      {},
      element("summary", {}, "Flags"),
      element("pre", {}, JSON.stringify(actor.flags, null, 2)),
    );
    return [
      editor,
      button("Save", () => save().catch(({ message }) => notifications.error(escapeHTML(message)))),
      flags,
    ];
  };
  const buttons = () =>
    hasOldSheets(game.system.id)
      ? collect("getActorSheetHeaderButtons", sheet).map(({ label, onclick }) => button(label, onclick))
      : collect("getHeaderControlsActorSheetV2", sheet).map(({ label, onClick }) =>
          button(i18n.localize(label), onClick),
        );
  const sheet = Object.assign(new Panel({ title: actor.name, classes: ["sheet"], content, buttons }), {
    document: actor,
  });
  return sheet;
}

Object.defineProperty(Actor.prototype, "sheet", {
  get() {
    if (!sheets.has(this)) sheets.set(this, actorSheet(this));
    return sheets.get(this);
  },
});

export function showJournal(entry) {
  const page = async ({ text }) => element("div", { innerHTML: await TextEditor.enrichHTML(text.content) });
  const content = () => Promise.all(entry.pages.contents.map(page));
  return new Panel({ title: entry.name, classes: ["journal-entry"], width: 640, content }).render(true);
}

function settingControl(id, { type, choices, range }) {
  const [namespace, key] = id.split(".");
  const value = settings.get(namespace, key);
  const onchange = ({ target }) =>
    settings.set(namespace, key, type === Boolean ? target.checked : type(target.value));
  if (type === Boolean) return element("input", { type: "checkbox", checked: value, onchange });
  if (type instanceof FilePathField)
    return element("input", { value, onchange: ({ target }) => settings.set(namespace, key, target.value) });
  if (!choices) return element("input", { type: "number", ...range, value, onchange });
  const options = Object.entries(choices).map(
    ([each, label]) => new Option(i18n.localize(label), each, false, each === value),
  );
  return element("select", { onchange }, ...options);
}

export function showSettings() {
  const hint = (key) => element("small", {}, i18n.localize(key));
  const content = () => [
    ...[...menus.values()]
      .filter(({ restricted }) => game.user.isGM || !restricted)
      .map((menu) => {
        const open = button(i18n.localize(menu.label), () => new menu.type().render(true));
        return element("div", { className: "setting" }, i18n.localize(menu.name), open, hint(menu.hint));
      }),
    ...[...registered]
      .filter(([, { config, scope }]) => config && (game.user.isGM || scope === "client"))
      .map(([id, each]) =>
        element(
          "div",
          { className: "setting" },
          element("label", {}, `${i18n.localize(each.name)} `, settingControl(id, each)),
          hint(each.hint),
        ),
      ),
  ];
  return new Panel({ id: "settings-config", title: "Settings", width: 520, content }).render(true);
}
