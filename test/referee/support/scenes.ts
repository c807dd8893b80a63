import { World } from "./world.ts";

export const SPEND_VOID = { type: "roll", void: true };

export async function withGM(system) {
  const world = new World({ system });
  return { world, gm: await world.join("gm") };
}

/** A game between the two players' characters, who have joined since it began. */
export async function seated(game = "gateway") {
  const { world, gm } = await withGM(game === "go" ? "l5r4" : "exalted2e");
  const id = await (game === "go"
    ? gm.start(game, ["Haruna", "Kenta"])
    : gm.start(game, ["Ilvane", "Orrin"], { firstAttacker: 0 }));
  const [one, two] = await world.joinAll("player1", "player2");
  return { world, gm, one, two, id };
}

/** Round 1 of two, with Haruna and Kenta at one table on a card. */
export async function underWay(options = {}) {
  const { world, gm } = await withGM("l5r4");
  const tournament = await gm.startTournament("go", ["Haruna", "Kenta"], { rounds: 2, ...options });
  const onTable = world.table(tournament);
  return { world, gm, tournament, onTable, id: onTable.game };
}

/** Seats that the built-in player doesn't take. */
export const byHand = (...names) => names.map((name) => ({ name, builtIn: false }));
export const controls = (world, id) => world.match(id).seats.map(({ control }) => control);
export const cardOf = (world, id) => world.find(`ChatMessage.${id}`);
export const step = (tab, card, until) =>
  tab.request({
    type: until === "player" ? "continue" : "step",
    card,
    until,
    revision: tab.world.match(card).revision,
  });

export function seatOf(world, id, name) {
  return world.match(id).seats.findIndex((seat) => seat.name.includes(name));
}
