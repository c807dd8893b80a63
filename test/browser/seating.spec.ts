import { expect, test } from "./support/fixtures.ts";
import { openEdit, press } from "./support/tab.ts";
import { ID } from "./support/table.ts";

const place = (tab, seat) => tab.window.locator(".gg-place").nth(seat);
const stat = (scope, name) => scope.locator(`.gg-stat:has([data-stat="${name}"])`);
const pick = (tab, seat, label) =>
  tab.window.getByRole("combobox", { name: `Seat ${seat + 1}` }).selectOption({ label });

const seated = (tab, seat) => place(tab, seat).locator("[data-field=who] :checked");

async function type(scope, name, text) {
  await openEdit(scope);
  await stat(scope, name).locator("input").fill(text);
  await stat(scope, name).locator("input").blur();
}

test("a GM who accepts for a pools-only NPC is asked for its stats, and one click gives them", async ({
  open,
}) => {
  const table = open({ system: "exaltedthird" });
  const [gm, one] = await table.joinAll("gm", "player1");
  const id = await one.api("startGame", {
    game: "gateway",
    seats: [table.uuid("Ilvane"), table.tokens("Sergeant")[0].uuid],
  });
  await press(gm.card(id), "Accept");
  await expect(gm.window).toContainText("only dice pools");
  await press(gm.window, "Expert");
  await press(gm.window, "Sit down");
  await expect.poll(() => table.match(id).seats[1].stats).toMatchObject({ intelligence: 4, war: 4 });
  expect(table.actor("Sergeant").flags[ID].typed.stats).toMatchObject({ war: 4, dexterity: 4, occult: null });
});

test("typed stats are marked, remembered, shown to the GM, cleared, and can be forbidden", async ({
  open,
}) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  await one.target("Orrin");
  await one.api("openGateway");
  await type(place(one, 0), "war", "2.5");
  await press(one.window, "Begin");
  await one.warned(/Cathak Ilvane's War is "2.5", but must be a whole number/);
  await stat(place(one, 0), "war").locator("input").fill(" ５ ");
  await press(one.window, "Begin");
  await expect(gm.card()).toContainText("Differs from the sheet: War 5, not 3");
  await expect(one.card()).not.toContainText("Differs");

  await one.api("openGateway");
  await openEdit(place(one, 0));
  await expect(stat(place(one, 0), "war")).toContainText("typed; sheet has 3");
  table.set("playersTypeOver", false);
  await expect(stat(place(one, 0), "war").locator("input")).toHaveValue("3");
  await expect(stat(place(one, 0), "war").locator("input")).not.toBeEditable();
  expect(table.match(await one.start("gateway", ["Ilvane", "Orrin"])).seats[0].stats.war).toBe(3);
  table.set("playersTypeOver", true);
  await press(place(one, 0), "Clear typed");
  await expect(stat(place(one, 0), "war").locator(".gg-source")).toHaveText("sheet");
});

test("the GM maps an unrelated system with suggestions and a preview, and plays a guest", async ({
  open,
}) => {
  const table = open({ system: "dnd5e" });
  const gm = await table.join("gm");
  await gm.sidebar("Settings");
  await press(gm.page, "Configure settings");
  await press(gm.page, "Map the stats");
  const row = (name) => gm.window.locator(`tr[data-stat="${name}"]`);
  await press(gm.window, "Suggest");
  for (const name of ["war", "intelligence"])
    await expect(row(name).locator(".gg-preview")).toHaveText("3 mapping");
  const intelligence = row("intelligence").getByRole("combobox", { name: "Intelligence", exact: true });
  await intelligence.fill("abilities.int");
  await expect(row("intelligence")).toContainText("This is a score. Its modifier, system.abilities.int.mod,");
  await row("wits").getByRole("combobox", { name: "Wits", exact: true }).fill("abilities.wisdom");
  await expect(row("wits")).toContainText("where this actor has no value");
  await row("wits").getByRole("combobox", { name: "Wits", exact: true }).fill(" @abilities.wis.mod ");
  await expect(row("wits").locator(".gg-preview")).toHaveText("3 mapping");
  await intelligence.press("Enter");
  await expect(gm.page.locator(".gg-mapping")).toHaveCount(0);

  await gm.api("openGateway");
  await pick(gm, 0, "Ragara Pell");
  await openEdit(place(gm, 0));
  await expect(stat(place(gm, 0), "wits")).toContainText("mapping");
  await expect(place(gm, 0)).toContainText("Intelligence is read as 14");
  await pick(gm, 1, "A guest");
  await place(gm, 1).getByLabel("The guest's name").fill("A passing monk");
  await press(place(gm, 1), "Master");
  await press(gm.window, "Begin");
  await expect.poll(() => table.record("Pell")?.opponents).toMatchObject([{ id: "guest:A passing monk" }]);
  expect(table.match().seats.map(({ stats }) => stats.wits)).toEqual([4, 5]);
});

