// All that ui/ may ask of the referee's side. It changes a game only by sending a request.
// A user's own edits, such as typed stats, are saved directly.

export * from "./actors/queries.ts";
export * from "./match/queries.ts";
export * from "./study/queries.ts";
export * from "./tournament/queries.ts";
export { readNotice } from "./notices.ts";
export { refereeOf } from "./routing.ts";
export {
  isSwitchedOn,
  readRuleSettings,
  readSheetSettings,
  readTrainingRules,
  saveSheetSettings,
} from "./settings.ts";
export { type ActorDoc, type Doc, type MessageDoc, type TokenDoc, type UserDoc } from "./tabletop.ts";
export type { RefereeRequest } from "./requests.ts";
export type { ActorRef } from "./requests/common.ts";
export type { EntrantInput } from "./requests/tournament.ts";
