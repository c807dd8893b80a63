// The referee's way to change the world. ui/ can't import this: it sends a request, or calls saves.ts.

import { QUICK } from "../core/odds/odds.ts";
import { Refusal } from "../core/refusal.ts";
import type { Changes, Doc, WritableTabletop } from "../referee/tabletop.ts";
import { MODULE_ID } from "../storage/flags.ts";
import type { Tournament } from "../storage/tournament.ts";
import { gameName, t } from "../text/localize.ts";
import { describeMatch } from "../text/match.ts";
import { describeNotice } from "../text/notices.ts";
import { standingsHtml } from "../text/standings.ts";
import { hasClosed } from "./connection.ts";
import { hasDiceDevices, rollD10s } from "./dice.ts";
import { showError } from "./errors.ts";
import { newPage, updatePage } from "./journal-pages.ts";
import { settingsRegistry, tabletop } from "./tabletop.ts";
import { deleteDocument, removeFlag, type Updatable, updateDocument, writeOrThrow } from "./writes.ts";
import { yieldToBrowser } from "./yield.ts";

/** Work of fewer steps than this is over before a progress bar could be read. */
const WORTH_SHOWING = 8;

/** Runs long work under Foundry's own progress notification. The work reports each step that it has done. */
export async function withProgress<T>(
  message: string,
  steps: number,
  work: (step: () => void) => Promise<T>,
): Promise<T> {
  if (steps < WORTH_SHOWING) return work(() => undefined);
  const bar = ui.notifications.info(message, { progress: true, console: false });
  let done = 0;
  try {
    return await work(() => bar.update({ pct: Math.min(0.99, ++done / steps) }));
  } finally {
    bar.update({ pct: 1 });
  }
}

function waitFor(isDone: Promise<void>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), ms);
    void isDone.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

function showWaitingForLock(): () => void {
  const text = foundry.utils.escapeHTML(t("status.waitingForTab"));
  const notice = ui.notifications.info(text, { permanent: true, console: false });
  return () => notice.remove();
}

function onSheetChange(listener: (changes: object) => void): () => void {
  const onActor = Hooks.on("updateActor", (_, changes) => listener(changes));
  const onItem = Hooks.on("updateItem", (_, changes) => listener(changes));
  return () => {
    Hooks.off("updateActor", onActor);
    Hooks.off("updateItem", onItem);
  };
}

function whileConnected<Args extends unknown[]>(
  write: (...args: Args) => Promise<unknown>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    if (!game.socket.connected) throw new Refusal("disconnected");
    await write(...args);
  };
}

/** The name of a hidden entry can still show in Foundry's own lists, so a draft's gives nothing away. */
function journalFields({ name, isDraft }: Tournament): Changes {
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return {
    name: isDraft ? t("tournament.draftEntry") : name,
    ownership: { default: isDraft ? NONE : OBSERVER },
  };
}

export const writableTabletop: WritableTabletop = {
  ...tabletop,

  isConnected: () => game.socket.connected,
  hasClosed,
  onSheetChange,
  update: whileConnected((document, changes) => updateDocument(document as Doc & Updatable, changes)),
  removeFlag: whileConnected((document, key) => removeFlag(document as Doc & Updatable, key)),
  postMessage: whileConnected(({ id, ...message }) => {
    // No rolls are attached, since some systems throw on a message whose roll isn't theirs.
    const data = { _id: id, speaker: { alias: t("title") }, ...message };
    return writeOrThrow({ what: "card" }, () => ChatMessage.create(data, { keepId: true }));
  }),
  deleteMessage: whileConnected(({ id }) => deleteDocument({ what: "card" }, game.messages, id)),
  createJournal: whileConnected((tournament, flags) => {
    const { id, name } = tournament;
    const data = {
      _id: id,
      ...journalFields(tournament),
      pages: [newPage(t("tournament.standings"), standingsHtml(tournament))],
      ...flags,
    };
    return writeOrThrow({ name }, () =>
      JournalEntry.create(data as JournalEntry.CreateData, { keepId: true }),
    );
  }),
  journalFields,
  deleteJournal: whileConnected(({ id, name }) => deleteDocument({ name }, game.journal, id)),
  saveStandingsPage: whileConnected(({ id }, tournament) => updatePage(id, standingsHtml(tournament))),
  saveSetting: whileConnected((key, value) =>
    writeOrThrow({ what: "settings" }, async () => {
      await settingsRegistry().set(MODULE_ID, key, value);
      return tabletop.setting(key) === value;
    }),
  ),
  advanceClock: whileConnected((seconds) =>
    writeOrThrow({ what: "clock" }, () => game.time.advance(seconds).then(() => true)),
  ),

  describeMatch,
  describeNotice: (notice) => describeNotice(tabletop, notice),
  defaultTournamentName: (gameId) => t("tournament.defaultName", { game: gameName(gameId) }),

  rollD10s,
  hasDiceDevices,
  oddsEffort: QUICK,
  now: () => Date.now(),
  randomId: () => foundry.utils.randomID(),
  yieldToBrowser,
  waitFor,
  showWaitingForLock,
  withProgress: (task, steps, work) => withProgress(t(`tournament.${task}`), steps, work),
  report: showError,
};
