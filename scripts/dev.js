import { existsSync, mkdirSync, realpathSync, watch } from "node:fs";
import { join, resolve } from "node:path";
import { install } from "./lib/install.js";
import { fail, ROOT } from "./lib/run.js";

const [given] = process.argv.slice(2);
if (!given) fail("Usage: npm run dev -- <Foundry's user data folder>");
const data = resolve(process.env.INIT_CWD ?? ".", given);
const modules = [join(data, "Data", "modules"), join(data, "modules")].find((folder) => existsSync(folder));
if (!modules)
  fail(
    `${data} has no Data/modules. Foundry shows the right folder as "User Data Path" in its configuration.`,
  );

install();
const { ASSETS, buildCode, buildPack, manifest } = await import("./lib/build.js");
const folder = join(modules, manifest().id);
mkdirSync(folder, { recursive: true });
// Building replaces folders of the same names as the sources'.
if (existsSync(join(folder, "src")) || realpathSync(folder) === realpathSync(ROOT))
  fail(`${folder} is a checkout of the source. Move it out of Foundry's modules folder first.`);

// A running world holds its compendium open, so that is built only now.
await buildPack(folder).catch(({ message }) => console.warn(`The compendium was left as it is: ${message}`));

let building = Promise.resolve();
let timer;
function rebuild() {
  clearTimeout(timer);
  const report = () => console.log(`Built ${folder}`);
  timer = setTimeout(
    () =>
      (building = building.then(() =>
        buildCode(folder).then(report, ({ message }) => console.error(message)),
      )),
    100,
  );
}

for (const path of ["src", "templates", ...ASSETS]) watch(join(ROOT, path), { recursive: true }, rebuild);
rebuild();
