// Each tour is walked once, and every stop is checked for raw values, hard-coded text and its looks.

import axe from "axe-core";
import { MARK } from "../sandbox/shared/pseudo-locale.js";
import { expect, test } from "./support/fixtures.ts";
import { checkCardSize, checkFit } from "./support/sizes.ts";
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
    `${named.join(" ")} Ragara Ac Winter Court and Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec`.match(
      /[A-Za-z]+/g,
    ),
  );
  let text = (await locator.evaluate(ownTextIn)).replace(new RegExp(`[A-Za-z]${MARK}`, "g"), " ");
  for (const typed of Object.values(TYPED)) text = text.replaceAll(typed, " ");
  const hardCoded = (text.match(/[A-Za-z]{2,}/g) ?? []).filter((word) => !supplied.has(word));
  expect.soft(hardCoded, `${name}: hard-coded text`).toEqual([]);
}

async function seriousFindings(element) {
  const ours = element.matches(".gg") ? element : element.querySelector(".gg");
  const { violations } = await globalThis.axe.run(ours, { resultTypes: ["violations"] });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function checkLooks(name, locator) {
  const page = locator.page();
  for (const prompt of await locator.locator(".gg-prompt").all())
    expect.soft(await prompt.locator(".gg-primary").count(), `${name}: main buttons`).toBeLessThan(2);
  await checkFit(name, locator);
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  await page.mouse.move(0, 0);
  for (const theme of ["dark", "light"]) {
    await setTheme(page, theme);
    await expect(page.locator(".gg[aria-busy]")).toHaveCount(0);
    expect.soft(await locator.evaluate(seriousFindings), `${name}, ${theme}`).toEqual([]);
  }
}

function buttonsWithoutAction(element) {
  const app = foundry.applications.instances.get(element.closest(".gg-window")?.id);
  const names = app ? [...element.querySelectorAll("[data-gg]")].map(({ dataset }) => dataset.gg) : [];
  return names.filter((name) => !app.actions?.()[name]);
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
      expect.soft(await locator.evaluate(buttonsWithoutAction), `${name}: dead buttons`).toEqual([]);
    });
  });
}
