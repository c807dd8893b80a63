/** A game between the two players' characters, who have joined since it began. */
export async function seated(open, game = "gateway") {
  const table = open({ system: game === "go" ? "l5r4" : "exalted2e" });
  const gm = await table.join("gm");
  const id = await gm.start(
    game,
    game === "go" ? ["Haruna", "Kenta"] : ["Ilvane", "Orrin"],
    game === "go" ? {} : { firstAttacker: 0 },
  );
  const [one, two] = await table.joinAll("player1", "player2");
  return { table, gm, one, two, id };
}

export const diceRolled = (tab) => tab.page.evaluate(() => globalThis.sandbox.dice.rolled);
