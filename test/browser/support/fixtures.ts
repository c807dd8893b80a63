import { test as base, expect } from "@playwright/test";
import { ROOT } from "../../../scripts/lib/run.js";
import { startSandbox } from "../../sandbox/server/server.js";
import { Pages } from "./pages.ts";
import { ID, Table } from "./table.ts";

export { expect };

export const test = base.extend({
  generation: [14, { option: true }],

  /** Whether pages and their caches outlast a test. The benchmarks need fresh ones. */
  isReusing: [false, { option: true, scope: "worker" }],

  pages: [({ browser, isReusing }, use) => use(new Pages(browser, isReusing)), { scope: "worker" }],

  sandbox: [
    async ({ isReusing }, use) => {
      const sandbox = await startSandbox({ moduleDir: `${ROOT}dist`, cached: isReusing });
      await use(sandbox);
      await sandbox.close();
    },
    { scope: "worker" },
  ],

  /**
   * Opens a fresh world. Any error in the console of any of its tabs fails the test.
   * Most tests read the log, so the sidebar is expanded unless they say `expanded: false`.
   * Dice that a test doesn't script are seeded, so that none depends on luck.
   * Its users have had their welcome, unless they say `isFirstVisit`.
   */
  async open({ sandbox, pages, generation }, use) {
    const errors = [];
    await use(({ server = sandbox, isFirstVisit = false, ...options } = {}) => {
      const world = server.createWorld({ generation, expanded: true, seed: 1, ...options });
      for (const { _id } of isFirstVisit ? [] : world.database.all("User"))
        world.update(`User.${_id}`, { [`flags.${ID}.welcomed`]: true });
      return new Table(world, pages, errors);
    });
    await pages.takeBack();
    expect(errors).toEqual([]);
  },
});
