import { at } from "../../engine/at.ts";
import { scoreOf } from "../../engine/outcome.ts";
import { type Award, awardsFor } from "../../engine/training/award.ts";
import { earnsHours, hasTutor } from "../../engine/training/hours.ts";
import { type ActorRecord, type Entry, withEntry, withoutEntry } from "../../engine/training/record.ts";
import { NO_GAMES, tallyOf } from "../../engine/training/tally.ts";
import { actorAt } from "../actors/players.ts";
import { annul, chosenTarget, recordOf, saveRecord, storedVoid, voidTaken } from "../actors/records.ts";
import { tellOfFullTargets } from "../actors/training.ts";
import { allDespiteFailures } from "../refusal.ts";
import type { Match, Seat } from "../schemas/match.ts";
import { isSame } from "../stored.ts";
import { termsOfMatch } from "./match.ts";
import { voidSpentBy } from "./void.ts";

/**
 * Makes each actor's flags and Void Points say what the match says, and gives each seat's hours.
 * It writes only what differs, so any referee can run it again at any time.
 */
export function settleActors(match: Match): Promise<Award[][]> {
  return allDespiteFailures(match.seats.map((_, seat) => settleSeat(match, seat)));
}

async function settleSeat(match: Match, seat: number): Promise<Award[]> {
  const { id, stage, game: played, position, downtime } = match;
  const actor = actorAt(at(match.seats, seat).actor);
  if (!actor || stage === "challenge") return [];
  if (stage === "cancelled") return annul(actor, id).then(() => []);

  const record = recordOf(actor);
  const taken = voidTaken(record, id);
  // A Void Point that an effect gave isn't on the sheet to be taken, and so must never be given back.
  const voidSpent = at(match.seats, seat).sheetVoid
    ? Math.min(voidSpentBy(match, seat), taken + (storedVoid(actor)?.points ?? 0))
    : 0;
  const entry = stage === "finished" ? { ...entryFor(match, seat, actor, record), voidSpent } : null;
  const { points, against } = position && !downtime ? scoreOf(position, seat) : NO_GAMES;
  const line = { id, game: played, points, against, voidSpent };
  const lines = record.playing.some((each) => each.id === id) ? record.playing : [...record.playing, line];
  const playing = lines.flatMap((each) => (each.id !== id ? each : entry ? [] : line));
  const after = { ...(entry ? withEntry(record, entry) : withoutEntry(record, id)), playing };

  if (!isSame([after.playing, after.history], [record.playing, record.history]))
    await saveRecord(actor, after, taken - voidSpent);
  if (entry?.hours.length) await tellOfFullTargets(actor);
  return entry?.hours ?? [];
}

export function opponentOf(
  { actor, name }: Pick<Seat, "actor" | "name">,
  rival = true,
): Entry["opponents"][number] {
  return { id: actor ?? `guest:${name}`, name, rival };
}

/** How many games' worth of hours a finished match gives a seat. */
export function gamesEarned({ position, downtime, recent }: Match, seat: number): number {
  if (downtime || !position) return downtime?.played ?? 0;
  const lastOut =
    position.result?.how === "resignation" ? recent.findLast(({ type }) => type === "exit") : null;
  return Number(earnsHours(position, seat, lastOut?.seat ?? null));
}

function entryFor(match: Match, seat: number, actor: Actor, record: ActorRecord): Entry {
  const { id, game: played, seats, position, downtime, customs } = match;
  const pupil = {
    training: withoutEntry(record, id).training,
    ratings: at(seats, seat).stats,
    rules: customs.training,
  };
  const tutored = hasTutor(termsOfMatch(match), seat);
  const isRival = (other: number): boolean =>
    seats.length === 2 || [seat, other].includes(position?.result?.winner ?? -1);
  return {
    id,
    kind: downtime ? "downtime" : "game",
    at: match.endedAt ?? 0,
    game: played,
    opponents: seats.flatMap((each, other) => (other === seat ? [] : opponentOf(each, isRival(other)))),
    tally: position ? tallyOf(position, seat) : (downtime?.tallies[seat] ?? NO_GAMES),
    hours: awardsFor(played, gamesEarned(match, seat), tutored, pupil, chosenTarget(actor, played)),
    voidSpent: 0,
    note: match.tournament?.name ?? "",
  };
}