test("where a sheet can't be read, the welcome and the set-up dialog lead the GM to the mapping", async ({
  open,
}) => {
  const table = open({ system: "dnd5e", isFirstVisit: true });
  const [gm, one] = await table.joinAll("gm", "player1");
  const mapping = gm.page.locator(".gg-mapping");
  await expect(one.window).toContainText("hotbar");
  await expect(one.window.locator("[data-gg=mapping]")).toHaveCount(0);
  await gm.window.locator("[data-gg=mapping]").click();
  await expect(mapping).toBeVisible();
  await press(gm.window, "Close window");
  await expect(mapping).toHaveCount(0);

  await gm.api("openGateway");
  await pick(gm, 0, "Ragara Pell");
  await place(gm, 0).locator("[data-gg=mapping]").click();
  await expect(mapping).toBeVisible();
});

test("two unlinked copies of an NPC keep their own records, and share their typed stats", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  await table.settled(await gm.start("gateway", ["Cadet", "Pell"]));
  await gm.api("openGateway");
  await pick(gm, 0, "Legion Cadet");
  await pick(gm, 1, "Legion Cadet (2)");
  await type(place(gm, 0), "war", "3");
  await openEdit(place(gm, 1));
  await expect(stat(place(gm, 1), "war").locator("input")).toHaveValue("3");
  await place(gm, 1).getByLabel("Type for this token alone").check();
  await type(place(gm, 1), "war", "5");
  await expect(seated(gm, 1)).toHaveText("Legion Cadet (2)");
  await place(gm, 1).getByLabel("Type for this token alone").uncheck();
  await expect(stat(place(gm, 1), "war").locator("input")).toHaveValue("3");
  await place(gm, 1).getByLabel("Type for this token alone").check();
  await type(place(gm, 1), "war", "4");
  await press(gm.window, "Begin");
  await expect.poll(() => table.matches.length).toBe(2);
  const { seats } = await table.settled();
  expect(seats.map(({ name, stats }) => [name, stats.war])).toEqual([
    ["Legion Cadet", 3],
    ["Legion Cadet (2)", 4],
  ]);
  const records = [
    ...table.tokens("Cadet").map(({ delta }) => delta.flags[ID].record),
    table.record("Cadet"),
  ];
  expect(records.map(({ history }) => history.map(({ opponents }) => opponents[0].name))).toEqual([
    ["Legion Cadet (2)"],
    ["Legion Cadet"],
    ["Ragara Pell"],
  ]);
  await gm.card().getByRole("button", { name: "Legion Cadet (2)" }).first().click();
  await expect(gm.window.locator(".gg-record .gg-title")).toHaveText("Legion Cadet (2)");
});

test("a player's character records on its sidebar actor, even through an unlinked token", async ({
  open,
}) => {
  const table = open();
  const [token] = table.tokens("Ilvane");
  table.world.update(token.uuid, { actorLink: false });
  const gm = await table.join("gm");
  await table.settled(
    await gm.api("startGame", {
      game: "gateway",
      seats: [{ who: token.uuid, builtIn: true }, table.uuid("Maro")],
    }),
  );
  expect([table.record("Ilvane").training.war.tutored, table.tokens("Ilvane")[0].delta]).toEqual([
    4,
    { flags: {} },
  ]);
});

test("an exported actor is imported, byte-order mark and all, and read with the GM's words", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  table.set(
    "mapping",
    JSON.stringify({ version: 1, mapping: {}, words: { gateway: [], doctrine: [], go: ["Baduk"] } }),
  );
  const gm = await table.join("gm");
  const actor = {
    ...table.actor("Haruna"),
    name: "Ōta Rin",
    items: [{ name: "baduk", type: "skill", system: { rank: "6" } }],
  };
  await gm.sidebar("Actors");
  await gm.page.getByLabel("Import an actor's JSON").setInputFiles({
    name: "a.json",
    mimeType: "application/json",
    buffer: Buffer.from(`\uFEFF${JSON.stringify(actor)}`),
  });
  await gm.api("openGo");
  await pick(gm, 0, "Ōta Rin");
  await expect(place(gm, 0)).toContainText("Awareness/Go 9k3");
});

test("a disguised NPC sits down under its token's name and picture", async ({ open }) => {
  const table = open();
  table.world.update(table.tokens("Maro")[0].uuid, { name: "A stranger", "texture.src": "portraits/20.svg" });
  const one = await table.join("player1");
  await one.api("openGateway");
  await pick(one, 1, "A stranger");
  await expect(place(one, 1).locator("img")).toHaveAttribute("src", "portraits/20.svg");
  await expect(one.window).not.toContainText("Maro");
});

