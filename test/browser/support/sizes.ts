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
export async function checkCardSize(name, message, maxWords = 110) {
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

/** Text that is drawn over other text, cut off by a box around it, or broken in the middle of a short word. */
function misplacedText(element) {
  const ours = element.matches(".gg") ? element : element.querySelector(".gg");
  const [walker, range] = [document.createTreeWalker(ours, NodeFilter.SHOW_TEXT), document.createRange()];
  const [words, faults] = [[], []];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!parent.checkVisibility({ visibilityProperty: true }) || parent.closest("select, textarea")) continue;
    const boxes = [];
    for (let box = parent; ours.contains(box); box = box.parentElement)
      boxes.push([box, getComputedStyle(box)]);
    // Text for screen readers is in a box of one pixel. What stays in place is meant to cover what scrolls.
    if (boxes.some(([box, style]) => style.overflowX !== "visible" && box.getBoundingClientRect().width < 2))
      continue;
    const layer = boxes.find(
      ([, { position, overflowY }]) => position === "sticky" || overflowY === "auto",
    )?.[0];
    const scrolls = boxes.findIndex(([, { overflowY }]) => overflowY === "auto");
    const frames = boxes
      .slice(0, scrolls < 0 ? undefined : scrolls)
      .filter(([box, { overflowX }]) => overflowX !== "visible" || box === ours || box.matches("button"))
      .map(([box]) => box.getBoundingClientRect());
    for (const { 0: word, index } of data.matchAll(/[^\s/–—-]+/g)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
      const text = word.replace(/\p{Cf}/gu, "");
      if (new Set(rects.map(({ top }) => Math.round(top))).size > 1 && text.length < 20)
        faults.push(`broken: ${text}`);
      // A line's box is taller than its letters.
      for (const { left, right, top, bottom, height } of rects)
        words.push({ text, layer, frames, left, right, top: top + height / 4, bottom: bottom - height / 4 });
    }
  }
  for (const [index, a] of words.entries()) {
    const isOutside = (frame) =>
      a.left < frame.left - 1 ||
      a.right > frame.right + 1 ||
      a.top < frame.top - 1 ||
      a.bottom > frame.bottom + 1;
    if (a.frames.some(isOutside)) faults.push(`cut: ${a.text}`);
    for (const b of words.slice(index + 1))
      if (
        a.layer === b.layer &&
        a.left < b.right - 1 &&
        b.left < a.right - 1 &&
        a.top < b.bottom &&
        b.top < a.bottom
      )
        faults.push(`overlap: ${a.text}, ${b.text}`);
  }
  return faults;
}

function overflowOf(element) {
  const ours = element.matches(".gg") ? element : element.querySelector(".gg");
  return ours.scrollWidth - ours.clientWidth;
}

/** All the text of a card or a window can be read, without scrolling sideways. */
export async function checkFit(name, locator) {
  expect.soft(await locator.evaluate(hardToRead), name).toEqual([]);
  expect.soft(await locator.evaluate(misplacedText), `${name}: misplaced text`).toEqual([]);
  expect.soft(await locator.evaluate(cutLists), `${name}: cut lists`).toEqual([]);
  expect.soft(await locator.evaluate(overflowOf), `${name}: overflow`).toBeLessThanOrEqual(1);
}
