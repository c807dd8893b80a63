import { defineConfig } from "vitest/config";

/** These run npm, eslint or the compiler, which takes too long for `npm run test:unit`. */
const TOOLING = ["test/package/*.test.ts", "test/lint/*.test.ts", "test/templates/views.test.ts"];
/** These load the source with a list of games of their own, so they can't share its modules. */
const ISOLATED = ["test/referee/sixth-game.test.ts", "test/storage/formats.test.ts"];

/** Only there to end a hang. A slow machine or a busy disk must never reach it. */
const TIME_LIMIT = 600_000;

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    testTimeout: TIME_LIMIT,
    hookTimeout: TIME_LIMIT,
    expect: { poll: { timeout: TIME_LIMIT / 2 } },
    // Vitest would leave one core idle, which on two is half the machine.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        // The files share their modules, since loading and warming them up anew takes longer than most tests.
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [...TOOLING, ...ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: "unit-isolated", include: ISOLATED } },
      { extends: true, test: { name: "tooling", include: TOOLING } },
    ],
  },
});
