import type { ActorRecord } from "./record.ts";

/** Dates the lines that are new since `stored`. A line that is written again keeps its date, or its lack of one. */
export function withStoryTime(record: ActorRecord, stored: ActorRecord, now: number): ActorRecord {
  const known = new Map(stored.history.map(({ id, storyTime }) => [id, storyTime]));
  const history = record.history.map((line) => {
    const storyTime = known.has(line.id) ? known.get(line.id) : now;
    return line.storyTime !== undefined || storyTime === undefined ? line : { ...line, storyTime };
  });
  return { ...record, history };
}
