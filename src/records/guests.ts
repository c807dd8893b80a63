// A guest is only a name in other characters' records. These move that history to an actor, or to a new name.

import { guestId, isSamePerson } from "./acquaintances.ts";
import type { ActorRecord, HistoryEntry } from "./record.ts";
import { addTally, NO_GAMES, reverseTally, type Tally } from "./tally.ts";

/** The record as if it had always known the guest by this id: an actor's, or a new name's. Doing so twice is the same as once. */
export function withGuestRelinked(
  record: ActorRecord,
  name: string,
  to: { id: string; name?: string },
): ActorRecord {
  const relink = <Each extends { id: string }>(list: Each[]): Each[] =>
    list.map((each) => (isSamePerson(guestId(name), each.id) ? { ...each, ...to } : each));
  // The guest's name may have been typed in several ways.
  const merge = <Each extends { id: string; tally: Tally }>(list: Each[]): Each[] => {
    const byId = new Map<string, Each>();
    for (const each of relink(list))
      byId.set(each.id, { ...each, tally: addTally(byId.get(each.id)?.tally ?? NO_GAMES, each.tally) });
    return [...byId.values()];
  };
  const { opponents, history, watched, acquaintances, days, foldedPrivate } = record;
  return {
    ...record,
    opponents: merge(opponents),
    history: history.map((line) => ({ ...line, opponents: relink(line.opponents) })),
    watched: watched.map((each) => ({ ...each, players: relink(each.players) })),
    acquaintances: { ...acquaintances, opponents: relink(acquaintances.opponents) },
    days: days.map((day) => ({ ...day, study: relink(day.study) })),
    ...(foldedPrivate && { foldedPrivate: { ...foldedPrivate, opponents: merge(foldedPrivate.opponents) } }),
  };
}

/** A rival's games for two against an actor, as lines of that actor's history. A guest earned no hours. */
export function linesFromRival(rival: ActorRecord, rivalName: string, actor: string): HistoryEntry[] {
  return rival.history
    .filter(({ opponents }) => opponents.length === 1 && opponents[0]?.id === actor)
    .map((line) => ({
      ...line,
      opponents: [{ id: rival.actor, name: rivalName, rival: true }],
      tally: reverseTally(line.tally),
      hours: [],
      charges: {},
      daily: line.daily && { day: line.daily.day, study: 0, spent: {} },
      storyTime: line.storyTime ?? null,
    }));
}
