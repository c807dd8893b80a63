// All that ui/ may call on the referee's side. Nothing here writes.

export {
  type Character,
  distinctCharacters,
  findCharacter,
  isKnownTo,
  nameOf,
  recordKeeperOf,
  requireCharacter,
  requireOwner,
} from "./actors/characters.ts";
export { asOpponent } from "./actors/history-entry.ts";
export { clearChanges, presetChanges } from "./actors/presets.ts";
export { readVisibleRecord } from "./actors/records.ts";
export { findRivalry } from "./actors/rivalry.ts";
export {
  guestSeating,
  readSeating,
  readTokenSeating,
  type Seating,
  whyUnseatable,
} from "./actors/seating.ts";
export { ratingsAt, readChosenTarget, readTrainee } from "./actors/targets.ts";
export { hasOwnTyped } from "./actors/typed.ts";
export { livePosition, requirePosition, spentOnDay } from "./actors/wallets.ts";
export { gamesUntilDots, type Pupil } from "./match/downtime.ts";
export {
  allowsRuling,
  awaitedSeats,
  downtimeMinutes,
  gamesEarned,
  isPaused,
  minutesPlayed,
} from "./match/match.ts";
export { requireMove, type SeatMove } from "./match/moves.ts";
export { needsPartner, WEEKS } from "./match/party.ts";
export { isAllowed, requireAllowed } from "./match/permissions.ts";
export { findOpenRematch } from "./match/rematch.ts";
export type { RefereeRequest } from "./requests.ts";
export { ActorRef } from "./runtime/request.ts";
export { refereeingGM, refereeOf } from "./runtime/election.ts";
export { findActor, readRecord } from "./store/actors.ts";
export {
  activeEntries,
  findMatch,
  isCard,
  isUnsettledCard,
  parseCard,
  readCard,
  readLog,
  requireCard,
  requireMatch,
  type StoredCard,
  unsettledCards,
} from "./store/cards.ts";
export { readNotice } from "./store/notices.ts";
export {
  isSwitchedOn,
  readRuleSettings,
  readSheetSettings,
  readTournamentSettings,
  readTrainingRules,
} from "./store/settings.ts";
export {
  allTournaments,
  findTournament,
  isArchived,
  isTournament,
  parseTournament,
  readArchivedGame,
  requireJournal,
  requireTournament,
} from "./store/tournaments.ts";
export { hasPlayerOwner, ownersOf, ownsSeat, playersOf, requireGM } from "./store/users.ts";
export { currentDay } from "./study/day.ts";
export { clansPlayed, withFamiliarity } from "./study/familiarity.ts";
export { isWatching, withEndedWatches } from "./study/watched.ts";
export {
  canBeWatched,
  findWatchedTable,
  hasGameIn,
  isFree,
  isSameWatcher,
  requireMayWatch,
} from "./study/watching.ts";
export type { ActorDoc, Doc, MessageDoc, Tabletop, TokenDoc, UserDoc } from "./tabletop.ts";
export { MAX_SWISS_ROUNDS } from "./tournament/creation.ts";
export { EntrantInput, isPlayerCharacter, requireFieldSize, seatEntrant } from "./tournament/entrants.ts";
export { proposedTables } from "./store/pairings.ts";
export { isBehind } from "./tournament/tables.ts";
export { hoursOf, planMove } from "./training/hours.ts";
export { readLastSeason } from "./training/last-season.ts";
export { MAX_HOURS } from "./training/requests.ts";
