import { expect } from "../fixtures.ts";
import { makeHarunaStudent } from "../student.ts";
import { TYPED } from "./stage.ts";
import { act, close, field, move, moveFromMore } from "./steps.ts";

export async function school(table, stop) {
  makeHarunaStudent(table);
  const [gm, one] = await table.joinAll("gm", "player1");
  await gm.seed(1);
  const watched = await gm.start(
    "go",
    ["Sumire", "Asako"].map((name) => ({ name, builtIn: false })),
  );
  await act(one.card(watched), "watch");
  await one.card(watched).locator("[data-gg=stopWatching]").waitFor();
  await stop("school-watching", one.card(watched));
  await moveFromMore(gm, watched, "playOut");
  await table.settled(watched);

  const id = await gm.start("go", ["Haruna", "Sumire"]);
  await move(one, id, "accept");
  await gm.dice("4 4 3 1 1 1 1 1 1 1");
  await move(one, id, "roll");
  await stop("school-facts", one.card(id));
  await move(one, id, "learn");
  await move(one, id, "pick", "void");
  await stop("school-focus", one.card(id));
  await gm.dice("1 ".repeat(9));
  await move(one, id, "roll");
  await stop("school-reroll", one.card(id));

  await gm.api("openRecord", table.uuid("Haruna"));
  await act(gm.window, "page", "study");
  await stop("school-record", gm.window);
  await close(gm);
  await moveFromMore(gm, id, "playOut");
  await table.settled(id);
  const entrants = ["Tetsu", "Naran"].map((name) => table.uuid(name));
  await gm.api(
    "openTournament",
    await gm.api("startTournament", { name: TYPED.title, entrants, start: false }),
  );
  await act(gm.window, "page", "tables");
  await field(gm.window, "watch").selectOption({ index: 1 });
  await expect.poll(() => table.tournament().watchers).toHaveLength(1);
  await stop("school-tables", gm.window);
}
