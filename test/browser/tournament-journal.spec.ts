import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";

for (const format of [1, 2]) {
  test(`the GM's notes on a journal page of format ${format} survive the next result, and a new name`, async ({
    open,
  }) => {
    const table = open();
    if (format === 1)
      for (const type of ["Setting", "JournalEntry"])
        for (const data of JSON.parse(readFileSync(`test/formats/1/${type}.json`, "utf8")))
          table.world.create(type, data);
    const entry = () => table.world.database.all("JournalEntry").at(-1);
    const content = () => entry().pages[0].text.content;
    const [above, among, below] = [
      "<p>The Emperor attends.</p>",
      "<ul><li>Aki owes a favour</li></ul>",
      "<h2>Rumours</h2><p>The stones are loaded.</p>",
    ];
    const annotate = () =>
      table.world.update(`JournalEntry.${entry()._id}.JournalEntryPage.${entry().pages[0]._id}`, {
        text: { content: above + content().replace("<table>", `${among}<table>`) + below },
      });
    if (format === 1) annotate();
    const gm = await table.join("gm");
    if (format === 2) {
      await gm.api("startTournament", {
        entrants: ["Aki", "Bo", "Chie"].map((name) => ({ name, preset: "novice" })),
      });
      annotate();
    }
    const inEditor = content();
    await gm.api("setResult", entry()._id, { round: 0, table: 0, result: "neither" });
    expect(content()).toContain("both lose");
    // The GM saves an editor that was opened before the result.
    table.world.update(`JournalEntry.${entry()._id}.JournalEntryPage.${entry().pages[0]._id}`, {
      text: { content: inEditor },
    });
    table.world.update(`JournalEntry.${entry()._id}`, { name: "The Jade Cup" });
    await expect.poll(content).toContain("The Jade Cup");
    expect((await gm.api("getTournament", entry()._id)).name).toBe("The Jade Cup");
    const count = (part) => content().split(part).length - 1;
    expect([above, among, below, "<table>", "<ol>", "<strong>"].map(count)).toEqual([
      1,
      1,
      1,
      1,
      table.tournament().rounds.length,
      1,
    ]);
    expect([content().startsWith(above), content().endsWith(below)]).toEqual([true, true]);
  });
}
