import { element } from "./ui/dom.js";

/** As a game system's own typeface and a larger size in Foundry's settings would give. */
const WIDE = `
  body { --font-size-13: 15px; }
  .gg { font-family: "DejaVu Sans" !important; }`;

/** The sandbox serves its fonts, so that text has the same size on every machine. Signika is Foundry's own. */
export async function loadFonts(isWide) {
  const [folder, family] = isWide ? ["dejavu-sans", "DejaVu Sans"] : ["signika", "Signika"];
  const imports = [400, 700].map((weight) => `@import url("/fonts/${folder}/${weight}.css");`);
  const textContent = imports.join("") + (isWide ? WIDE : "");
  await new Promise((onload) => document.head.append(element("style", { textContent, onload })));
  await Promise.all([400, 700].map((weight) => document.fonts.load(`${weight} 14px "${family}"`)));
}
