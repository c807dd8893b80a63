import { dig } from "../core/data.ts";
import { Referee } from "../referee/referee.ts";
import { isTournament } from "../referee/store/tournaments.ts";
import type { ActorDoc, Doc } from "../referee/tabletop.ts";
import { MODULE_ID } from "../storage/flags.ts";
import { isOurs, onCardChange } from "./card-changes.ts";
import { joinElection } from "./relay/election.ts";
import { serveRequests } from "./relay/relay.ts";
import { openSocket } from "./relay/socket.ts";
import { asDoc } from "./tabletop.ts";
import { writableTabletop } from "./writable-tabletop.ts";

/** Makes this tab ready to referee, and tells its referee of what happens in the world. */
export function startRefereeing(): void {
  const referee = new Referee(writableTabletop);
  const onUpdate = (document: object, _: object, options: object): void => {
    const updated = asDoc<Doc>(document);
    if (isOurs(updated)) referee.onUpdate(updated, dig(options, MODULE_ID));
  };
  const onActor = (actor: object | null): void => {
    if (actor) referee.onActorChange(asDoc<ActorDoc>(actor));
  };

  Hooks.on("updateChatMessage", onUpdate);
  Hooks.on("updateJournalEntry", onUpdate);
  Hooks.on("updateActor", onUpdate);
  Hooks.on("createActor", onActor);
  Hooks.on("updateActor", (actor, _, options) => {
    if (!dig(options, MODULE_ID)) onActor(actor);
  });
  Hooks.on("updateToken", (token, changes) => {
    if ("actorLink" in changes) onActor(token.actor);
  });
  onCardChange((card, change) => {
    if (change === "create") referee.onCardPosted(card);
    if (change === "delete") referee.onCardDeleted(card);
  });
  Hooks.on("deleteJournalEntry", (journal) => {
    if (isTournament(journal)) referee.onTrustChange();
  });
  Hooks.on("updateJournalEntry", (journal, changes) => {
    if (
      isTournament(journal) &&
      Object.keys(changes).some((key) => key === "name" || key.endsWith("ownership"))
    )
      referee.onTrustChange();
  });
  Hooks.on("updateUser", (_, changes) => {
    if ("role" in changes) referee.onTrustChange();
  });
  Hooks.on("updateSetting", ({ key }) => {
    if (key === `${MODULE_ID}.tournaments`) referee.onTrustChange();
  });
  Hooks.on("deleteUser", () => referee.onTrustChange());

  openSocket();
  serveRequests(referee);
  void joinElection(referee);
}
