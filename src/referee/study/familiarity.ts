// What a player's earlier games bring to a new one: whom they know, and what is left of the day's resources.

import { clanKey } from "../../core/vocabulary.ts";
import { type Familiarity, MAX_STUDY } from "../../core/game.ts";
import { at, sum } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { countsDays, dailyBalances, dailyResources, isStudent } from "../../games/catalogue.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  type Acquaintance,
  type ActorRecord,
  emptyRecord,
  isSamePerson,
  withEntry,
} from "../../records/record.ts";
import { opponentsPlayed, totalsOn, withWatched } from "../../records/study.ts";
import type { Watcher } from "../../storage/identity.ts";
import type { Match, Seat } from "../../storage/match.ts";
import { finishedGamesAt } from "../../storage/tournament.ts";
import { seatsOf } from "../../tournament/types.ts";
import { markNPC } from "../actors/characters.ts";
import { asOpponent, resultEntry } from "../actors/lines.ts";
import { readSeating } from "../actors/seating.ts";
import { spentOnDay } from "../actors/wallets.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { findGame } from "../store/games.ts";
import { findTournament } from "../store/tournaments.ts";
import type { Tabletop } from "../tabletop.ts";
import { currentDay, watchedGame, withEndedWatches } from "./watched.ts";

type Player = Pick<Seat, "name" | "actor" | "stats" | "familiarity">;

function readClan(tabletop: Tabletop, gameId: GameId, uuid: string): string {
  const actor = findActor(tabletop, uuid);
  const seating = actor && orNull(() => readSeating(tabletop, actor, gameId));
  return (seating && getGame(gameId).study?.clanOf(seating.stats)) ?? "";
}

/** Where the record doesn't say an opponent's Clan, their sheet may. */
export function clansPlayed(tabletop: Tabletop, gameId: GameId, record: ActorRecord): string[] {
  const met = opponentsPlayed(record).map(({ id, clan }) => clan ?? readClan(tabletop, gameId, id));
  const byKey = new Map([...met, ...record.acquaintances.clans].map((clan) => [clanKey(clan), clan]));
  byKey.delete("");
  return [...byKey.values()];
}

function familiarityWith(
  tabletop: Tabletop,
  gameId: GameId,
  record: ActorRecord,
  opponent: Player,
): Familiarity {
  const known = markNPC(tabletop, asOpponent(opponent));
  const clan = clanKey(getGame(gameId).study?.clanOf(opponent.stats) ?? "");
  // An actor that is deleted and imported again has a new id.
  const isOpponent = (each: Acquaintance): boolean =>
    isSamePerson(each, known) ||
    (each.name === opponent.name && !each.id.startsWith("guest:") && !findActor(tabletop, each.id));
  const met = opponentsPlayed(record).some(isOpponent);
  const { study } = totalsOn(withEndedWatches(tabletop, record), currentDay(tabletop));
  return {
    met,
    metClan:
      clan !== "" && (met || clansPlayed(tabletop, gameId, record).some((each) => clanKey(each) === clan)),
    study: Math.min(MAX_STUDY, Math.max(0, sum(study.filter(isOpponent).map(({ rounds }) => rounds)))),
  };
}

/** `guestRecord` stands in for the record of a player who has no actor. */
export function withFamiliarity<Each extends Player>(
  tabletop: Tabletop,
  gameId: GameId,
  players: Each[],
  guestRecord: (seat: number) => ActorRecord = () => emptyRecord(""),
): (Each & Pick<Seat, "familiarity">)[] {
  return players.map((player, seat) => {
    if (!countsDays(gameId, player.stats)) return player;
    const actor = findActor(tabletop, player.actor);
    // A damaged record is reported when the game is settled; it needn't stop the play.
    const record = (actor && orNull(() => readRecord(actor))) ?? guestRecord(seat);
    const spent = spentOnDay(tabletop, record, currentDay(tabletop));
    const opponent = isStudent(gameId, player.stats) && players.find((each) => each !== player);
    return {
      ...player,
      stats: { ...player.stats, ...dailyBalances(gameId, player.stats, spent) },
      ...(opponent && { familiarity: familiarityWith(tabletop, gameId, record, opponent) }),
    };
  });
}

/** For a game that begins now. It belongs to today, however long it lasts. */
export function beginToday(tabletop: Tabletop, match: Match): Match {
  if (!getGame(match.game).study && dailyResources(match.game).length === 0) return match;
  const seats = withFamiliarity(tabletop, match.game, match.seats, (seat) =>
    recordInTournament(tabletop, match, seat),
  );
  return { ...match, seats, day: currentDay(tabletop) };
}

/** A guest has no record, so their past is the games that their tournament has kept. */
function recordInTournament(
  tabletop: Tabletop,
  { tournament: link, seats }: Match,
  seat: number,
): ActorRecord {
  let record = emptyRecord("");
  const tournament = link && findTournament(tabletop, link.id);
  const current = link && tournament?.rounds[link.round]?.[link.table];
  if (!tournament || !current) return record;
  const isWatcher = ({ actor, name }: Watcher): boolean => !actor && name === at(seats, seat).name;
  for (const table of tournament.rounds.flat()) {
    const side = seatsOf(table).indexOf(at(seatsOf(current), seat));
    if (side < 0 && !table.watchers?.some(isWatcher)) continue;
    for (const id of finishedGamesAt(table)) {
      const { match } = findGame(tabletop, id);
      if (match?.stage !== "finished") continue;
      record =
        side < 0
          ? withWatched(record, watchedGame(tabletop, match, match.day ?? ""))
          : withEntry(record, resultEntry(match, side));
    }
  }
  return record;
}
