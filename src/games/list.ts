// Every game of the module.

import { gateway, guardianGate, huntingCat } from "./gateway/index.ts";
import { go } from "./go/index.ts";
import { spiritFrog } from "./spirit-frog/index.ts";

/** The only list of games. The types of their ids, stats and house rules follow from it. */
export const GAMES = [gateway, huntingCat, guardianGate, spiritFrog, go] as const;
