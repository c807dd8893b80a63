// The GM's requests about a tournament's entrants.

import * as v from "valibot";
import { Bonus } from "../../core/bonus.ts";
import { isSame } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { listSchema, ShortText } from "../../core/schemas.ts";
import { getGame } from "../../games/index.ts";
import type { Watcher } from "../../storage/identity.ts";
import { StoredStats } from "../../storage/stats.ts";
import {
  type Entrant,
  entrantOf,
  gamesAt,
  MAX_DRAFTED,
  type Tournament,
  withPending,
  withPlacingsOutdated,
} from "../../storage/tournament.ts";
import { hasKnockoutBegun, isKnockoutRound, isOver } from "../../tournament/schedule.ts";
import { attendanceOf, ATTENDANCES, MIN_ENTRANTS, seatsOf, withAttendance } from "../../tournament/types.ts";
import { requireCharacter } from "../actors/characters.ts";
import { requireInHistory } from "../actors/records.ts";
import { requireDistinct } from "../match/seats.ts";
import { AnyNumber, Name, onTournament } from "../runtime/request.ts";
import { isSameWatcher } from "../study/watching.ts";
import type { Tabletop } from "../tabletop.ts";
import { requireDraft } from "./creation.ts";
import {
  checkHandicaps,
  EntrantInput,
  Portrait,
  readyEntrant,
  requireFieldSize,
  withEntrants,
  withField,
} from "./entrants.ts";
import { recordedActors } from "./table-requests.ts";

function requireUnfinished(tournament: Tournament): void {
  if (isOver(tournament)) throw new Refusal("tournament-over");
}

export function requireEntrant({ entrants }: Tournament, id: string): Entrant {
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

/** A guest is renamed, or made an actor. Each of their games is then settled again, which carries that to the records. */
function withGuestChanged(
  tabletop: Tabletop,
  tournament: Tournament,
  from: Entrant,
  to: Entrant,
): Tournament {
  const games = tournament.rounds.flatMap((tables, round) =>
    tables.flatMap((pairing, table) => {
      if (pairing.b === null || !seatsOf(pairing).includes(from.id)) return [];
      for (const actor of recordedActors(tabletop, tournament, pairing))
        requireInHistory(actor, pairing.game);
      return gamesAt(pairing).map((game) => ({ game, round, table }));
    }),
  );
  const follow = <Each extends Watcher>(each: Each): Each =>
    isSameWatcher(each, from) ? { ...each, name: to.name, actor: to.actor } : each;
  return {
    ...withPlacingsOutdated(withPending(withEntrant(tournament, to), games)),
    watchers: tournament.watchers.map(follow),
    rounds: tournament.rounds.map((tables) =>
      tables.map((table) => ({ ...table, watchers: table.watchers?.map(follow) })),
    ),
  };
}

export const ENTRANT_REQUESTS = {
  // With `keeping`, a draft's field becomes just those entrants and these, in that order.
  enter: onTournament(
    {
      entrants: listSchema(EntrantInput, MAX_DRAFTED),
      keeping: v.optional(listSchema(ShortText, MAX_DRAFTED)),
    },
    (tabletop, tournament, { id, entrants, keeping }) => {
      const idOf = (index: number): string => entrants[index]?.id ?? (index === 0 ? id : `${id}-${index}`);
      const isNew = (each: Entrant): boolean => each.id.startsWith(id);
      if (tournament.entrants.some(isNew)) return tournament;
      requireUnfinished(tournament);
      if (hasKnockoutBegun(tournament)) throw new Refusal("knockout-closed");
      if (keeping) requireDraft(tournament);
      const order = [
        ...(keeping ?? tournament.entrants.map((each) => each.id)),
        ...entrants.map((_, index) => idOf(index)),
      ];
      requireFieldSize(Math.max(MIN_ENTRANTS, new Set(order).size));
      const kept = tournament.entrants.filter((each) => order.includes(each.id));
      const entered = withEntrants(tabletop, { ...tournament, entrants: kept }, entrants, idOf);
      return withField(
        entered,
        entered.entrants.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id)),
      );
    },
  ),

  "remove-entrant": onTournament({ entrant: ShortText }, (_, tournament, { entrant }) => {
    requireDraft(tournament);
    return withField(
      tournament,
      tournament.entrants.filter(({ id }) => id !== entrant),
    );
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
      startScore: v.optional(AnyNumber),
      bonus: v.optional(Bonus),
      note: v.optional(ShortText),
      favoured: v.optional(v.boolean()),
      guest: v.optional(v.partial(v.object({ name: Name, img: Portrait, stats: StoredStats }))),
    },
    (tabletop, tournament, request) => {
      const old = requireEntrant(tournament, request.entrant);
      const {
        startScore = old.startScore,
        bonus = old.bonus,
        note = old.note,
        favoured = old.favoured,
        guest,
      } = request;
      const entrant = { ...old, startScore, bonus, note, favoured };
      requireUnfinished(tournament);
      checkHandicaps(entrant.name, { startScore, bonus: request.bonus ?? {} }, tournament.game);
      if (!guest) return withEntrant(tournament, entrant);

      if (entrant.actor) throw new Refusal("malformed", { field: "guest", value: entrant.name });
      const { name = old.name, img = old.img } = guest;
      if (!name) throw new Refusal("guest-name");
      if (tournament.entrants.some((each) => each.id !== entrant.id && each.name === name))
        throw new Refusal("name-taken", { name });
      // A draft's game can still change, so what was typed for another is kept.
      const others = Object.entries(old.stats).filter(([stat]) => !(stat in getGame(tournament.game).stats));
      const stats = guest.stats ? { ...Object.fromEntries(others), ...guest.stats } : old.stats;
      const typed = { ...entrant, name, img, stats };
      const edited = tournament.isDraft
        ? typed
        : readyEntrant(tabletop, { ...tournament, preset: null }, { ...typed, level: null });
      return name === entrant.name
        ? withEntrant(tournament, edited)
        : withGuestChanged(tabletop, tournament, entrant, edited);
    },
  ),

  "enter-actor": onTournament({ entrant: ShortText, actor: ShortText }, (tabletop, tournament, request) => {
    const guest = requireEntrant(tournament, request.entrant);
    const actor = requireCharacter(tabletop, request.actor).actor.uuid;
    if (guest.actor === actor) return tournament;
    if (guest.actor) throw new Refusal("stale");
    requireDistinct([...tournament.entrants, { ...guest, actor }]);
    return withGuestChanged(tabletop, tournament, guest, { ...guest, actor });
  }),

  seed: onTournament({ order: listSchema(ShortText, MAX_DRAFTED) }, (_, tournament, { order }) => {
    if (tournament.rounds.length > 0) throw new Refusal("seeds-closed");
    if (!isSame(order.toSorted(), tournament.entrants.map(({ id }) => id).sort())) throw new Refusal("stale");
    return { ...tournament, entrants: order.map((id) => entrantOf(tournament, id)) };
  }),
};
