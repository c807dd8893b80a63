// Carrying a request to the referee's tab, and its answer back.

import { Refusal, type RefusalData } from "../../core/refusal.ts";
import type { Referee } from "../../referee/referee.ts";
import { checkRequest, type RefereeRequest } from "../../referee/requests.ts";
import { refereeFor } from "../../referee/runtime/routing.ts";
import type { UserDoc } from "../../referee/tabletop.ts";
import { MODULE_ID } from "../../storage/flags.ts";
import { isRefusalCode } from "../../text/refusals.ts";
import { isInSync, requireConnection } from "../connection.ts";
import { asRefusal } from "../errors.ts";
import { tabOf, thisTab } from "../tab.ts";
import { tabletop } from "../tabletop.ts";
import { callElection } from "./election.ts";
import { onSignal, sendSignal, type SignalOf } from "./socket.ts";

const ANSWER_TIMEOUT_MS = 3000;
const MAX_SILENCES = 3;

/** A referee's reply: null for success, or "working" if it has the request and has yet to finish it. */
type Reply = Refusal | null | "working" | "silence";

/** The referee may be another player, so a code counts only if it is one of ours. */
function readRefusal({ refusal }: SignalOf<"answer">): Refusal | null {
  if (!refusal) return null;
  return isRefusalCode(refusal.code)
    ? new Refusal(refusal.code, refusal.data as RefusalData)
    : new Refusal("bad-answer");
}

function askOverSocket(refereeId: string, id: string, request: RefereeRequest): Promise<Reply> {
  return new Promise((resolve) => {
    let reply: Reply = "silence";
    const finish = (): void => {
      stops.forEach((stop) => stop());
      clearTimeout(timer);
      resolve(reply);
    };
    const isForUs = (signal: { id: string }, sender: UserDoc): boolean =>
      signal.id === id && sender.id === refereeId;
    const stops = [
      onSignal("working", (signal, sender) => isForUs(signal, sender) && (reply = "working")),
      onSignal("answer", (signal, sender) => {
        if (!isForUs(signal, sender)) return;
        reply = readRefusal(signal);
        finish();
      }),
    ];
    const timer = setTimeout(finish, ANSWER_TIMEOUT_MS);
    sendSignal({ kind: "request", id, tab: tabOf(refereeId), version: moduleVersion(), request });
  });
}

/** Has the referee carry out a request, and resolves to its id. Throws a Refusal with the cause otherwise. */
export async function askReferee(request: RefereeRequest): Promise<string> {
  const id = foundry.utils.randomID();
  const checked = checkRequest(id, request, tabletop.user());
  requireOwnReferee();
  for (let silences = 0; silences < MAX_SILENCES;) {
    requireConnection();
    const refereeId = refereeFor(tabletop, checked).id;
    const tab = tabOf(refereeId);
    const isHere = refereeId === game.user.id && tab === thisTab();
    if (isHere && !isInSync()) throw new Refusal("disconnected");
    const reply = await (isHere
      ? askHere(id, request, checked.sender)
      : askOverSocket(refereeId, id, request));
    if (reply === null) return id;
    if (reply === "working") continue;
    if (reply !== "silence" && reply.code !== "not-referee") throw reply;
    // Only a repeated failure of the same tab is counted, so a new referee gets every try.
    if (refereeFor(tabletop, checked).id !== refereeId || tabOf(refereeId) !== tab) continue;
    silences++;
    if (reply === "silence") callElection(refereeId);
  }
  throw new Refusal("no-answer");
}

/** The version that this tab loaded. */
function moduleVersion(): string {
  return game.modules.get(MODULE_ID).version;
}

/** An older version would drop what it doesn't know from a request, and carry out the rest. */
function whyReload(version: string | undefined, sender: UserDoc): Refusal | null {
  if (!isInSync()) return new Refusal("must-reload", { name: game.user.name });
  // A tab that is too old to send its version couldn't read this refusal either.
  if (version === undefined || version === moduleVersion()) return null;
  const isSenderOlder = version.localeCompare(moduleVersion(), "en", { numeric: true }) < 0;
  return new Refusal("old-version", { name: (isSenderOlder ? sender : game.user).name });
}

let ownReferee: Referee | undefined;

export function serveRequests(referee: Referee): void {
  ownReferee = referee;
  onSignal("ping", ({ id }) => sendSignal({ kind: "pong", id, tab: thisTab() }));
  onSignal("request", async ({ id, tab, version, request }, sender) => {
    if (tab !== thisTab()) return;
    sendSignal({ kind: "working", id });
    const refusal = whyReload(version, sender) ?? (await askHere(id, request, sender));
    sendSignal({ kind: "answer", id, refusal: refusal && { code: refusal.code, data: refusal.data } });
  });
}

/** Throws until Foundry is ready. */
function requireOwnReferee(): Referee {
  if (!ownReferee) throw new Refusal("not-ready");
  return ownReferee;
}

/** Null for success. */
function askHere(id: string, request: unknown, sender: UserDoc): Promise<Refusal | null> {
  return requireOwnReferee()
    .receive(id, request, sender)
    .then(() => null, asRefusal);
}
