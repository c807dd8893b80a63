import { Referee } from "../referee/referee.ts";
import { isTournament } from "../referee/store/tournaments.ts";
import type { ActorDoc } from "../referee/tabletop.ts";
import { onCardChange } from "./card-changes.ts";
import { watchConnection } from "./connection.ts";
import { joinElection } from "./relay/election.ts";
import { serveRequests } from "./relay/relay.ts";
import { openSocket } from "./relay/socket.ts";
import { asDoc } from "./tabletop.ts";
import { writableTabletop } from "./writable-tabletop.ts";

/** Makes this tab ready to referee, and tells its referee of what happens in the world. */
export function startRefereeing(): void {
  const referee = new Referee(writableTabletop);
  const onActor = (actor: object | null): void => {
    if (actor) referee.onActorChange(asDoc<ActorDoc>(actor));
  };

  Hooks.on("createActor", onActor);
  Hooks.on("updateActor", onActor);
  Hooks.on("updateToken", (token, changes) => {
    if ("actorLink" in changes) onActor(token.actor);
  });
  onCardChange((card, change) => {
    if (change === "delete") referee.onCardDeleted(card);
  });
  Hooks.on("deleteJournalEntry", (journal) => {
    if (isTournament(journal)) referee.onTrustChange();
  });
  Hooks.on("updateJournalEntry", (journal, changes) => {
    if (!isTournament(journal)) return;
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) referee.onTrustChange();
    else if ("name" in changes && journal.id) referee.onTournamentRenamed(journal.id);
  });
  Hooks.on("updateUser", (_, changes) => {
    if ("role" in changes) referee.onTrustChange();
  });

  Hooks.on("deleteUser", () => referee.onTrustChange());

  watchConnection();
  openSocket();
  serveRequests(referee);
  void joinElection(referee);
}
