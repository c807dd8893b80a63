// Motes, Willpower and channels: the requests that spend them, and the Third Excellency.

import { awaitedSeats } from "../../../src/referee/match/match.ts";
import { allCards } from "../../../src/referee/store/games.ts";
import { flagPath } from "../../../src/storage/flags.ts";
import { configOf } from "../../../src/storage/match.ts";
import { pickPlayers } from "./matches.ts";

/** Every pool is full or nearly so, so that refunds and restoring run into the maxima. */
export function makeExalt(world, { uuid }) {
  const system = {
    exaltType: "solar",
    motes: { personal: { value: 5, max: 5 }, peripheral: { value: 9, max: 14, committed: 4 } },
    willpower: { value: 4, max: 4 },
    virtues: { valor: { value: 2, current: 2 } },
  };
  const items = ["war", "lore"].flatMap((ability) =>
    ["first", "third"].map((excellency) => ({ type: "charm", system: { ability, excellency } })),
  );
  world.update(uuid, { system, items });
}

function chooseMove(random, { offer }) {
  if (offer) return { type: random.pick(["reroll", "reroll", "reroll", "keep"]) };
  const willpower = random.pick([undefined, "success", "valor"]);
  // On one die, a reroll is often offered.
  if (random.chance(0.5)) return { type: "roll", willpower, bonus: { dice: -30 } };
  return {
    type: "roll",
    willpower,
    excellency: { dice: random.between(1, 3) },
    peripheralFirst: random.chance(0.5),
  };
}

/** Moves in a game from Exalted, a waiting reroll first. Starts one if there is none. */
function spend(run) {
  const { world, random } = run;
  const open = allCards(world.tabletop).flatMap(({ match }) =>
    match.stage === "playing" && match.game !== "go" && match.position ? match : [],
  );
  const match = open.find(({ position }) => position.offer) ?? random.pick(open);
  if (!match)
    return {
      type: "start",
      game: "spirit-frog",
      seats: pickPlayers(run, 1).map((seat) => ({ ...seat, builtIn: false })),
    };
  const [[seat], config] = [awaitedSeats(match), configOf(match)];
  const { target } = config.game.builtInMove(config, match.position, seat);
  return {
    type: "move",
    card: match.id,
    seat,
    revision: match.revision,
    move: { target, ...chooseMove(random, match.position) },
  };
}

export const EXALT_ACTIONS = {
  spend: [20, spend],
  giveBudget: [
    3,
    ({ world, random }) => {
      const stats = { moteBudget: random.between(0, 9), willpowerBudget: 1 };
      world.update(random.pick(world.all("Actor")).uuid, {
        [flagPath("typed")]: { stats, byGM: Object.keys(stats) },
      });
    },
  ],
};
