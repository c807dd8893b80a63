import * as v from "valibot";
import { asRefusal, Refusal, type RefusalCode } from "../refusal.ts";
import { type Asked, Request } from "../schemas/request.ts";
import { callElection, mustBeReferee, tabOf, thisTab } from "./election.ts";
import { inTurn } from "./queue.ts";
import { listen, send } from "./wire.ts";

export interface Office {
  /** Who referees a request. Throws when nobody can. */
  refereeFor(request: Asked): User;
  handle(request: Asked): Promise<void>;
}

const PATIENCE_MS = 3000;
const SILENCES = 3;
const REMEMBERED = 200;

let office: Office | undefined;
/** By sender and id, so that a request sent again gets the first one's answer. */
const answers = new Map<string, Promise<Refusal | null>>();

export function openOffice(given: Office): void {
  office = given;
  listen("request", ({ id, tab, request }, sender) => {
    if (tab !== thisTab()) return;
    send({ kind: "working", id });
    void answer(id, request, sender).then((refusal) =>
      send({ kind: "answer", id, refusal: refusal && { code: refusal.code, data: refusal.data } }),
    );
  });
}

function checked(id: string, request: unknown, sender: User): Asked {
  const result = v.safeParse(Request, request, { abortEarly: true });
  if (result.success) return { ...result.output, id, sender };
  const [issue] = result.issues;
  throw new Refusal("malformed", {
    field: v.getDotPath(issue) ?? "request",
    value: issue.received.slice(0, 60),
  });
}

function answer(id: string, request: unknown, sender: User): Promise<Refusal | null> {
  const key = `${sender.id} ${id}`;
  const known = answers.get(key);
  if (known) return known;
  const outcome = inTurn(async () => {
    mustBeReferee();
    const asked = checked(id, request, sender);
    if (office?.refereeFor(asked).id !== game.user.id) throw new Refusal("not-referee");
    await office.handle(asked);
    return null;
  }).catch((error: unknown) => {
    const refusal = asRefusal(error);
    if (refusal.code === "not-referee") answers.delete(key);
    return refusal;
  });
  answers.set(key, outcome);
  for (const old of answers.keys()) if (answers.size > REMEMBERED) answers.delete(old);
  return outcome;
}

type Heard = Refusal | null | "working" | "silence";

function askRemote(referee: User, id: string, request: Request): Promise<Heard> {
  return new Promise((resolve) => {
    let heard: Heard = "silence";
    const finish = (): void => {
      stops.forEach((stop) => stop());
      clearTimeout(timer);
      resolve(heard);
    };
    const isOurs = (signal: { id: string }, sender: User): boolean =>
      signal.id === id && sender.id === referee.id;
    const stops = [
      listen("working", (signal, sender) => isOurs(signal, sender) && (heard = "working")),
      listen("answer", (signal, sender) => {
        if (!isOurs(signal, sender)) return;
        heard = signal.refusal && new Refusal(signal.refusal.code as RefusalCode, signal.refusal.data);
        finish();
      }),
    ];
    const timer = setTimeout(finish, PATIENCE_MS);
    send({ kind: "request", id, tab: tabOf(referee), request });
  });
}

/** Has the referee carry out a request, and resolves to its id. Throws a Refusal with the cause otherwise. */
export async function ask(request: Request): Promise<string> {
  const id = foundry.utils.randomID();
  const asked = checked(id, request, game.user);
  for (let silences = 0; silences < SILENCES;) {
    if (!office) throw new Refusal("not-ready");
    const referee = office.refereeFor(asked);
    const tab = tabOf(referee);
    const heard = await (tab === thisTab()
      ? answer(id, request, game.user)
      : askRemote(referee, id, request));
    if (heard === null) return id;
    if (heard === "working") continue;
    if (heard !== "silence" && heard.code !== "not-referee") throw heard;
    // Only the same tab failing us counts: a new referee deserves a full try.
    if (office.refereeFor(asked) !== referee || tabOf(referee) !== tab) continue;
    silences++;
    if (heard === "silence") callElection(referee);
  }
  throw new Refusal("no-answer");
}
