// The GM's requests about a tournament's entrants.

import * as v from "valibot";
import { Bonus } from "../../core/bonus.ts";
import { isSame } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { listSchema, ShortText } from "../../core/schemas.ts";
import { guestId } from "../../records/acquaintances.ts";
import { withGuestRelinked } from "../../records/guests.ts";
import { numberDuplicates, type Watcher } from "../../storage/identity.ts";
import { StoredStats } from "../../storage/stats.ts";
import { type Entrant, entrantOf, type Tournament } from "../../storage/tournament.ts";
import { hasKnockoutBegun, isKnockoutRound, isOver } from "../../tournament/schedule.ts";
import { attendanceOf, ATTENDANCES, withAttendance } from "../../tournament/types.ts";
import { requireGuestIdle } from "../actors/guests.ts";
import { saveRecord } from "../actors/records.ts";
import { inviteToSeat, requireDistinct, requireSeating } from "../match/seats.ts";
import { AnyNumber, MAX_LIST, Name } from "../runtime/request.ts";
import { actorsOf, readRecord } from "../store/actors.ts";
import type { WritableTabletop } from "../tabletop.ts";
import { onTournament } from "./change.ts";
import { checkHandicaps, EntrantInput, newEntrant, Portrait, requireFieldSize } from "./entrants.ts";

function requireUnfinished(tournament: Tournament): void {
  if (isOver(tournament)) throw new Refusal("tournament-over");
}

function requireEntrant({ entrants }: Tournament, id: string): Entrant {
  const entrant = entrants.find((each) => each.id === id);
  if (!entrant) throw new Refusal("no-entrant", { value: id.slice(0, 40) });
  return entrant;
}

function withEntrant(tournament: Tournament, entrant: Entrant): Tournament {
  return {
    ...tournament,
    entrants: tournament.entrants.map((each) => (each.id === entrant.id ? entrant : each)),
  };
}

/** Records know a guest only by name, so those of all who may have played or watched them follow the new one. */
async function renameGuest(
  tabletop: WritableTabletop,
  tournament: Tournament,
  from: string,
  name: string,
): Promise<Tournament> {
  const rename = <Each extends Watcher>(each: Each): Each =>
    !each.actor && each.name === from ? { ...each, name } : each;
  const { entrants, rounds, watchers } = tournament;
  if (rounds.length > 0) {
    requireGuestIdle(tabletop, from);
    const others = [...entrants, ...rounds.flat().flatMap((table) => table.watchers ?? [])];
    for (const actor of new Set(actorsOf(tabletop, others)))
      await saveRecord(
        tabletop,
        actor,
        withGuestRelinked(readRecord(actor), from, { id: guestId(name), name }),
      );
  }
  return {
    ...tournament,
    watchers: watchers.map(rename),
    rounds: rounds.map((tables) =>
      tables.map((table) => ({ ...table, watchers: table.watchers?.map(rename) })),
    ),
  };
}

export const ENTRANT_REQUESTS = {
  enter: onTournament({ entrant: EntrantInput }, (tabletop, tournament, { id, entrant }) => {
    if (tournament.entrants.some((each) => each.id === id)) return tournament;
    requireUnfinished(tournament);
    const joinedAfter = tournament.rounds.length;
    if (hasKnockoutBegun(tournament)) throw new Refusal("knockout-closed");
    const entrants = [
      ...tournament.entrants,
      { ...newEntrant(tabletop, id, entrant, tournament.game, null), joinedAfter },
    ];
    requireFieldSize(entrants.length);
    requireDistinct(entrants);
    return { ...tournament, entrants: numberDuplicates(entrants) };
  }),

  // Takes effect from the next round. A game in progress is played or forfeited.
  attend: onTournament(
    { entrant: ShortText, attendance: v.picklist(ATTENDANCES) },
    (_, tournament, request) => {
      const { attendance } = request;
      const entrant = requireEntrant(tournament, request.entrant);
      if (attendance === attendanceOf(entrant)) return tournament;
      if (attendance === "sits-out" && isKnockoutRound(tournament, tournament.rounds.length))
        throw new Refusal("knockout-closed");
      if (entrant.roundsWithdrawn.some((round) => isKnockoutRound(tournament, round)))
        throw new Refusal("gave-walkover", { name: entrant.name });
      const changed = withEntrant(tournament, withAttendance(entrant, attendance));
      // A finished tournament's standings change only if an entrant's return reopens it.
      if (isOver(tournament) && isOver(changed)) throw new Refusal("standings-final");
      return changed;
    },
  ),

  // A game in progress keeps the stats that it began with.
  "edit-entrant": onTournament(
    {
      entrant: ShortText,
      startScore: AnyNumber,
      bonus: Bonus,
      guest: v.optional(v.object({ name: Name, img: Portrait, stats: StoredStats })),
    },
    async (tabletop, tournament, request) => {
      const { startScore, bonus, guest } = request;
      const entrant = { ...requireEntrant(tournament, request.entrant), startScore, bonus };
      requireUnfinished(tournament);
      checkHandicaps(entrant.name, entrant, tournament.game);
      if (!guest) return withEntrant(tournament, entrant);
      if (entrant.actor) throw new Refusal("malformed", { field: "guest", value: entrant.name });
      const { name, img } = guest;
      if (tournament.entrants.some((each) => each.id !== entrant.id && each.name === name))
        throw new Refusal("name-taken", { name });
      const { stats } = requireSeating(
        tabletop,
        inviteToSeat(tabletop, guest, tabletop.user()),
        tournament.game,
        {},
      );
      const renamed =
        name === entrant.name ? tournament : await renameGuest(tabletop, tournament, entrant.name, name);
      return withEntrant(renamed, { ...entrant, name, img, stats });
    },
  ),

  seed: onTournament({ order: listSchema(ShortText, MAX_LIST) }, (_, tournament, { order }) => {
    if (tournament.rounds.length > 0) throw new Refusal("seeds-closed");
    if (!isSame(order.toSorted(), tournament.entrants.map(({ id }) => id).sort())) throw new Refusal("stale");
    return { ...tournament, entrants: order.map((id) => entrantOf(tournament, id)) };
  }),
};
