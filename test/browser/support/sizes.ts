import { expect } from "./fixtures.ts";

/** A word has two letters together, or with the pseudo-locale's mark between. A list counts as the option that it shows. */
function measure(root) {
  const countWords = (text) => text.split(/\s+/).filter((word) => /\p{L}\p{Cf}?\p{L}/u.test(word)).length;
  const selects = [...root.querySelectorAll("select")];
  const unseen = selects.flatMap(({ options }) => [...options].filter(({ selected }) => !selected));
  const placeholders = [...root.querySelectorAll("input")].map(
    ({ value, placeholder }) => value || placeholder,
  );
  return {
    height: root.getBoundingClientRect().height,
    words:
      countWords([root.innerText, ...placeholders].join(" ")) -
      countWords(unseen.map(({ text }) => text).join(" ")),
    controls: root.querySelectorAll("button, select, input, textarea").length,
    folds: [...root.querySelectorAll("[aria-expanded=true]")].map(({ dataset }) => dataset.gg),
    seats: root.querySelectorAll(".gg-seat").length,
  };
}

/** Holds a game's card in the sidebar to its size. Anything else, and a card with a long fold open, may grow. */
export async function checkCardSize(name, message, maxWords = 90) {
  const card = message.locator(".message-content > .gg-game-card");
  if ((await card.count()) === 0) return null;
  const size = await card.evaluate(measure);
  const { height, words, folds, seats } = size;
  if (folds.length === 0) expect.soft(height, `${name}: height`).toBeLessThanOrEqual(seats > 2 ? 600 : 480);
  if (folds.length === 0 && seats <= 2) expect.soft(words, `${name}: words`).toBeLessThanOrEqual(maxWords);
  if (folds.join() === "spending" && seats <= 2)
    expect.soft(height, `${name}: height, spending`).toBeLessThanOrEqual(640);
  return size;
}

export function measureDialog(window) {
  return window.locator(".gg-setup").evaluate(measure);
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

function overflowOf(element) {
  const ours = element.matches(".gg") ? element : element.querySelector(".gg");
  return ours.scrollWidth - ours.clientWidth;
}

/** All the text of a card or a window can be read, without scrolling sideways. */
export async function checkFit(name, locator) {
  expect.soft(await locator.evaluate(hardToRead), name).toEqual([]);
  expect.soft(await locator.evaluate(cutLists), `${name}: cut lists`).toEqual([]);
  expect.soft(await locator.evaluate(overflowOf), `${name}: overflow`).toBeLessThanOrEqual(1);
}
