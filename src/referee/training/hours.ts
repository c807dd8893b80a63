// Where a finished game's hours went, and moving them to another target.

import { at, isSame, sum } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { type GameId, isGameId, type Target } from "../../games/index.ts";
import { type Award, awardsFor, hoursIn, openTargets } from "../../records/award.ts";
import { HOURS_A_GAME, MAX_DOWNTIME_GAMES } from "../../records/hours.ts";
import { entryOf, type HistoryEntry, withoutEntry } from "../../records/record.ts";
import type { Match } from "../../storage/match.ts";
import { nameOf } from "../actors/characters.ts";
import { requireInHistory, requireUndoable } from "../actors/records.ts";
import { readTrainee } from "../actors/targets.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { requireCard, saveMatch } from "../store/cards.ts";
import { findMatch } from "../store/games.ts";
import type { ActorDoc, Tabletop, WritableTabletop } from "../tabletop.ts";

export interface HoursMove {
  gameId: GameId;
  /** The line, with its hours moved. */
  moved: HistoryEntry;
  /** The hours that no target could take. */
  lost: number;
}

/** What moving a finished game's hours to another target would do. Throws if they can't be moved. */
export function planMove(tabletop: Tabletop, actor: ActorDoc, id: string, target: Target): HoursMove {
  if (findMatch(tabletop, id)?.settled === false) throw new Refusal("unsettled");
  requireUndoable(actor, id);
  const entry = requireInHistory(actor, id);
  const trainee = readTrainee(tabletop, actor, withoutEntry(readRecord(actor), id));
  if (!isGameId(entry.game) || !openTargets(entry.game, trainee).includes(target))
    throw new Refusal("target-closed", { name: nameOf(tabletop, actor), target });
  const isTutored = (nth: number): boolean =>
    nth * HOURS_A_GAME < sum(entry.hours.map(({ tutored }) => tutored));
  // Its owner can write a record, but no line was ever earned in more games than this.
  const earned = Math.min(hoursIn(entry.hours), MAX_DOWNTIME_GAMES * HOURS_A_GAME);
  const hours = awardsFor(entry.game, earned / HOURS_A_GAME, isTutored, trainee, target);
  return { gameId: entry.game, moved: { ...entry, hours }, lost: earned - hoursIn(hours) };
}

/** A card keeps a copy of the hours, for when the records have folded them away. */
export async function copyHoursToCard(tabletop: WritableTabletop, id: string): Promise<void> {
  const match = findMatch(tabletop, id);
  if (!match?.settled || !requireCard(tabletop, id).testUserPermission(tabletop.user(), "OWNER")) return;
  const seats = match.seats.map((seat, index) => ({ ...seat, hours: hoursOf(tabletop, match, index) }));
  if (!isSame(seats, match.seats)) await saveMatch(tabletop, { ...match, seats });
}

/** Where a finished game's hours went. They can be moved afterwards, so the record has the last word. */
export function hoursOf(tabletop: Tabletop, match: Match, index: number): Award[] {
  const seat = at(match.seats, index);
  const actor = match.settled && seat.hours.length > 0 ? findActor(tabletop, seat.actor) : null;
  return (actor && orNull(() => entryOf(readRecord(actor), match.id))?.hours) ?? seat.hours;
}
