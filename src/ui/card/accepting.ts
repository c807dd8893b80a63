// Taking a seat from a card: accepting a challenge, or a rematch.

import { at } from "../../core/lists.ts";
import { isRefusal } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import {
  awaitedSeats,
  findActor,
  findOpenRematch,
  readSeating,
  whyUnseatable,
} from "../../referee/queries.ts";
import { gameAt, type Match } from "../../storage/match.ts";
import { findDifferingToken } from "../forms/candidates.ts";
import { sendFromCard } from "../kit/card-state.ts";
import { keepInSight, openWindow } from "../kit/open.ts";
import { isMineToPlay } from "../kit/viewer.ts";

/** If another player has offered a rematch already, the click accepts theirs. */
export async function offerRematch(of: string): Promise<void> {
  try {
    await sendFromCard(of, { type: "rematch", of }, keepInSight);
  } catch (error) {
    const rematch = isRefusal(error, "rematch-exists") && findOpenRematch(tabletop, of);
    if (!rematch) throw error;
    const seat = awaitedSeats(rematch).find((each) => isMineToPlay(at(rematch.seats, each)));
    await (rematch.stage === "challenge" && seat !== undefined
      ? acceptFor(rematch, seat)
      : keepInSight(rematch.id));
  }
}

export function lacksStats(match: Match, seat: number): boolean {
  const { actor: uuid, name, accepted } = at(match.seats, seat);
  const gameId = gameAt(match, seat);
  const actor = accepted ? null : findActor(tabletop, uuid);
  return actor !== null && whyUnseatable(readSeating(tabletop, actor, gameId), gameId, name) !== null;
}

/** If the actor lacks stats, or has two sheets that differ, the stats window opens first. */
export function acceptFor(match: Match, index: number): Promise<void> {
  const accept = async (sheet?: string): Promise<void> => {
    await sendFromCard(match.id, { type: "accept", card: match.id, seat: index, sheet });
    await keepInSight(match.id);
  };
  const actor = findActor(tabletop, at(match.seats, index).actor);
  const gameId = gameAt(match, index);
  const mustAsk = actor && (lacksStats(match, index) || findDifferingToken(actor, gameId));
  return mustAsk ? openWindow.stats(actor.uuid, gameId, accept, true) : accept();
}
