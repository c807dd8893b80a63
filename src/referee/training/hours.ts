// The requests that change an actor's hours.

import { isSame } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { type GameId, isGameId, type Target } from "../../games/index.ts";
import { awardsFor, hoursIn, openTargets } from "../../training/award.ts";
import { findClaim, findLastClaim, withClaim, withoutLastClaim } from "../../training/claims.ts";
import { HOURS_A_GAME, MAX_DOWNTIME_GAMES, roundHours } from "../../training/hours.ts";
import { blankEntry, entryOf, type HistoryEntry, withEntry, withoutEntry } from "../../training/record.ts";
import { findActor, nameOf, requireOwner } from "../actors/characters.ts";
import { readRecord, requireInHistory, requireUndoable } from "../actors/records.ts";
import { saveRecord } from "../actors/save-record.ts";
import { readTrainee, saveChosenTarget } from "../actors/targets.ts";
import { requireGM } from "../actors/users.ts";
import { findMatch, requireCard, saveMatch } from "../match/cards.ts";
import { hoursOf } from "../match/match.ts";
import type { CheckedRequest } from "../requests.ts";
import type { ActorDoc, Tabletop, UserDoc } from "../tabletop.ts";
import { announceFullTargets } from "./full-targets.ts";

export const MAX_HOURS = 100_000;

function requireOwnedActor(
  tabletop: Tabletop,
  { actor: uuid, sender }: { actor: string; sender: UserDoc },
): ActorDoc {
  const actor = findActor(tabletop, uuid);
  if (!actor) throw new Refusal("no-actor");
  requireOwner(tabletop, actor, sender);
  return actor;
}

export async function claimDot(tabletop: Tabletop, request: CheckedRequest<"claim">): Promise<void> {
  const { id, target } = request;
  const actor = requireOwnedActor(tabletop, request);
  const record = readRecord(actor);
  if (!entryOf(record, id)) {
    const claim = findClaim(target, readTrainee(tabletop, actor, record));
    if (!claim) throw new Refusal("cannot-claim", { name: nameOf(tabletop, actor), target });
    await saveRecord(tabletop, actor, withClaim(record, id, tabletop.now(), claim));
  }
  await announceFullTargets(tabletop, actor);
}

export async function undoClaim(tabletop: Tabletop, request: CheckedRequest<"undo-claim">): Promise<void> {
  const { entry: id, target, sender } = request;
  requireGM(sender);
  const actor = requireOwnedActor(tabletop, request);
  const record = readRecord(actor);
  // It has been undone already.
  if (!entryOf(record, id)) return;
  if (findLastClaim(record, target)?.id !== id)
    throw new Refusal("later-claim", { name: nameOf(tabletop, actor), target });
  await saveRecord(tabletop, actor, withoutLastClaim(record, target));
}

export async function correctHours(
  tabletop: Tabletop,
  request: CheckedRequest<"correct-hours">,
): Promise<void> {
  const { id, target, tutored, untutored, note, sender } = request;
  requireGM(sender);
  if ([tutored, untutored].some((hours) => hours !== null && (hours < 0 || hours > MAX_HOURS)))
    throw new Refusal("bad-number", { what: "hours", min: 0, max: MAX_HOURS });
  const actor = requireOwnedActor(tabletop, request);
  const record = readRecord(actor);
  const held = record.training[target];
  const change = {
    target,
    tutored: roundHours((tutored ?? held.tutored) - held.tutored),
    untutored: roundHours((untutored ?? held.untutored) - held.untutored),
  };
  if (!entryOf(record, id) && (change.tutored || change.untutored)) {
    const entry = { ...blankEntry(id, "correction", tabletop.now()), hours: [change], note };
    await saveRecord(tabletop, actor, withEntry(record, entry));
  }
  await announceFullTargets(tabletop, actor);
}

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
  const isTutored = entry.hours.some(({ tutored }) => tutored > 0);
  // Its owner can write a record, but no line was ever earned in more games than this.
  const earned = Math.min(hoursIn(entry.hours), MAX_DOWNTIME_GAMES * HOURS_A_GAME);
  const hours = awardsFor(entry.game, earned / HOURS_A_GAME, isTutored, trainee, target);
  return { gameId: entry.game, moved: { ...entry, hours }, lost: earned - hoursIn(hours) };
}

/** Moves a finished game's hours to another target, and remembers the choice. */
export async function moveHours(tabletop: Tabletop, request: CheckedRequest<"retarget">): Promise<void> {
  const { entry: id, target, mayLose } = request;
  const actor = requireOwnedActor(tabletop, request);
  const { gameId, moved, lost } = planMove(tabletop, actor, id, target);
  if (lost > mayLose) throw new Refusal("hours-lost", { target, hours: lost });
  await saveRecord(tabletop, actor, withEntry(readRecord(actor), moved));
  await saveChosenTarget(tabletop, actor, gameId, target);
  await copyHoursToCard(tabletop, id);
  await announceFullTargets(tabletop, actor);
}

/** A card keeps a copy of the hours, for when the records have folded them away. */
export async function copyHoursToCard(tabletop: Tabletop, id: string): Promise<void> {
  const match = findMatch(tabletop, id);
  if (!match?.settled || !requireCard(tabletop, id).testUserPermission(tabletop.user(), "OWNER")) return;
  const seats = match.seats.map((seat, index) => ({ ...seat, hours: hoursOf(tabletop, match, index) }));
  if (!isSame(seats, match.seats)) await saveMatch(tabletop, { ...match, seats });
}
