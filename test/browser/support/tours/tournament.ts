import { expect } from "../fixtures.ts";
import { act, close, field, move } from "./steps.ts";

export async function tournament(table, stop) {
  const gm = await table.join("gm");
  await gm.seed(2);
  await gm.api("openTournament");
  await field(gm.window, "name").fill("Winter Court");
  await gm.window.locator(".gg-entrant").first().waitFor();
  await stop("tournament-setup", gm.window);
  await act(gm.window, "toggle", "more");

  await field(gm.window, "pasted").fill(
    "Doji Naran, expert, Doji Clan, 2\nIde Naran\nHida Kenta, Ide Goro\n()",
  );
  await stop("tournament-paste", gm.window);
  await act(gm.window, "addPasted");
  await expect(field(gm.window, "pasted")).not.toHaveValue(/Naran/);
  await field(gm.window, "pasted").fill("");
  await act(gm.window, "toggle", "more");
  await gm.window.locator('[data-gg="edit"]').last().click();
  await field(gm.window, "note").scrollIntoViewIfNeeded();
  await stop("tournament-guest", gm.window);
  await gm.window.locator('[data-gg="remove"]').last().click();
  await act(gm.window, "start");
  const director = gm.page.locator(".gg-tournament");
  await director.locator(".gg-round li").first().waitFor();
  await stop("tournament-round", gm.page.locator(".chat-message:has(.gg-bulletin)").last());
  await director.locator('.gg-icon[data-gg="toggle"]').first().click();
  await stop("tournament-tables", gm.window);
  const finishRound = async () => {
    for (const { id } of table.matches.filter(({ stage }) => stage === "playing")) {
      await act(gm.card(id), "toggle", "menu");
      await move(gm, id, "playOut");
    }
    await director.locator(".gg-preview-list, .gg-champion").waitFor();
  };
  await finishRound();
  await stop("tournament-preview", gm.window);
  await act(director, "start");
  await expect.poll(() => table.tournament().announced && table.matches.at(-1).stage).toBe("playing");
  await expect(director).not.toHaveAttribute("aria-busy");
  await finishRound();
  await stop("tournament-results", gm.card());
  for (const page of ["standings", "entrants"]) {
    await act(director, "page", page);
    await stop(`tournament-${page}`, gm.window);
  }
  await close(gm);

  const entrants = ["Asako", "Sumire", "Tetsu", "Naran", "Goro", "Regular"].map((name) => table.uuid(name));
  await gm.api(
    "openTournament",
    await gm.api("startTournament", {
      name: "The Emerald Stone",
      format: "knockout",
      entrants,
      prizes: ["The Emerald Stone"],
    }),
  );
  await stop("tournament-knockout", gm.card());
  await act(director, "start");
  await expect.poll(() => table.tournament().rounds.length).toBe(2);
  await expect(director).not.toHaveAttribute("aria-busy");
  await gm.api("startRound", table.tournament().id);

  await act(director, "page", "bracket");
  await stop("tournament-champion", gm.card());
  await stop("tournament-bracket", gm.window);
}
