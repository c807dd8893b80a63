import { expect } from "../fixtures.ts";
import { press } from "../tab.ts";

/** Finds a control by what it does, since its label depends on the language. */
const control = (scope, action, value) =>
  scope.locator(`[data-gg="${action}"]${value ? `[data-value="${value}"]` : ""}`).first();
export const act = (scope, action, value) => control(scope, action, value).click();
export const field = (scope, name) => scope.locator(`[data-field="${name}"]`).first();
export const close = (tab) => press(tab.window, "Close window");

export async function move(tab, id, action, value) {
  const { revision } = tab.table.match(id);
  await tab.sees(id);
  await tab.clickAndConfirm(id, control(tab.card(id), action, value));
  await expect.poll(() => tab.table.match(id).revision, { intervals: [20] }).toBeGreaterThan(revision);
  await tab.sees(id);
}

/** Makes a move from under More, and folds that away again, so that the card can be measured. */
export async function moveFromMore(tab, id, action) {
  await tab.more(id);
  await move(tab, id, action);
  await act(tab.card(id), "toggle", "menu");
}
