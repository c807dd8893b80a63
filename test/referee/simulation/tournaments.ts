import { allTournaments } from "../../../src/referee/store/tournaments.ts";
import { isBetweenRounds, isOver, knockoutOf } from "../../../src/tournament/schedule.ts";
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

function onPair(type) {
  return onTournament(({ random }, { entrants, rounds }) => ({
    type,
    round: rounds.length,
    players: [random.pick(entrants).id, random.pick(entrants).id],
    getsCard: true,
  }));
}

export const TOURNAMENT_ACTIONS = {
  createTournament: [
    2,
    (run) => ({
      type: "create-tournament",
      name: "",
      game: run.random.pick(["go", "go", "gateway"]),
      format: run.random.pick([...FORMATS, "swiss"]),
      rounds: run.random.pick([1, 1, 2, 4]),
      entrants: pickPlayers(run, run.random.between(2, 5)),
      start: run.random.chance(0.6),
      topCut: run.random.pick([null, null, 2, 4]),
      // With a draft's id, this changes the draft.
      tournament: run.random.pick(allTournaments(run.world.tabletop).filter(({ isDraft }) => isDraft))?.id,
    }),
  ],
  announce: [1, onTournament(() => ({ type: "announce" }))],
  discardDraft: [1, onTournament(({ random }) => random.chance(0.3) && { type: "discard-draft" })],
  swap: [2, onPair("swap")],
  playInView: [1, onPair("play-in-view")],
  reveal: [1, onTournament((_, { rounds }) => ({ type: "reveal", round: rounds.length - 1 }))],
  enter: [1, onTournament((run) => ({ type: "enter", entrants: pickPlayers(run, 1) }))],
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
    onTournament(({ world, oracle }, tournament) => {
      if (isOver(tournament) || !isBetweenRounds(tournament)) return undefined;
      if (tournament.topCut && knockoutOf(tournament)) oracle.count("rounds of a top cut asked for");
      return world.nextRoundRequest(tournament.id);
    }),
  ],
  editEntrant: [
    1,
    onTournament(({ random }, { entrants }) => ({
      type: "edit-entrant",
      entrant: random.pick(entrants).id,
      startScore: random.between(0, 2),
      favoured: random.chance(0.5),
      bonus: { dice: random.between(-1, 1) },
    })),
  ],
  seed: [
    1,
    onTournament((_, { entrants }) => ({ type: "seed", order: entrants.map(({ id }) => id).reverse() })),
  ],
  prizes: [1, onTournament(({ random }) => ({ type: "prizes", prizes: [random.pick(["A fan", "Tea"])] }))],
  postGame: [1, onTable("post-game")],
  plan: [
    1,
    onTournament(({ random }) => ({
      type: "plan",
      rounds: random.between(1, 3),
      topCut: random.pick([undefined, null, 2, 4]),
    })),
  ],
  restore: [4, onTournament(() => ({ type: "restore" }))],
  night: [1, onTournament(() => ({ type: "night" }))],
  backChampion: [
    1,
    onTournament(({ random }, { entrants }) => ({
      type: "back-champion",
      entrant: random.pick(entrants).id,
      wager: "Tea",
    })),
  ],
  retryTournament: [1, onTournament(() => ({ type: "retry-tournament" }))],
  replayTable: [3, onTable("replay")],
  rule: [3, onTable("rule")],
};
