// The picture of docs/scene.md.

import { director, idle, startRound } from "../browser/support/director.ts";
import { press } from "../browser/support/tab.ts";

export async function teahouse(table, stop) {
  table.height = 768;
  const gm = await table.join("gm");
  await gm.seed(1);
  await gm.api("openTournament");
  await gm.window.getByLabel("Name", { exact: true }).fill("The Teahouse Cup");
  await stop("teahouse-draft", gm.page.locator("body"));
  await press(gm.window, "Pairings");
  await press(director(gm), "Set out the tables");
  await startRound(gm, 1);
  await idle(gm);
  await stop("teahouse-window", gm.page.locator("body"));
  await press(gm.window, "Close window");
  await stop("teahouse", gm.page.locator("body"));
}
