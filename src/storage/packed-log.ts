// A kept game's events are stored as JSON, deflated and in base64, since every client loads them all.

import { DecodeUTF8, deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { attempt } from "../core/data.ts";
import type { GameEvent } from "../core/events.ts";
import type { GameId } from "../games/index.ts";
import { defineFormat, MAX_STORED_LENGTH, parseStored, perGame, toStoredText } from "./format.ts";
import { eventsSchemaOf } from "./match.ts";
import type { KeptGame } from "./tournament.ts";

const LOG = { what: "log" };
/** UTF-8 takes up to three bytes for a character. */
const MAX_BYTES = 3 * MAX_STORED_LENGTH;
/** A byte can inflate to about a thousand, so the size is checked after each piece of this length. */
const PIECE = 1024;

const formatOf = perGame(({ id }) => defineFormat(v.object({ events: eventsSchemaOf(id) })));

export function packEvents(gameId: GameId, events: GameEvent[]): string {
  const text = toStoredText(formatOf(gameId), { events }, LOG);
  return btoa(strFromU8(deflateSync(strToU8(text)), true));
}

/** Throws if they are damaged. */
export function unpackEvents({ match, events }: KeptGame): GameEvent[] {
  if (typeof events !== "string") return events;
  const text = attempt(() => inflateText(events), "");
  return parseStored(formatOf(match.game), text, LOG).events;
}

function inflateText(base64: string): string {
  const packed = strToU8(atob(base64), true);
  let [text, size] = ["", 0];
  const decoder = new DecodeUTF8((piece) => (text += piece));
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    if (size > MAX_BYTES) throw new RangeError("The log is too long.");
    decoder.push(bytes, isLast);
  });
  for (let start = 0; start < packed.length; start += PIECE)
    inflater.push(packed.subarray(start, start + PIECE), start + PIECE >= packed.length);
  return text;
}
