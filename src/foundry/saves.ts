// What a user saves without the referee: their own actors' typed stats and targets, their last downtime and
// welcome, and the GM's mapping and new actors.

import { saveChosenTarget, saveLastDowntime } from "../referee/actors/targets.ts";
import { saveTyped, shareTyped } from "../referee/actors/typed.ts";
import { saveSheetSettings } from "../referee/store/settings.ts";
import { flagPath } from "../storage/flags.ts";
import { writableTabletop } from "./writable-tabletop.ts";
import { createActor } from "./writes.ts";

export const save = {
  typedStats: saveTyped.bind(null, writableTabletop),
  sharedTypedStats: shareTyped.bind(null, writableTabletop),
  target: saveChosenTarget.bind(null, writableTabletop),
  lastDowntime: saveLastDowntime.bind(null, writableTabletop),
  welcomed: (): Promise<void> =>
    writableTabletop.update(writableTabletop.user(), { [flagPath("welcomed")]: true }),
  actor: createActor,
  sheetSettings: saveSheetSettings.bind(null, writableTabletop),
};
