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
export async function checkCardSize(name, message) {
  const card = message.locator(".message-content > .gg-game-card");
  if ((await card.count()) === 0) return null;
  const size = await card.evaluate(measure);
  const { height, words, folds, seats } = size;
  if (folds.length === 0) expect.soft(height, `${name}: height`).toBeLessThanOrEqual(seats > 2 ? 600 : 480);
  if (folds.length === 0 && seats <= 2) expect.soft(words, `${name}: words`).toBeLessThanOrEqual(90);
  if (folds.join() === "spending" && seats <= 2)
    expect.soft(height, `${name}: height, spending`).toBeLessThanOrEqual(640);
  return size;
}

export function measureDialog(window) {
  return window.locator(".gg-setup").evaluate(measure);
}
