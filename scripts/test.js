import { findBrowser } from "./lib/browser.js";
import { install } from "./lib/install.js";
import { run } from "./lib/run.js";

install();
const GG_BROWSER = await findBrowser();
run("eslint .");
run("prettier --check .");
run("tsc");
run("node scripts/build.js");
run("vitest run");
run("playwright test --project=v13 --project=v14", { GG_BROWSER });
