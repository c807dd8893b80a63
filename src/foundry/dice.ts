// Rolling with Foundry's Roll, and finding out how a user's dice are rolled.

import { type Rolling, rollWithAsync } from "../core/dice/request.ts";
import { Refusal } from "../core/refusal.ts";
import { yieldToBrowser } from "./yield.ts";

/**
 * Plain d10s: the engine counts successes and compounds tens, which Foundry's modifiers can't. The referee's own
 * are never interactive, since a prompt would stall the queue.
 */
export async function rollD10s(count: number, allowInteractive = false): Promise<number[]> {
  await yieldToBrowser();
  // Not Roll.create, which gives a system's own class.
  const roll = await new Roll(`${count}d10`).evaluate({ allowInteractive });
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  if (faces.length !== count) throw new Refusal("bad-dice", { asked: count, got: faces.length });
  return faces;
}

/** Dice that the referee has already rolled, as a Roll. */
export function asRoll(faces: number[]): Roll.Any {
  const results = faces.map((result) => ({ result, active: true }));
  return Roll.fromTerms([new foundry.dice.terms.Die({ number: faces.length, faces: 10, results })]);
}

/** Whether this user has told Foundry that they enter their d10s, by hand or from a device, and is allowed to. */
export function entersOwnDice(): boolean {
  return Roll.identifyFulfillableTerms(new Roll("1d10").terms).length > 0;
}

/** Has Foundry prompt this user for each throw that some work asks for. */
export async function askForThrows(rolling: Rolling<unknown>): Promise<number[][]> {
  const throws: number[][] = [];
  await rollWithAsync(rolling, async (count) => {
    const faces = await rollD10s(count, true);
    throws.push(faces);
    return faces;
  });
  return throws;
}

export function hasDiceDevices(): boolean {
  return Object.keys(CONFIG.Dice.fulfillment.methods).some(isDevice);
}

/** A device fills in Foundry's own prompt. Dice that are typed are asked for on the card. */
export function usesDiceDevice(): boolean {
  const configuration: Record<string, string | undefined> = game.settings.get("core", "diceConfiguration");
  return isDevice(configuration.d10 || configuration.default || CONFIG.Dice.fulfillment.defaultMethod);
}

function isDevice(method: string): boolean {
  const methods: Record<string, { interactive?: boolean | null } | undefined> =
    CONFIG.Dice.fulfillment.methods;
  return method !== "manual" && methods[method]?.interactive === true;
}
