import { join } from "node:path";
import { install } from "./lib/install.js";
import { fail, ROOT } from "./lib/run.js";

install();
const { build } = await import("./lib/build.js");
const { repositoryUrl, versionFault, writeRelease } = await import("./lib/release.js");

const fault = versionFault(process.argv[2]);
if (fault) fail(fault);
await build();
const url = repositoryUrl();
writeRelease(join(ROOT, "release"), url);
console.log("Wrote release/module.zip and release/module.json");
if (!url)
  console.log(
    "This checkout has no GitHub repository, so the manifest has no URLs. The zip installs by hand.",
  );
