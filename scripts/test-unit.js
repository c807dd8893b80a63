import { install } from "./lib/install.js";
import { quoted, run } from "./lib/run.js";

// The tests that need no browser and no build. Further arguments go to Vitest.
install();
const more = process.argv.slice(2);
run(`vitest ${more.includes("--watch") ? "watch" : "run"} --project=!tooling ${quoted(more)}`);
