import axe from "axe-core";
import { expect, test } from "./support/fixtures.ts";
import { setTheme, TOURS } from "./support/tours.ts";

/** What of ours a person can read or hear in an element, leaving out what a user or Foundry supplied. */
function textsIn(element) {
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

for (const [tour, [system, visit]] of Object.entries(TOURS)) {
  test(`${tour}: no serious finding of axe, no overflow and no small or cut text, in either theme`, async ({
    open,
  }) => {
    await visit(open({ system }), async (name, locator) => {
      const page = locator.page();
      for (const prompt of await locator.locator(".gg-prompt").all())
        expect.soft(await prompt.locator(".gg-primary").count(), `${name}: main buttons`).toBeLessThan(2);
      expect.soft(await locator.evaluate(hardToRead), name).toEqual([]);
      if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
      for (const theme of ["dark", "light"]) {
        await setTheme(page, theme);
        await page.mouse.move(0, 0);
        await expect(page.locator(".gg[aria-busy]")).toHaveCount(0);
        const findings = await locator.evaluate(async (element) => {
          const ours = element.matches(".gg") ? element : element.querySelector(".gg");
          const { violations } = await globalThis.axe.run(ours, { resultTypes: ["violations"] });
          const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
          const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
          return ours.scrollWidth > ours.clientWidth + 1 ? [...found, "overflow"] : found;
        });
        expect.soft(findings, `${name}, ${theme}`).toEqual([]);
      }
    });
  });

  test(`${tour}: in a pseudo-locale, no text is hard-coded`, async ({ open }) => {
    const table = open({ system, pseudoLocale: true });
    await visit(table, async (name, locator) => {
      const named = ["Actor", "JournalEntry", "User"].flatMap((type) =>
        table.world.database.all(type).map((each) => each.name),
      );
      // The browser writes lists and dates in the user's language.
      const supplied = new Set(
        `${named.join(" ")} Ragara Ac and ${new Date().toDateString()}`.match(/[A-Za-z]+/g),
      );
      const words = (await locator.evaluate(textsIn)).match(/[A-Za-z]{2,}/g) ?? [];
      expect
        .soft(
          words.filter((word) => !supplied.has(word)),
          name,
        )
        .toEqual([]);
    });
  });
}

test("nothing moves for those who ask for reduced motion", async ({ open }) => {
  const gm = await open().join("gm");
  await gm.start("spirit-frog", ["Orrin"]);
  const animation = () =>
    gm.page.locator(".gg-call").evaluate((call) => getComputedStyle(call).animationName);
  expect(await animation()).toBe("gg-rise");
  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
});
