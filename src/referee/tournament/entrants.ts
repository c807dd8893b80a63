// A tournament's entrants: entering them, and the stats that they sit down with.

import * as v from "valibot";
import { Bonus, findBadPart } from "../../core/bonus.ts";
import { fromKeys } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { addAmounts, type Amounts } from "../../core/resources.ts";
import { ShortText } from "../../core/schemas.ts";
import { PRESETS } from "../../core/stats.ts";
import { type GameId, getGame, type Stats } from "../../games/index.ts";
import { numberDuplicates, storableImage } from "../../storage/identity.ts";
import type { Seat } from "../../storage/match.ts";
import { StoredStats } from "../../storage/stats.ts";
import type { Entrant, Tournament } from "../../storage/tournament.ts";
import { variedStats } from "../../tournament/guests.ts";
import { isStartScore, MAX_START_SCORE } from "../../tournament/list-details.ts";
import { defaultRounds } from "../../tournament/schedule.ts";
import { MAX_ENTRANTS, MIN_ENTRANTS } from "../../tournament/types.ts";
import { findCharacter } from "../actors/characters.ts";
import { givenStats, guestSeating } from "../actors/seating.ts";
import {
  fillSeat,
  inviteToSeat,
  newSeat,
  requireDistinct,
  requireSeating,
  seatingAt,
} from "../match/seats.ts";
import { ActorRef, AnyNumber, Name } from "../runtime/request.ts";
import { playersOf } from "../store/users.ts";
import type { Tabletop } from "../tabletop.ts";

export const Portrait = v.pipe(v.string(), v.transform(storableImage));

export const EntrantInput = v.object({
  who: ActorRef,
  startScore: v.optional(AnyNumber, 0),
  bonus: v.optional(Bonus, {}),
  /** In place of the actor's name, as for the second copy of an NPC. */
  name: v.optional(Name),
  /** A guest's picture. */
  img: v.optional(Portrait),
  /** A guest's level. With `stats`, it also fills the gaps of an actor's sheet. */
  preset: v.nullish(v.picklist(PRESETS), null),
  stats: v.optional(StoredStats, {}),
  note: v.optional(ShortText),
  favoured: v.optional(v.boolean(), false),
  /** The id of an entrant whose details these are, in place of a new one. */
  id: v.optional(ShortText),
});
export type EntrantInput = v.InferInput<typeof EntrantInput>;

export function requireFieldSize(count: number): void {
  if (count < MIN_ENTRANTS || count > MAX_ENTRANTS)
    throw new Refusal(count < MIN_ENTRANTS ? "too-few" : "too-many", { count, max: MAX_ENTRANTS });
}

/** Throws unless the starting score and the standing bonus can be used. */
export function checkHandicaps(
  name: string,
  { startScore, bonus }: Pick<Entrant, "startScore" | "bonus">,
  gameId: GameId,
): void {
  if (!isStartScore(startScore)) throw new Refusal("bad-entrant-score", { name, max: MAX_START_SCORE });
  if (findBadPart(getGame(gameId).bonusParts, bonus)) throw new Refusal("bad-entrant-bonus", { name });
}

/** Adds to the field, or to the details of those in it. Only a draft's entrants may lack stats. */
export function withEntrants(
  tabletop: Tabletop,
  tournament: Tournament,
  inputs: v.InferOutput<typeof EntrantInput>[],
  idOf: (index: number) => string,
): Tournament {
  const entrants = [...tournament.entrants];
  for (const [
    index,
    { who, id, name, img, preset: level, stats, note = "", favoured, startScore, bonus },
  ] of inputs.entries()) {
    const old = entrants.find((each) => each.id === id);
    const invited = inviteToSeat(tabletop, who, tabletop.user());
    checkHandicaps(name || invited.name, { startScore, bonus }, tournament.game);
    if (old) {
      const details = {
        level: level ?? old.level,
        stats: { ...old.stats, ...stats },
        note: note || old.note,
      };
      entrants[entrants.indexOf(old)] = { ...old, ...details, startScore: startScore || old.startScore };
      continue;
    }
    let nth = 0;
    while (entrants.some((each) => !each.actor && each.level === level && each.nth === nth)) nth++;
    const entrant = {
      id: idOf(index),
      name: name || invited.name,
      img: invited.actor ? invited.img : (img ?? ""),
      actor: invited.actor,
      stats: { ...stats, ...invited.stats },
      level,
      nth,
      note,
      favoured,
      startScore,
      bonus,
      withdrawn: false,
      sitsOut: false,
      joinedAfter: tournament.rounds.length,
      roundsWithdrawn: [],
    };
    entrants.push(tournament.isDraft ? entrant : readyEntrant(tabletop, tournament, entrant));
  }
  requireDistinct(entrants);
  return withField(tournament, numberDuplicates(entrants));
}

