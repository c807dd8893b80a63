// The referee's way to change the world. ui/ can't import this: it sends a request, or calls saves.ts.

import { QUICK } from "../core/odds/odds.ts";
import type { Doc, WritableTabletop } from "../referee/tabletop.ts";
import { MODULE_ID } from "../storage/flags.ts";
import { gameName, t } from "../text/localize.ts";
import { describeMatch } from "../text/match.ts";
import { describeNotice } from "../text/notices.ts";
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

export const writableTabletop: WritableTabletop = {
  ...tabletop,

  update: (document, changes, stamp) =>
    updateDocument(document as Doc & Updatable, changes, stamp && { [MODULE_ID]: stamp }),
  async postMessage({ id, ...message }) {
    // No rolls are attached, since some systems throw on a message whose roll isn't theirs.
    const data = { _id: id, speaker: { alias: t("title") }, ...message };
    await writeOrThrow({ what: "card" }, () => ChatMessage.create(data, { keepId: true }));
  },
  async deleteMessage({ id }) {
    await writeOrThrow<unknown>(
      { what: "card" },
      async () => (await game.messages.get(id)?.delete()) ?? !game.messages.has(id),
    );
  },
  async createJournal(tournament, flags) {
    const { id, name } = tournament;
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const data = { _id: id, name, ownership, pages: [newStandingsPage(tournament)], ...flags };
    await writeOrThrow({ name }, () =>
      JournalEntry.create(data as JournalEntry.CreateData, { keepId: true }),
    );
  },
  saveStandingsPage: ({ id }, tournament) => saveStandingsPage(id, tournament),
  async saveSetting(key, value) {
    await writeOrThrow({ what: "settings" }, async () => {
      await settingsRegistry().set(MODULE_ID, key, value);
      return tabletop.setting(key) === value;
    });
  },
  async advanceClock(seconds) {
    await writeOrThrow({ what: "clock" }, () => game.time.advance(seconds).then(() => true));
  },

  describeMatch,
  describeNotice: (notice) => describeNotice(tabletop, notice),
  defaultTournamentName: (gameId) => t("tournament.defaultName", { game: gameName(gameId) }),

  rollD10s,
  oddsEffort: QUICK,
  now: () => Date.now(),
  randomId: () => foundry.utils.randomID(),
  yieldToBrowser,
  withProgress: (task, steps, work) => withProgress(t(`tournament.${task}`), steps, work),
  report: showError,
};
