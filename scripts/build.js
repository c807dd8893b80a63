import { install } from "./lib/install.js";

install();
const { build } = await import("./lib/build.js");
await build();
console.log("Built dist/");