export function withField(tournament: Tournament, entrants: Entrant[]): Tournament {
  const plannedRounds = tournament.hasDefaultRounds
    ? defaultRounds(entrants.length)
    : tournament.plannedRounds;
  const isEntered = (id: string): boolean => entrants.some((each) => each.id === id);
  const watchers = tournament.watchers.map((each) => ({ ...each, players: each.players.filter(isEntered) }));
  return { ...tournament, entrants, plannedRounds, watchers };
}

/** An entrant with all that the game needs of them. A level fills the gaps, for this tournament alone. */
export function readyEntrant(tabletop: Tabletop, { game, preset }: Tournament, entrant: Entrant): Entrant {
  const { name, level, nth } = entrant;
  const actor = entrant.actor && (findCharacter(tabletop, entrant.actor)?.actor.uuid ?? entrant.actor);
  const own = !actor && level ? { ...variedStats(level, game, nth), ...entrant.stats } : entrant.stats;
  const seating = requireSeating(tabletop, newSeat({ name, img: "", actor }, own), game, {
    preset: level ?? preset,
  });
  const { stats } = guestSeating({ ...seating.stats, ...own, ...givenStats(seating) }, game);
  const parts = getGame(game).bonusParts.filter((part) => entrant.bonus[part]);
  return { ...entrant, actor, stats, bonus: fromKeys(parts, (part) => entrant.bonus[part]) };
}

export function isPlayerCharacter(tabletop: Tabletop, entrant: Entrant): boolean {
  return playersOf(tabletop, newSeat(entrant)).length > 0;
}

/** What an entrant has spent since resources were last restored. */
function spentInTournament({ rounds, restoredAfter }: Tournament, id: string): Amounts {
  const amounts = rounds.slice(restoredAfter).flatMap((tables) => {
    const table = tables.find(({ a, b }) => a === id || b === id);
    const side = table?.a === id ? 0 : 1;
    return table ? [table.spent[side], table.spentEarlier[side]] : [];
  });
  return amounts.reduce((sum, each) => addAmounts(sum, each), {});
}

/** An entrant's seat for their next game: the sheet as it is now, over the stats that they entered with. */
export function seatEntrant(tabletop: Tabletop, tournament: Tournament, entrant: Entrant): Seat {
  const { game, settings } = tournament;
  const invited = newSeat(entrant, entrant.stats);
  const seating = orNull(() => seatingAt(tabletop, invited, game)) ?? guestSeating(entrant.stats, game);
  const seat = fillSeat(
    invited,
    { ...seating, stats: { ...entrant.stats, ...givenStats(seating) } },
    settings,
  );
  // Where no sheet keeps the count, the tournament does. A daily resource is counted when the game begins.
  const uncounted = getGame(game).resources.filter(
    ({ id, setting }) => setting && id in seat.stats && !seat.deductedFromSheet.includes(id),
  );
  const spent = uncounted.length > 0 ? spentInTournament(tournament, entrant.id) : {};
  const balances = tournament.hasSlept ? entrant.stats : seat.stats;
  for (const { id } of uncounted) seat.stats[id] = Math.max(0, (balances[id] ?? 0) - (spent[id] ?? 0));
  return {
    ...seat,
    bonus: entrant.bonus,
    control: isPlayerCharacter(tabletop, entrant) ? "player" : "built-in",
  };
}

/** The balances that a night's rest gives an entrant: each at its maximum. A daily resource comes with the new day. */
export function restedBalances(tabletop: Tabletop, tournament: Tournament, entrant: Entrant): Partial<Stats> {
  const { stats } = seatEntrant(tabletop, tournament, entrant);
  const refilled = getGame(tournament.game).resources.filter(
    ({ setting, maximum }) => setting && maximum in stats,
  );
  return Object.fromEntries(refilled.map(({ id, maximum }) => [id, stats[maximum]]));
}
