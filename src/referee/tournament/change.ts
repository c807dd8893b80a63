import type * as v from "valibot";
import { DocumentId } from "../../core/schemas.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { defineRequest, type Received, type RequestDefinition } from "../runtime/request.ts";
import { requireChangeable, saveTournament } from "../store/tournaments.ts";
import { requireGM } from "../store/users.ts";
import type { WritableTabletop } from "../tabletop.ts";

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
