import { type Rolling, rollWithAsync } from "../engine/dice/request.ts";
import { Refusal } from "./refusal.ts";
import { breathe } from "./relay/queue.ts";

/** Plain d10s: the engine counts successes and compounds tens, which Foundry's modifiers can't. */
export async function rollD10s(count: number): Promise<number[]> {
  await breathe();
  // Not Roll.create, which gives a system's own class. A prompt for manual dice would stall the queue.
  const roll = await new Roll(`${count}d10`).evaluate({ allowInteractive: false });
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  if (faces.length !== count) throw new Refusal("bad-dice", { asked: count, got: faces.length });
  return faces;
}

export function rolled<T>(rolling: Rolling<T>): Promise<T> {
  return rollWithAsync(rolling, rollD10s);
}
