// A user's last season is kept in their flags, since chat logs get cleared between seasons.

import { orNull } from "../../core/refusal.ts";
import { flagPath, readFlag } from "../../storage/flags.ts";
import { parseStored, toStoredText } from "../../storage/format.ts";
import { type Season, SEASON_FORMAT } from "../../storage/season.ts";
import type { Tabletop, WritableTabletop } from "../tabletop.ts";

const SUBJECT = { what: "settings" };

/** Null if there is none that can be read. */
export function readLastSeason(tabletop: Tabletop): Season | null {
  const stored = readFlag(tabletop.user(), "season");
  return stored ? orNull(() => parseStored(SEASON_FORMAT, stored, SUBJECT)) : null;
}

export function saveLastSeason(tabletop: WritableTabletop, season: Season): Promise<void> {
  return tabletop.update(tabletop.user(), {
    [flagPath("season")]: toStoredText(SEASON_FORMAT, season, SUBJECT),
  });
}
