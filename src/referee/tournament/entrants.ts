import * as v from "valibot";
import { Bonus, findBadPart } from "../../core/bonus.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { addAmounts, type Amounts } from "../../core/resources.ts";
import { type Preset, PRESETS } from "../../core/stats.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { storableImage } from "../../storage/identity.ts";
import type { Seat } from "../../storage/match.ts";
import { StoredStats } from "../../storage/stats.ts";
import type { Entrant, Tournament } from "../../storage/tournament.ts";
import { isStartScore, MAX_START_SCORE } from "../../tournament/list-details.ts";
import { MAX_ENTRANTS, MIN_ENTRANTS } from "../../tournament/types.ts";
import { givenStats, guestSeating } from "../actors/seating.ts";
import { fillSeat, inviteToSeat, newSeat, requireSeating, seatingAt } from "../match/seats.ts";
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
  /** `preset` and `stats` fill the gaps of an actor's sheet. */
  preset: v.nullish(v.picklist(PRESETS), null),
  stats: v.optional(StoredStats, {}),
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

/** A preset fills the gaps of an entrant who lacks stats, for this tournament alone. */
export function newEntrant(
  tabletop: Tabletop,
  id: string,
  input: v.InferOutput<typeof EntrantInput>,
  gameId: GameId,
  preset: Preset | null,
): Entrant {
  const { who, startScore, bonus } = input;
  const invited = inviteToSeat(tabletop, who, tabletop.user());
  const seat = { ...invited, name: input.name || invited.name };
  checkHandicaps(seat.name, input, gameId);
  const seating = requireSeating(tabletop, seat, gameId, { preset: input.preset ?? preset });
  const { stats } = guestSeating({ ...seating.stats, ...input.stats, ...givenStats(seating) }, gameId);
  return {
    id,
    name: seat.name,
    img: seat.actor ? seat.img : (input.img ?? ""),
    actor: seat.actor,
    stats,
    startScore,
    bonus,
    withdrawn: false,
    sitsOut: false,
    joinedAfter: 0,
    roundsWithdrawn: [],
  };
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
  for (const { id } of uncounted) seat.stats[id] = Math.max(0, (seat.stats[id] ?? 0) - (spent[id] ?? 0));
  return {
    ...seat,
    bonus: entrant.bonus,
    control: isPlayerCharacter(tabletop, entrant) ? "player" : "built-in",
  };
}
