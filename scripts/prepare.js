// npm runs this when it packs the project or installs it from git, and also after a plain install.
import { buildEngine, writeLicences } from "./lib/build.js";

await buildEngine();
writeLicences();
