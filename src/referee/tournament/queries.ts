export { isPlayerCharacter, requireFieldSize, seatEntrant } from "./entrants.ts";
export { entrantOf } from "./find-entrant.ts";
export {
  allTournaments,
  findTournament,
  hasKeptGame,
  isTournament,
  readKeptGame,
  requireTournament,
} from "./store.ts";
export { MAX_SWISS_ROUNDS } from "./direct.ts";
export { readTournamentSettings } from "../settings.ts";
export { isBehind } from "./tables.ts";
export type { ProposedPairing } from "./tables.ts";
