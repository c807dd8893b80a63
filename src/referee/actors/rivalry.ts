import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { isSamePerson } from "../../records/acquaintances.ts";
import { addTally, gamesIn, NO_GAMES, withoutPractice } from "../../records/tally.ts";
import type { Match } from "../../storage/match.ts";
import { findActor } from "../store/actors.ts";
import type { Tabletop } from "../tabletop.ts";
import { asOpponent } from "./history-entry.ts";
import { readVisibleRecord } from "./records.ts";

/** The games between the two players of a match, without practice. */
export interface Rivalry {
  /** By seat. */
  wins: number[];
  /** Empty if their last game had none, or has been folded away. */
  lastStakes: string;
}

/** As far as the user at this tab may know of them. Null if they haven't met. */
export function findRivalry(tabletop: Tabletop, { seats, downtime }: Match): Rivalry | null {
  if (seats.length !== 2 || downtime) return null;
  const sides = seats.flatMap((own, seat) => {
    const actor = findActor(tabletop, own.actor);
    const record = actor && orNull(() => readVisibleRecord(tabletop, actor));
    const other = asOpponent(at(seats, 1 - seat));
    const met = record?.opponents.filter(({ id }) => isSamePerson(id, other.id)) ?? [];
    if (!record || met.length === 0) return [];
    const counts = withoutPractice(met.reduce((sum, { tally }) => addTally(sum, tally), NO_GAMES));
    const last = record.history.findLast(
      ({ kind, opponents }) =>
        kind === "game" && opponents.some(({ id, rival }) => rival && isSamePerson(id, other.id)),
    );
    return {
      games: gamesIn(counts),
      wins: seat === 0 ? [counts.wins, counts.losses] : [counts.losses, counts.wins],
      lastStakes: last?.stakes ?? "",
      isRenamed: met.every(({ name }) => name.toLowerCase() !== other.name.toLowerCase()),
    };
  });
  // An old opponent under a new name may be in disguise.
  if (!tabletop.user().isGM && sides.some(({ isRenamed }) => isRenamed)) return null;
  // One record may have folded the other player away.
  const [fullest] = sides.sort((a, b) => b.games - a.games);
  return fullest?.games ? { wins: fullest.wins, lastStakes: fullest.lastStakes } : null;
}
