// Steps in a tournament's window.

import { expect } from "./fixtures.ts";
import { press } from "./tab.ts";

export const NPCS = ["Asako", "Sumire", "Tetsu", "Naran"];
export const director = (tab) => tab.page.locator(".gg-tournament");
export const row = (tab, text) => director(tab).locator(".gg-round > li", { hasText: text });
export const idle = (tab) => expect(director(tab)).not.toHaveAttribute("aria-busy");
export const gamesOf = ({ results }) =>
  Object.values(results).reduce(
    (sum, each) => sum + each.wins + each.losses + each.draws + each.embarrassments,
    0,
  );

export async function begin(open, names, options = {}, system = "l5r4") {
  const table = open({ system });
  const gm = await table.join("gm");
  await gm.seed(1);
  const id = await gm.api("startTournament", { entrants: names.map((name) => table.uuid(name)), ...options });
  await gm.api("openTournament", id);
  await director(gm).locator("[data-gg=page][data-value=tables]").click();
  return { table, gm, id };
}

/** A knockout's round has a `name`. */
export async function startRound(gm, round, name) {
  await press(director(gm), name ? `Start the ${name}` : `Start round ${round}`);
  await expect.poll(() => gm.table.tournament().rounds.length).toBe(round);
  await expect(director(gm)).toContainText(name ? `· ${name}` : `round ${round} of`);
  await idle(gm);
}

export async function direct(gm, text) {
  await press(row(gm, text), /The GM's tools for table/);
  return row(gm, text);
}

export async function rule(gm, tools, result) {
  await tools.getByLabel("The table's result").selectOption(result);
  await press(tools, "Give this result");
  await gm.confirm();
}
