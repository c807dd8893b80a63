import { LEVELS } from "../../shared/objects.js";
import { collect } from "../applications.js";
import { Actor } from "../documents.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { settings } from "../settings.js";
import { time } from "../time.js";
import { strict } from "../strict.js";
import { escapeHTML } from "../text.js";
import { chatLog, chatTab } from "./chat.js";
import { button, dragging, element } from "./dom.js";
import { notifications } from "./notifications.js";
import { showJournal, showSettings } from "./sheets.js";

/** v14 renamed an entry's keys. The sandbox knows only those of the version that it runs as. */
function menuItem(entry, row) {
  const [label, isShown, act] =
    game.release.generation >= 14
      ? [entry.label, entry.visible, (event) => entry.onClick(event, row)]
      : [entry.name, entry.condition, () => entry.callback(row)];
  return isShown(row) ? [button(i18n.localize(label), act)] : [];
}

function directory(type, collection, open) {
  const list = element("ul", { className: "directory" });
  const entries = collect(`get${type}ContextOptions`, {});
  // The types' ActorDirectory lets only those who may create tokens drag an actor.
  const mayDrag = type !== "Actor" || game.user.can("TOKEN_CREATE");
  const rowOf = (entry) => {
    const row = element(
      "li",
      { dataset: { entryId: entry.id }, ...(mayDrag && dragging(entry)) },
      button(entry.name, () => open(entry)),
    );
    row.oncontextmenu = ({ x, y }) => {
      const menu = element("div", { id: "context-menu" }, ...entries.flatMap((each) => menuItem(each, row)));
      Object.assign(menu.style, { right: `${innerWidth - x}px`, top: `${y}px` });
      document.querySelector("#context-menu")?.remove();
      document.body.append(menu);
      addEventListener("click", () => menu.remove(), { once: true });
      return false;
    };
    return row;
  };
  const fill = () => list.replaceChildren(...collection.filter(({ visible }) => visible).map(rowOf));
  for (const action of ["create", "delete"]) Hooks.on(`${action}${type}`, fill);
  fill();
  return list;
}

function importer() {
  const players = game.users
    .filter(({ isGM }) => !isGM)
    .map(({ id, name }) => new Option(`owned by ${name}`, id));
  const owner = element(
    "select",
    { ariaLabel: "Owner of the import" },
    new Option("as an NPC", ""),
    ...players,
  );
  const importFile = async (file) => {
    // Reading a file as text drops its byte-order mark.
    const { name, type, system, items, effects } = JSON.parse(await file.text());
    if (typeof system !== "object") throw new Error("it has no system data");
    await Actor.implementation.create({
      name,
      type,
      system,
      items,
      effects,
      ownership: owner.value ? { [owner.value]: LEVELS.OWNER } : {},
    });
  };
  const onchange = ({ target }) => {
    for (const file of target.files)
      importFile(file).catch(({ message }) =>
        notifications.error(escapeHTML(`${file.name} is no exported actor: ${message}`)),
      );
    target.value = "";
  };
  const input = element("input", { type: "file", accept: ".json", multiple: true, onchange });
  return element(
    "div",
    { className: "tools" },
    owner,
    element("label", {}, "Import an actor's JSON ", input),
  );
}

async function compendium() {
  const rows = [];
  for (const pack of game.packs) {
    for (const { id, name } of await pack.getDocuments()) {
      const slot = () =>
        Array.from({ length: 50 }, (_, index) => index + 1).find((each) => !game.user.hotbar[each]);
      const add = async () =>
        game.user.assignHotbarMacro(
          await game.macros.importFromCompendium(pack, id, {}, { keepId: false }),
          slot(),
        );
      rows.push(element("li", {}, button(`Put ${name} on the hotbar`, add)));
    }
  }
  return element("ul", { className: "directory" }, ...rows);
}

function settingsTab() {
  const clock = element("p", { id: "world-clock" });
  const tick = () => (clock.textContent = `World clock: ${time.worldTime / 60} minutes`);
  for (const hook of ["createSetting", "updateSetting"]) Hooks.on(hook, tick);
  tick();
  const switchTheme = (target) =>
    ["theme-light", "theme-dark"].forEach((theme) => target.classList.toggle(theme));
  return [
    button("Configure settings", showSettings),
    button("Switch the interface's theme", () => switchTheme(document.body)),
    button("Switch the chat log's theme", () => switchTheme(chatLog.list)),
    button("Switch between real d10s and Foundry's", () =>
      settings.set("core", "diceConfiguration", {
        d10: settings.get("core", "diceConfiguration").d10 ? "" : "manual",
      }),
    ),
    clock,
  ];
}

let draw;

export const sidebar = strict("ui.sidebar", {
  expanded: false,
  tabGroups: { primary: "chat" },
  expand: () => sidebar.toggleExpanded(true),
  toggleExpanded(expanded = !sidebar.expanded) {
    sidebar.expanded = expanded;
    draw();
  },
  changeTab(tab) {
    sidebar.tabGroups.primary = tab;
    draw();
  },
});

/** Foundry's starts collapsed. A test can have it expanded from the first. */
export async function showSidebar(expanded = false) {
  const openSheet = (actor) => actor.testUserPermission(game.user, "OBSERVER") && actor.sheet.render(true);
  const tabs = {
    Chat: chatTab(),
    Actors: [directory("Actor", game.actors, openSheet), ...(game.user.isGM ? [importer()] : [])],
    Journal: [directory("JournalEntry", game.journal, showJournal)],
    Packs: [await compendium()],
    Settings: settingsTab(),
  };
  const sections = Object.entries(tabs).map(([name, content]) =>
    element("section", { id: name.toLowerCase() }, ...content),
  );
  const buttons = Object.keys(tabs).map((name) =>
    button(name, () => {
      sidebar.changeTab(name.toLowerCase());
      sidebar.expand();
    }),
  );
  const toggle = button("⇤", () => sidebar.toggleExpanded(), { ariaLabel: "Collapse or expand" });
  draw = () => {
    document.body.classList.toggle("collapsed", !sidebar.expanded);
    sections.forEach((section, index) => {
      section.hidden = !sidebar.expanded || section.id !== sidebar.tabGroups.primary;
      buttons[index].ariaPressed = String(!section.hidden);
    });
  };
  document
    .querySelector("#sidebar")
    .append(element("nav", { ariaLabel: "Sidebar" }, ...buttons, toggle), ...sections);
  sidebar.toggleExpanded(expanded);
}
