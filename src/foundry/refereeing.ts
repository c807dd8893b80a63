// Joins this tab's relay and referee to Foundry's socket and hooks.

import { Refusal, type RefusalData } from "../core/refusal.ts";
import { Relay } from "../referee/relay.ts";
import { checkRequest, type RefereeRequest } from "../referee/requests.ts";
import { isTournament } from "../referee/store/tournaments.ts";
import type { ActorDoc } from "../referee/tabletop.ts";
import { isRefusalCode } from "../text/refusals.ts";
import { onCardChange } from "./card-changes.ts";
import { connect, onSignal, sendSignal, tabName } from "./connection.ts";
import { asRefusal } from "./errors.ts";
import { asDoc, tabletop } from "./tabletop.ts";
import { writableTabletop } from "./writable-tabletop.ts";

let relay: Relay | undefined;

/** Has the referee carry out a request, and resolves to its id. Throws a Refusal with the cause otherwise. */
export async function askReferee(request: RefereeRequest): Promise<string> {
  const id = foundry.utils.randomID();
  // The socket would turn a bad number into null, and carry a list of any length.
  checkRequest(id, request, tabletop.user());
  if (!relay) throw new Refusal("not-ready");
  return relay.ask(request, id);
}

/** Makes this tab ready to referee, and tells its referee of what happens in the world. Returns the way to tell it of a changed setting. */
export function startRefereeing(): () => void {
  relay = new Relay(writableTabletop, {
    send: sendSignal,
    toRefusal: asRefusal,
    readRefusal: ({ code, data }) =>
      isRefusalCode(code) ? new Refusal(code, data as RefusalData) : new Refusal("bad-answer"),
  });
  const { referee } = relay;
  const onActor = (actor: object | null): void => {
    if (actor) referee.onActorChange(asDoc<ActorDoc>(actor));
  };

  Hooks.on("createActor", onActor);
  Hooks.on("updateActor", onActor);
  // Some systems keep ratings in items.
  Hooks.on("createItem", ({ parent }) => onActor(parent));
  Hooks.on("updateItem", ({ parent }) => onActor(parent));
  Hooks.on("updateToken", (token, changes) => {
    if ("actorLink" in changes) onActor(token.actor);
  });
  Hooks.on("createChatMessage", ({ id }) => referee.onMessageCreated(id ?? ""));
  onCardChange((card, change) => {
    if (change === "delete") referee.onCardDeleted(card);
  });
  Hooks.on("deleteJournalEntry", (journal) => {
    if (isTournament(journal)) referee.resume();
  });
  Hooks.on("updateJournalEntry", (journal, changes) => {
    if (!isTournament(journal)) return;
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) referee.resume();
    else if ("name" in changes && journal.id) referee.onTournamentRenamed(journal.id);
  });
  Hooks.on("updateUser", (_, changes) => {
    if ("role" in changes) referee.resume();
  });

  Hooks.on("deleteUser", () => referee.resume());

  connect(relay);
  onSignal("ping", ({ id }) => sendSignal({ kind: "pong", id, tab: tabName() }));
  void relay.stand();
  return () => game.actors.contents.forEach(onActor);
}
