// The referee's way to change the world. ui/ can't import this: it sends a request, or calls saves.ts.

import { textAt } from "../core/data.ts";
import { QUICK } from "../core/odds/odds.ts";
import type { Doc, WritableTabletop } from "../referee/tabletop.ts";
import { MODULE_ID, readFlag } from "../storage/flags.ts";
import { gameName, t } from "../text/localize.ts";
import { describeMatch } from "../text/match.ts";
import { describeNotice } from "../text/notices.ts";
import { isInSync, requireConnection } from "./connection.ts";
import { rollD10s } from "./dice.ts";
import { showError } from "./errors.ts";
import { newStandingsPage, saveStandingsPage } from "./standings-page.ts";
import { settingsRegistry, tabletop } from "./tabletop.ts";
import { type Updatable, updateDocument, writeOrThrow } from "./writes.ts";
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

/** Most waits for another tab are over before a notification could be read. */
const WAIT_WORTH_SHOWING_MS = 2000;

function waitForTab(isDone: Promise<void>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timers = [
      setTimeout(
        () => ui.notifications.info(foundry.utils.escapeHTML(t("status.waitingForTab"))),
        WAIT_WORTH_SHOWING_MS,
      ),
      setTimeout(() => resolve(false), ms),
    ];
    void isDone.then(() => {
      timers.forEach(clearTimeout);
      resolve(true);
    });
  });
}

function whileConnected<Args extends unknown[]>(
  write: (...args: Args) => Promise<unknown>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    requireConnection();
    await write(...args);
  };
}

/** Foundry's types want each document's own flags. */
interface HasFlags {
  unsetFlag(scope: string, key: string): Promise<unknown>;
}

export const writableTabletop: WritableTabletop = {
  ...tabletop,

  isConnected: isInSync,
  update: whileConnected((document, changes) => updateDocument(document as Doc & Updatable, changes)),
  removeFlag: whileConnected((document, key) =>
    writeOrThrow({ name: textAt(document, "name") }, async () => {
      await (document as Doc & HasFlags).unsetFlag(MODULE_ID, key);
      return readFlag(document, key) === undefined;
    }),
  ),
  postMessage: whileConnected(({ id, ...message }) => {
    // No rolls are attached, since some systems throw on a message whose roll isn't theirs.
    const data = { _id: id, speaker: { alias: t("title") }, ...message };
    return writeOrThrow({ what: "card" }, () => ChatMessage.create(data, { keepId: true }));
  }),
  deleteMessage: whileConnected(({ id }) =>
    writeOrThrow<unknown>(
      { what: "card" },
      async () => (await game.messages.get(id)?.delete()) ?? !game.messages.has(id),
    ),
  ),
  createJournal: whileConnected((tournament, flags) => {
    const { id, name } = tournament;
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const data = { _id: id, name, ownership, pages: [newStandingsPage(tournament)], ...flags };
    return writeOrThrow({ name }, () =>
      JournalEntry.create(data as JournalEntry.CreateData, { keepId: true }),
    );
  }),
  saveStandingsPage: whileConnected(({ id }, tournament) => saveStandingsPage(id, tournament)),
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
  oddsEffort: QUICK,
  now: () => Date.now(),
  randomId: () => foundry.utils.randomID(),
  yieldToBrowser,
  waitForTab,
  withProgress: (task, steps, work) => withProgress(t(`tournament.${task}`), steps, work),
  report: showError,
};
