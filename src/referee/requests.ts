// All that a client can ask of the referee, by the request's type.

import * as v from "valibot";
import { keysOf } from "../core/lists.ts";
import { MATCH_REQUESTS } from "./match/requests.ts";
import type { RefereeContext } from "./runtime/context.ts";
import { parseInput, type RequestDefinition } from "./runtime/request.ts";
import { STUDY_REQUESTS } from "./study/requests.ts";
import { SYNC_REQUESTS } from "./sync/requests.ts";
import type { UserDoc } from "./tabletop.ts";
import { TOURNAMENT_REQUESTS } from "./tournament/requests.ts";
import { TRAINING_REQUESTS } from "./training/requests.ts";

const REQUESTS = {
  ...MATCH_REQUESTS,
  ...TRAINING_REQUESTS,
  ...TOURNAMENT_REQUESTS,
  ...STUDY_REQUESTS,
  ...SYNC_REQUESTS,
};
type RequestType = keyof typeof REQUESTS;

export type RefereeRequest = {
  [Type in RequestType]: { type: Type } & v.InferInput<(typeof REQUESTS)[Type]["schema"]>;
}[RequestType];

const Typed = v.object({ type: v.picklist(keysOf(REQUESTS)) });

export interface CheckedRequest {
  sender: UserDoc;
  /** The card or the tournament that it is about. */
  card?: string;
  tournament?: string;
  handle(context: RefereeContext): Promise<void>;
}

export function checkRequest(id: string, request: unknown, sender: UserDoc): CheckedRequest {
  const { schema, handle } = REQUESTS[
    parseInput(Typed, request).type
  ] as unknown as RequestDefinition<v.ObjectEntries>;
  const received = { ...parseInput(schema, request), id, sender };
  return { ...received, handle: (context) => handle(context, received) };
}
