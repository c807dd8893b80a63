// What a request to the referee is, and the fields that several requests have.

import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { DocumentId, ShortText } from "../../core/schemas.ts";
import { shortName } from "../../storage/identity.ts";
import { StoredStats } from "../../storage/stats.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { MAX_ENTRANTS } from "../../tournament/types.ts";
import { requireChangeable, saveTournament } from "../store/tournaments.ts";
import { requireGM } from "../store/users.ts";
import type { UserDoc, WritableTabletop } from "../tabletop.ts";
import type { RefereeContext } from "./context.ts";

/** A request that its schema has accepted. Its id also names whatever it creates, so it can be sent again safely. */
export type Received<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>> & {
  id: string;
  sender: UserDoc;
};

export interface RequestDefinition<Fields extends v.ObjectEntries> {
  schema: v.ObjectSchema<Fields, undefined>;
  /** Checks the sender's rights, and saves the change. The referee then syncs the card or tournament. */
  handle(context: RefereeContext, request: Received<Fields>): Promise<void>;
}

export function defineRequest<const Fields extends v.ObjectEntries>(
  fields: Fields,
  handle: RequestDefinition<Fields>["handle"],
): RequestDefinition<Fields> {
  return { schema: v.object(fields), handle };
}

/** A name of any length is taken, and shortened. */
export const Name = v.pipe(v.string(), v.transform(shortName));

const Guest = v.object({ name: Name, stats: StoredStats });

/** The UUID of an actor or a token, or a guest. A union would not say which of a guest's stats is wrong. */
export const ActorRef = v.lazy((who) => (typeof who === "string" ? ShortText : Guest));
export type ActorRef = v.InferOutput<typeof ActorRef>;

/** A bound on the work of parsing. Handlers check a list against its real limit, with a better message. */
export const MAX_LIST = MAX_ENTRANTS + 1;

/** A number that a person typed. Its handler checks the range, with a message that names it. */
export const AnyNumber = v.pipe(v.number(), v.finite());

/** Refuses what a schema doesn't allow, by the name of its field. */
export function parseInput<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = (v.getDotPath(issue) ?? "request").slice(0, 80);
  const isStat = /\.stats\.[^.]+$/.test(field);
  if (isStat)
    throw new Refusal("bad-stat", {
      stat: field.split(".").at(-1) ?? "",
      value: issue.received.slice(0, 40),
    });
  throw new Refusal("malformed", { field, value: issue.received.slice(0, 60) });
}

const TOURNAMENT_FIELD = { tournament: DocumentId };

/** A request of the GM's that changes a tournament. `change` gives the tournament as it is to be stored. */
export function onTournament<const Fields extends v.ObjectEntries>(
  fields: Fields,
  change: (
    tabletop: WritableTabletop,
    tournament: Tournament,
    request: Received<Fields>,
  ) => Tournament | Promise<Tournament>,
): RequestDefinition<Fields & typeof TOURNAMENT_FIELD> {
  return defineRequest({ ...fields, ...TOURNAMENT_FIELD }, async (tabletop, received) => {
    const request = received as unknown as Received<Fields> & { tournament: string };
    requireGM(request.sender);
    const tournament = requireChangeable(tabletop, request.tournament);
    await saveTournament(tabletop, await change(tabletop, tournament, request));
  });
}
