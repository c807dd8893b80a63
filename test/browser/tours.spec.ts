// Each tour is walked once, and every stop is checked for raw values, hard-coded text and its looks.

import axe from "axe-core";
import { MARK } from "../sandbox/shared/pseudo-locale.js";
import { expect, test } from "./support/fixtures.ts";
import { checkCardSize } from "./support/sizes.ts";
import { setTheme, TOURS } from "./support/tours.ts";
import { TYPED } from "./support/tours/stage.ts";

/** All that a person can read or hear in an element, and its inline styles. */
function allTextsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [...element.querySelectorAll("input[type=text]")].map(({ value }) => value);
  // The self-test's report is in the language of the code.
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("textarea")) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "title", "placeholder", "label", "alt", "style"])
    texts.push(...[...element.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)));
  return texts;
}

const RAW = /\b(false|true|null|undefined|NaN|Infinity)\b|\[object /;

async function checkRawValues(name, locator) {
  const texts = (await locator.evaluate(allTextsIn)).map((text) => text.replaceAll(MARK, ""));
  expect(texts.join("").trim(), name).not.toBe("");
  const raw = texts.filter((text) => RAW.test(text));
  expect.soft(raw, `${name}: raw values`).toEqual([]);
}

/** What of ours a person can read or hear in an element, leaving out what a user or Foundry supplied. */
function ownTextIn(element) {
  const ours = element.matches(".gg") ? element : element.querySelector(".gg");
  const copy = ours.cloneNode(true);
  copy.querySelectorAll("textarea, datalist").forEach((each) => each.remove());
  const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  const texts = [element.querySelector(".window-title")?.textContent ?? ""];
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "title", "placeholder", "label"])
    texts.push(...[...copy.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)));
  return texts.join(" ");
}

async function checkLanguage(name, locator, { world }) {
  const named = ["Actor", "JournalEntry", "User"].flatMap((type) =>
    world.database.all(type).map((each) => each.name),
  );
  // The browser writes lists and dates in the user's language.
  const supplied = new Set(
    `${named.join(" ")} Ragara Ac and ${new Date().toDateString()}`.match(/[A-Za-z]+/g),
  );
  let text = (await locator.evaluate(ownTextIn)).replace(new RegExp(`[A-Za-z]${MARK}`, "g"), " ");
  for (const typed of Object.values(TYPED)) text = text.replaceAll(typed, " ");
  const hardCoded = (text.match(/[A-Za-z]{2,}/g) ?? []).filter((word) => !supplied.has(word));
  expect.soft(hardCoded, `${name}: hard-coded text`).toEqual([]);
}

/** Text that is drawn under 11 px, or cut short. A card or a window can always grow to hold it. */
function hardToRead(element) {
  const ours = element.matches(".gg") ? element : element.querySelector(".gg");
  return [...ours.querySelectorAll("*")].flatMap((each) => {
    const text = [...each.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!text || !each.checkVisibility() || each.matches("option, textarea")) return [];
    const { fontSize, overflowX } = getComputedStyle(each);
    const size = parseFloat(fontSize) * Math.abs(each.getScreenCTM?.().a ?? 1);
    if (size < 10.99) return `${size.toFixed(1)} px: ${each.outerHTML}`;
    const isCut = overflowX === "hidden" && each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1;
    return isCut ? `cut: ${each.outerHTML}` : [];
  });
}

/** A list of stats or powers that is too narrow for what it shows. Its arrow takes some room. */
function cutLists(element) {
  const pen = document.createElement("canvas").getContext("2d");
  return [...element.querySelectorAll(".gg-stat select, .gg-prompt select")].flatMap((list) => {
    const [{ text }, { font, paddingLeft }] = [list.selectedOptions[0], getComputedStyle(list)];
    pen.font = font;
    return pen.measureText(text).width + parseFloat(paddingLeft) + 16 > list.clientWidth ? text : [];
  });
}

async function seriousFindings(element) {
  const ours = element.matches(".gg") ? element : element.querySelector(".gg");
  const { violations } = await globalThis.axe.run(ours, { resultTypes: ["violations"] });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  return ours.scrollWidth > ours.clientWidth + 1 ? [...found, "overflow"] : found;
}

async function checkLooks(name, locator) {
  const page = locator.page();
  for (const prompt of await locator.locator(".gg-prompt").all())
    expect.soft(await prompt.locator(".gg-primary").count(), `${name}: main buttons`).toBeLessThan(2);
  expect.soft(await locator.evaluate(hardToRead), name).toEqual([]);
  expect.soft(await locator.evaluate(cutLists), `${name}: cut lists`).toEqual([]);
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  await page.mouse.move(0, 0);
  for (const theme of ["dark", "light"]) {
    await setTheme(page, theme);
    await expect(page.locator(".gg[aria-busy]")).toHaveCount(0);
    expect.soft(await locator.evaluate(seriousFindings), `${name}, ${theme}`).toEqual([]);
  }
}

for (const [tour, [system, visit]] of Object.entries(TOURS)) {
  test(`${tour}: nothing is raw, hard-coded, cut, too small, too long or a serious finding of axe`, async ({
    open,
  }) => {
    const table = open({ system, pseudoLocale: true });
    await visit(table, async (name, locator) => {
      await checkRawValues(name, locator);
      await checkLanguage(name, locator, table);
      await checkLooks(name, locator);
      await checkCardSize(name, locator);
    });
  });
}
