import { defineConfig } from "vitest/config";

/** These run npm, eslint or the compiler, which takes too long for `npm run test:unit`. */
const TOOLING = ["test/package/*.test.ts", "test/lint/*.test.ts", "test/templates/views.test.ts"];
/** These load the source with a list of games of their own, so they can't share its modules. */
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
