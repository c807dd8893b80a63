// What keeps the module light must not make it wrong: redrawing by actor, and short lists.

import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

const reminders = (tab) => tab.page.locator(".gg-call");

test("a card and its reminder follow its own actors, and the reminder outlasts the card's place in the log", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Orrin", "Maro"], { firstAttacker: 0 });
  const one = await table.join("player1");
  const roll = one.card(id).locator("[data-gg=roll]");
  await one.sees(id);
  await expect(roll).toHaveCount(0);
  await expect(reminders(one)).toHaveCount(0);
  table.world.update(table.uuid("Orrin"), { ownership: table.actor("Ilvane").ownership });
  await expect(roll).toBeVisible();
  await expect(reminders(one)).toHaveCount(1);

  for (let message = 0; message < 100; message++) table.world.create("ChatMessage", { content: "Later." });
  await one.reload();
  await expect(reminders(one)).toHaveCount(1);
  await expect(one.card(id)).toHaveCount(0);
  table.world.delete(`ChatMessage.${id}`);
  await expect(reminders(one)).toHaveCount(0);
});

test("a long list of actors can be searched from the keyboard, and a short one has no search", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.api("openGateway");
  const seat = gm.window.locator(".gg-place").first();
  const [list, search] = [
    seat.locator("[data-field=who]"),
    seat.getByRole("searchbox", { name: /Search by name/ }),
  ];
  await expect(list).toBeVisible();
  await expect(search).toHaveCount(0);

  const { type, system, items } = table.actor("Maro");
  const add = (name) => `Actor.${table.world.create("Actor", { name, type, system, items })._id}`;
  const guards = Array.from({ length: 120 }, () => add("Guard"));
  const zoe = add("Zoë of the Reeds");
  await expect(seat).toContainText(/The list has the first \d+ of 1\d\d/);
  await expect(list.locator("optgroup[label='In the sidebar'] option")).toHaveCount(50);

  await search.pressSequentially("guard 117");
  await expect(seat.locator("[aria-live]")).toHaveText("1 found. Enter picks it.");
  await search.press("Enter");
  await expect(list).toBeFocused();
  await expect(seat.locator(".gg-stat").first()).toBeVisible();
  await expect(list).toHaveValue(guards[116]);
  await search.fill("nobody at all");
  await expect(seat).toContainText("Nobody has that name.");
  await search.press("Enter");
  await expect(list).toHaveValue(guards[116]);
  await press(gm.window, "Close window");

  await gm.api("openTournament");
  await gm.window.getByRole("searchbox").fill(" REEDS zoe");
  await gm.page.keyboard.press("Enter");
  await expect(gm.window.locator("[data-field=who]")).toHaveValue(zoe);
  await gm.window.locator("[data-gg=add]").click();
  await expect(gm.window.locator(".gg-entrant").last()).toContainText("Zoë of the Reeds");
});
