import { findBrowser } from "./lib/browser.js";
import { install } from "./lib/install.js";
import { run, runSideBySide } from "./lib/run.js";

// `npm test` has the quick checks, and `npm run test:full` all the others.
const MAIN_JOBS = "@main";
const isFull = process.argv.includes("--full");

install();
const GG_BROWSER = await findBrowser();
// The longest come first, so that both cores finish together.
await runSideBySide(
  isFull
    ? [
        { command: "vitest run --project=!tooling", env: { GG_FULL: "1" } },
        "vitest run --project=tooling",
        "node scripts/build.js",
      ]
    : ["vitest run --project=!tooling", "tsc", "eslint .", "prettier --check .", "node scripts/build.js"],
);
run(`playwright test --project=v13 --project=v14 --grep${isFull ? "-invert" : ""} ${MAIN_JOBS}`, {
  GG_BROWSER,
});
