import { allTournaments } from "../../../src/referee/store/tournaments.ts";
import { FORMATS, TABLE_RESULTS } from "../../../src/tournament/types.ts";
import { pickPlayers } from "./matches.ts";

function onTournament(build) {
  return (run) => {
    const tournament = run.random.pick(allTournaments(run.world.tabletop));
    const request = tournament && build(run, tournament);
    return request && { tournament: tournament.id, ...request };
  };
}

function onTable(type) {
  return onTournament(({ world, random }, { id, rounds }) => {
    if (rounds.length === 0) return undefined;
    const round = random.chance(0.7) ? rounds.length - 1 : random.between(0, rounds.length - 1);
    const table = world.table(id, round, random.between(0, rounds[round].length - 1));
    return { type, ...table, result: random.pick(TABLE_RESULTS) };
  });
}

export const TOURNAMENT_ACTIONS = {
  createTournament: [
    2,
    (run) => ({
      type: "create-tournament",
      name: "",
      game: run.random.pick(["go", "go", "gateway"]),
      format: run.random.pick(FORMATS),
      rounds: run.random.between(1, 4),
      entrants: pickPlayers(run, run.random.between(2, 5)),
      start: run.random.chance(0.8),
    }),
  ],
  enter: [1, onTournament((run) => ({ type: "enter", entrant: pickPlayers(run, 1)[0] }))],
  attend: [
    1,
    onTournament(({ random }, { entrants }) => ({
      type: "attend",
      entrant: random.pick(entrants).id,
      attendance: random.pick(["plays", "sits-out", "withdrawn"]),
    })),
  ],
  startRound: [
    8,
    onTournament(({ world }, { id, format, entrants, rounds }) =>
      format === "knockout" && 2 ** rounds.length >= entrants.length ? undefined : world.nextRoundRequest(id),
    ),
  ],
  editEntrant: [
    1,
    onTournament(({ random }, { entrants }) => ({
      type: "edit-entrant",
      entrant: random.pick(entrants).id,
      startScore: random.between(0, 2),
      bonus: { dice: random.between(-1, 1) },
    })),
  ],
  seed: [
    1,
    onTournament((_, { entrants }) => ({ type: "seed", order: entrants.map(({ id }) => id).reverse() })),
  ],
  prizes: [1, onTournament(({ random }) => ({ type: "prizes", prizes: [random.pick(["A fan", "Tea"])] }))],
  postGame: [1, onTable("post-game")],
  plan: [1, onTournament(({ random }) => ({ type: "plan", rounds: random.between(1, 3) }))],
  restore: [4, onTournament(() => ({ type: "restore" }))],
  retryTournament: [1, onTournament(() => ({ type: "retry-tournament" }))],
  replayTable: [3, onTable("replay")],
  rule: [3, onTable("rule")],
};
