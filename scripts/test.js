import { findBrowser } from "./lib/browser.js";
import { install } from "./lib/install.js";
import { run, runSideBySide } from "./lib/run.js";

install();
const GG_BROWSER = await findBrowser();
// The longest come first, so that both cores finish together.
await runSideBySide([
  "vitest run --project=tooling",
  "tsc",
  "vitest run --project=!tooling",
  "eslint .",
  "prettier --check .",
  "node scripts/build.js",
]);
run("playwright test --project=v13 --project=v14", { GG_BROWSER });
