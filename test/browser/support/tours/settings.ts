import { press } from "../tab.ts";
import { act, close, field } from "./steps.ts";

export async function settings(table, stop) {
  const gm = await table.join("gm");
  await gm.sidebar("Settings");
  await press(gm.page, "Configure settings");
  const menu = (index) => gm.page.locator(".setting button").nth(index).click();
  await menu(1);
  await act(gm.window, "suggest");
  await stop("mapping", gm.window);
  await close(gm);
  await menu(2);
  await act(gm.window, "run");
  await gm.window.locator("textarea").waitFor();
  await stop("self-test", gm.window);
  await close(gm);
  await press(gm.page.locator("#settings-config"), "Close window");
  await gm.sidebar("Chat");
  await records(table, gm, stop);
}

/** With typed stats alone, so that a target is unrated. */
async function records(table, gm, stop) {
  await gm.select("Ilvane", "Pell");
  await gm.target("Maro");
  await gm.api("openGateway");
  await stop("setup-unread", gm.window);
  for (const seat of [0, 1]) await act(gm.window.locator(".gg-place").nth(seat), "preset", "competent");
  await field(gm.window, "builtIn").check();
  await field(gm.window, "private").check();

  await act(gm.window, "more");
  await field(gm.window, "title").fill("Ragara");
  await field(gm.window, "stakes").fill("Cathak");
  await field(gm.window, "limit").fill("12");
  await field(gm.window, "limitUnit").focus();
  await stop("setup-more", gm.window);
  await act(gm.window, "downtime");
  await field(gm.page.locator(".gg-season"), "untilDot").check();
  await field(gm.window.locator(".gg-trainee").first(), "who").selectOption("guest:master");
  await gm.window.locator(".gg-trainee .gg-tag").waitFor();
  await stop("setup-downtime", gm.window);
  await act(gm.window.locator(".gg-trainee").last(), "remove");
  await act(gm.window, "start");
  const { id } = await table.settled();
  await stop("season", gm.card(id));
  await act(gm.card(id), "record");
  await act(gm.window, "correct", "war");
  await stop("record-typed", gm.window);
  await act(gm.window, "claim");
  await gm.confirm();
  await act(gm.window, "page", "history");
  await gm.window.locator("[data-gg=undoClaim]").waitFor();
  await stop("record-claimed", gm.window);
}
