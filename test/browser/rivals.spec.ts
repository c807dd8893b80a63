import { expect, test } from "./support/fixtures.ts";
import { checkCardSize } from "./support/sizes.ts";
import { press } from "./support/tab.ts";

const STATS = { intelligence: 4, wits: 2, war: 3, gateway: 1 };

async function openMore(tab, id) {
  await tab.sees(id);
  await press(tab.card(id), "More");
}

test("a private game is written up, its guest becomes an actor, and the next challenge recalls it", async ({ open }) => {
  const table = open();
  table.height = 768;
  const [gm, player] = await table.joinAll("gm", "player1");
  const seats = [{ who: table.uuid("Ilvane") }, { who: { name: "The stranger", stats: STATS } }];
  const id = await gm.api("startGame", { game: "gateway", seats, stakes: "<b>a horse</b>", private: true });
  await gm.request({ type: "play-out", card: id });
  const { seats: played } = await table.settled(id);

  await openMore(player, id);
  await expect(player.card(id).getByRole("button", { name: "Write it up" })).toHaveCount(0);
  await press(player.card(id), "Copy as Markdown");
  await expect
    .poll(() => player.page.evaluate(() => globalThis.sandbox.copied))
    .toContain("sit down to Gateway. At stake: \\<b\\>a horse");
  await player.page.screenshot({ path: "/tmp/rv/1.png" }); // SHOT

  await openMore(gm, id);
  await press(gm.card(id), "Write it up");
  await expect.poll(() => table.world.database.all("JournalEntry")).toHaveLength(1);
  const [{ name, ownership, pages }] = table.world.database.all("JournalEntry");
  expect(name).toBe("A private game");
  expect(ownership).toMatchObject({ default: 0, [await player.page.evaluate(() => game.user.id)]: 2 });
  expect(pages[0].text.content).toContain("&lt;b&gt;a horse");
  await gm.sidebar("Journal"); await gm.page.locator(".directory li").first().click(); await gm.sidebar("Chat"); await gm.page.screenshot({ path: "/tmp/rv/2.png" }); // SHOT

  await press(gm.card(id), "Make The stranger an actor");
  await expect.poll(() => table.match(id).seats[1].actor).not.toBeNull();
  expect(table.record("Ilvane").opponents).toMatchObject([{ id: table.uuid("The stranger") }]);

  const again = [{ who: table.uuid("Ilvane") }, { who: table.uuid("The stranger") }];
  await table.settled(await gm.api("startGame", { game: "gateway", seats: again, downtime: 14 }));
  await gm.request({ type: "rematch", of: id });
  const rematch = table.match();
  expect(rematch.seats[1].stats).toEqual(played[1].stats);
  await expect(player.card(rematch.id)).toContainText(/Head to head, .*(1–0|0–0)\./);
  await checkCardSize("a challenge between rivals", player.card(rematch.id));

  await player.api("openRecord", table.uuid("Ilvane"));
  await press(player.window, "Results");
  await expect(player.window.getByRole("columnheader", { name: "Practice" })).toHaveCount(2);
  await player.page.screenshot({ path: "/tmp/rv/3.png" }); // SHOT
});
