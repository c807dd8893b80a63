// Opening windows and questions. Windows open one another, so each goes through this file, which imports none of them.

import { dig } from "../../core/data.ts";
import { reportErrors } from "../../foundry/errors.ts";
import type { GameId } from "../../games/index.ts";

/** What each window is opened with. */
interface WindowArguments {
  /** `first` is the UUID of whoever takes the first seat. */
  setup: [gameId: GameId, first?: string];
  downtime: [gameId: GameId];
  game: [id: string];
  stage: [id: string];
  intervention: [id: string];
  record: [actorUuid: string];
  rules: [gameId?: GameId];
  mapping: [];
  welcome: [];
  /** `sitDown` is what the stats were wanted for. */
  stats: [uuid: string, gameId: GameId, sitDown?: (sheet?: string) => Promise<void>, offersToken?: boolean];
  tournament: [id?: string];
  selfTest: [];
}
type WindowName = keyof WindowArguments;

interface Showable {
  show(where: Placement): Promise<void>;
}

export type WindowFactories = {
  [Name in WindowName]: (...args: WindowArguments[Name]) => Showable | Promise<Showable>;
};

let factories: WindowFactories | undefined;

export function provideWindows(all: WindowFactories): void {
  factories = all;
}

function openerOf<Name extends WindowName>(name: Name): (...args: WindowArguments[Name]) => Promise<void> {
  return (...args) => {
    const where = placement();
    return reportErrors(async () => (await factories?.[name](...args))?.show(where));
  };
}

export const openWindow = {
  setup: openerOf("setup"),
  downtime: openerOf("downtime"),
  game: openerOf("game"),
  stage: openerOf("stage"),
  intervention: openerOf("intervention"),
  record: openerOf("record"),
  rules: openerOf("rules"),
  mapping: openerOf("mapping"),
  welcome: openerOf("welcome"),
  stats: openerOf("stats"),
  tournament: openerOf("tournament"),
  selfTest: openerOf("selfTest"),
};

/** Resolves to null if the dialog is dismissed. */
export async function askYesOrNo(
  title: string,
  question: string,
  list: string[] = [],
): Promise<boolean | null> {
  const { escapeHTML } = foundry.utils;
  const items = list.map((item) => `<li>${escapeHTML(item)}</li>`).join("");
  const content = `<p>${escapeHTML(question)}</p>${items && `<ul class="gg-question-list">${items}</ul>`}`;
  const options = { window: { title }, content, renderOptions: placement() };
  return (await foundry.applications.api.DialogV2.confirm(options)) ?? null;
}

export async function askToConfirm(title: string, question: string, list?: string[]): Promise<boolean> {
  return (await askYesOrNo(title, question, list)) === true;
}

// v14 can detach an application into a browser window of its own. What is opened from there belongs there.

/** Render options. They are empty for the main window, and so always in v13. */
export type Placement = object;

let source: Document | null = null;

/** Runs the answer to a click or a change, noting which browser window it came from. */
export function actingIn(control: Element, job: () => unknown): unknown {
  source = control.ownerDocument;
  try {
    return job();
  } finally {
    source = null;
  }
}

/** Where to open a window. Ask before the first `await`, while the click is still known. */
export function placement(): Placement {
  if (!source || source === document) return {};
  const apps = [...foundry.applications.instances.values()];
  const host = apps.find((app) => dig(app, "element.ownerDocument") === source);
  const windowId = dig(host, "window.windowId");
  return windowId ? { window: { detached: true, windowId } } : {};
}

/** The game that each of our windows shows, by the window's id. Those games need no reminder. */
export const gamesInWindows = new Map<string, string>();

export function stagedGame(): string | undefined {
  return gamesInWindows.get("gg-stage");
}

export function isInWindow(id: string): boolean {
  return [...gamesInWindows.values()].includes(id);
}

/** Foundry starts with the sidebar collapsed, and then shows a new card for five seconds at most. */
export function isLogInSight(): boolean {
  return (
    (ui.sidebar.expanded && ui.sidebar.tabGroups.primary === "chat") || ui.chat.popout?.rendered === true
  );
}

/** Opens a game's window for someone who couldn't see its card otherwise. */
export async function keepInSight(id: string): Promise<void> {
  if (!isLogInSight() && !isInWindow(id)) await openWindow.game(id);
}
