// All that ui/ and the API may call on the referee's side. Nothing here writes. Games, records and tournaments
// come only through visible.ts.

export {
  allTournaments,
  findMatch,
  findRivalry,
  findTournament,
  isArchived,
  observesSeat,
  ownedSeats,
  ownOpenMatches,
  readArchivedGame,
  readCard,
  readLog,
  readRecord,
  requireMatch,
  requireTournament,
  seenSeats,
  seesOdds,
  type VisibleEntry,
  visibleMatch,
  visiblePosition,
} from "./visible.ts";
export {
  type GameSummary,
  summarizeGame,
  summarizeRecord,
  summarizeTournament,
  type TournamentSummary,
} from "./summaries.ts";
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
export { refundOf } from "./actors/ledger.ts";
export { asOpponent } from "./actors/lines.ts";
export { clearChanges, presetChanges } from "./actors/presets.ts";
export {
  guestSeating,
  readSeating,
  readTokenSeating,
  type Seating,
  whyUnseatable,
} from "./actors/seating.ts";
export { ratingsAt, readChosenTarget, readLastDowntime, readTrainee } from "./actors/targets.ts";
export { hasOwnTyped } from "./actors/typed.ts";
export { requirePosition, spentOnDay } from "./actors/wallets.ts";
export { gamesUntilDots, type Pupil } from "./match/downtime.ts";
export {
  allowsRuling,
  awaitedSeats,
  downtimeMinutes,
  gamesEarned,
  handicapOf,
  MAX_HELD_BACK,
  isPaused,
  minutesPlayed,
} from "./match/match.ts";
export { requireMove, type SeatMove } from "./match/moves.ts";
export { needsPartner, WEEKS } from "./match/party.ts";
export { isAllowed, type MatchAction, requireAllowed } from "./match/permissions.ts";
export { findOpenRematch } from "./match/challenge.ts";
export type { RefereeRequest } from "./requests.ts";
export { ActorRef } from "./runtime/request.ts";
export { refereeingGM, refereeOf } from "./runtime/election.ts";
export { findActor } from "./store/actors.ts";
export { activeEntries, isCard, isUnsettledCard, parseCard } from "./store/cards.ts";
export type { StoredCard } from "./store/games.ts";
export { readNotice } from "./store/notices.ts";
export { isSwitchedOn, readRuleSettings, readSheetSettings } from "./store/settings.ts";
export { isTournament, parseTournament, requireJournal } from "./store/tournaments.ts";
export { hasPlayerOwner, mayReadCard, ownersOf, ownsSeat, playersOf, requireGM } from "./store/users.ts";
export { clansPlayed, withFamiliarity } from "./study/familiarity.ts";
export { currentDay, isWatching, withEndedWatches } from "./study/watched.ts";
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
export {
  EntrantInput,
  isPlayerCharacter,
  readyEntrant,
  requireFieldSize,
  restedBalances,
  seatEntrant,
} from "./tournament/entrants.ts";
export { proposedTables } from "./store/pairings.ts";
export { isBehind } from "./tournament/tables.ts";
export { hoursOf, planMove } from "./training/hours.ts";
export { MAX_HOURS } from "./training/requests.ts";
