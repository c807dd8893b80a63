import { defineConfig } from "vitest/config";

/** These run npm or eslint, which takes too long for `npm run test:unit`. */
const TOOLING = ["test/package/*.test.ts", "test/lint/*.test.ts"];
/** These add a game to the list of games, which no other file must see. */
const ISOLATED = ["test/referee/sixth-game.test.ts", "test/storage/formats.test.ts"];

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 60_000,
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
