// What a user saves without the referee: their own actors' typed stats and targets, and the GM's mapping.

import { saveChosenTarget } from "../referee/actors/targets.ts";
import { saveTyped, shareTyped } from "../referee/actors/typed.ts";
import { saveSheetSettings } from "../referee/store/settings.ts";
import { writableTabletop } from "./writable-tabletop.ts";

export const save = {
  typedStats: saveTyped.bind(null, writableTabletop),
  sharedTypedStats: shareTyped.bind(null, writableTabletop),
  target: saveChosenTarget.bind(null, writableTabletop),
  sheetSettings: saveSheetSettings.bind(null, writableTabletop),
};
