import { expect, test } from "./support/fixtures.ts";
import { checkCardSize, checkFit } from "./support/sizes.ts";
import { press } from "./support/tab.ts";
import { TOURS } from "./support/tours.ts";

test("each user reads the same card in their own language", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const [one, two] = [await table.join("player1", "fr"), await table.join("player2", "es")];
  const id = await gm.start("go", ["Haruna", "Kenta"]);
  await one.play(id, "Accepter");
  await two.play(id, "Aceptar");
  await expect(one.card(id)).toContainText(/Ouverture.*Lancer 6g3/s);
  await expect(two.card(id)).toContainText(/Apertura.*Tirar \dg\d/s);
  await gm.play(id, "Play out");
  await table.settled(id);
  await expect(gm.card(id)).toContainText(/Rematch.*Log/s);
  await expect(one.card(id)).toContainText(/Revanche.*Déroulé/s);
  await expect(two.card(id)).toContainText(/Revancha.*Registro/s);
});

const GRAMMAR = {
  fr: ["Astuce et Guerre", "0 participant"],
  es: ["Astucia y Guerra", "0 participantes, por orden inicial"],
  // Foundry shows English for a language that we lack.
  ru: ["Wits and War", "0 entrants, by seed"],
};
for (const [lang, [list, count]] of Object.entries(GRAMMAR)) {
  test(`${lang}: lists and counts have the grammar of the text around them`, async ({ open }) => {
    // With no scene and no characters, a tournament starts empty.
    const table = open({ system: "dnd5e", lang, scene: false });
    for (const { _id } of [...table.world.database.all("Actor")]) table.world.delete(`Actor.${_id}`);
    const gm = await table.join("gm");
    const seats = ["A", "B"].map((name) => ({ name, stats: { intelligence: 2 } }));
    await expect(gm.api("startGame", { game: "gateway", seats })).rejects.toThrow(list);
    await gm.api("openTournament");
    await expect(gm.window.locator(".gg-field-head .gg-heading")).toHaveText(count);
  });
}

test("a French GM's pasted list is understood, decimal comma and all", async ({ open }) => {
  const gm = await open({ system: "l5r4", lang: "fr" }).join("gm");
  await gm.api("openTournament");
  await gm.window.getByLabel("Ou collez une liste").fill("Doji Aki, maître, Grue, score 1,5");
  await expect(gm.window).toContainText(/Maître.*Grue.*score de départ 1,5/s);
  await press(gm.window, "Ajouter ce nom");
  await expect(gm.window.locator(".gg-entrants")).toContainText("Doji Aki");
});

for (const [tour, [system, visit]] of Object.entries(TOURS)) {
  for (const lang of ["fr", "es"])
    test(`${lang}: the tour of ${tour} fits`, async ({ open }) => {
      await visit(open({ system, lang }), async (name, locator) => {
        await checkFit(name, locator);
        // The limit on words is for English.
        await checkCardSize(name, locator, Infinity);
      });
    });

  test(`in a wider, larger font, nothing in the tour of ${tour} overlaps or is cut`, async ({ open }) => {
    await visit(open({ system, hasWideFont: true }), checkFit);
  });
}