test("a seat shows what will be rolled: with a folded bonus, and after a failed save", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.select("Ilvane", "Pell");
  await gm.api("openGateway");
  await expect(place(gm, 1).locator(".gg-pools")).toContainText("Attack 4 dice");
  await expect(gm.window.getByRole("button", { name: "Master" })).toHaveCount(0);
  for (const seat of [0, 1]) await openEdit(place(gm, seat));
  await expect(place(gm, 1).getByRole("button", { name: "Master" })).toBeVisible();
  await expect(place(gm, 0).getByRole("button", { name: "Master" })).toHaveCount(0);
  await place(gm, 1).getByLabel("Dice", { exact: true }).fill("99");
  await press(gm.window, "Begin");
  await gm.warned(/Ragara Pell's standing bonus \(Dice\) must be a whole number/);
  await place(gm, 1).getByLabel("Dice", { exact: true }).fill("40");
  await press(place(gm, 1), "Edit");
  await expect(place(gm, 1).locator(".gg-pools")).toContainText("Attack 44 dice");
  await expect(place(gm, 1).locator("input")).toHaveCount(0);
  const shares = await gm.window.locator(".gg-shares b").allTextContents();
  expect(shares.reduce((sum, text) => sum + parseInt(text.replace(/[<>]/, "")), 0)).toBe(100);

  table.world.onWrite = () => "fail";
  await type(place(gm, 0), "war", "5");
  await expect(place(gm, 0)).toContainText('War of "5" has not been saved');
  await expect(place(gm, 0).locator(".gg-pools")).toHaveText("");
  table.world.onWrite = () => undefined;
  await press(gm.window, "Begin");
  await expect.poll(() => table.match()?.seats[0].stats.war).toBe(5);
});

test("a targeted token that gets no seat is named, and has one in a game for more", async ({ open }) => {
  const gm = await open().join("gm");
  await gm.select("Ilvane", "Orrin");
  await gm.target("Maro");
  await gm.api("openGateway");
  await expect(gm.window).toContainText("Gateway has no seat left for General Tepet Maro");
  for (const game of [/^Spirit Frog/, /^Guardian Gate/, /^Hunting Cat/]) {
    await press(gm.window, game);
    await expect(gm.window.getByRole("button", { name: game })).toHaveAttribute("aria-pressed", "true");
    const shares = await gm.window.locator(".gg-shares b").allTextContents();
    expect(shares.reduce((sum, text) => sum + parseInt(text), 0)).toBe(100);
  }
  await expect(seated(gm, 2)).toHaveText("General Tepet Maro");
  await expect(gm.window).not.toContainText("no seat left");
});

test("a game gets stakes, and under More a title and a limit in story time", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.select("Pell", "Maro");
  await gm.api("openGateway");
  await expect(gm.window.getByLabel("Title")).toHaveCount(0);
  const unlimited = await gm.window.locator(".gg-shares").textContent();
  await gm.window.getByLabel("Stakes").fill("A jade seal");
  await press(gm.window, "More");
  await gm.window.getByLabel("Title").fill("<i>The Winter Match</i>");
  const limit = gm.window.getByLabel("Round limit", { exact: true });
  await limit.fill("0.5");
  await expect(gm.window.locator(".gg-problem")).toContainText("Round limit must be");
  await press(gm.window, "Begin");
  await gm.warned(/Round limit must be a whole number from 1/);
  await gm.window.getByLabel("The limit is in").selectOption("hours");
  await expect(gm.window).toContainText(/At most \d+ rounds?, or 30 min/);
  await expect(gm.window.locator(".gg-shares")).not.toHaveText(unlimited);
  const rounds = Number(/At most (\d+)/.exec(await gm.window.textContent())[1]);
  await press(gm.window, "Begin");
  expect(await table.settled()).toMatchObject({
    roundLimit: rounds,
    title: "<i>The Winter Match</i>",
    stakes: "A jade seal",
  });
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
  // A real key sends `input` and then `change`, with time to draw the window between them.
  await list.press("ArrowDown");
  await expect(seated(gm, 0)).toHaveText("Abbess Quiet Reed");
  await expect(seat.locator(".gg-pools")).toContainText("Attack");
  await expect(list).toBeFocused();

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
  await expect(seat.locator(".gg-pools")).toBeVisible();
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

test("only those who can drag an actor are told to", async ({ open }) => {
  const [gm, one] = await open().joinAll("gm", "player1");
  for (const tab of [gm, one]) await tab.api("openGateway");
  await expect(gm.window).toContainText("drop an actor here");
  await expect(one.window).toContainText("target a token");
  await expect(one.window).not.toContainText(/drop|drag/i);
});
