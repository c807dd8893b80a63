// Version 1 to version 2, in which Void Points became one resource among any, and a roll came to keep its
// list of modifiers. Only the fields that change are typed here; the schema checks the rest afterwards.

import { compress } from "../compression.ts";

interface Settings1 {
  spendVoid: boolean;
}

interface Position1 {
  rolled: unknown[];
  seats?: { secret: { voidPoints: number; voidSpent: number } }[];
}

interface Event1 {
  difficulty?: number;
  tn?: number;
  secret?: {
    bonusDice: number;
    bonusSuccesses: number;
    raises: number;
    voidSpent: number;
    extra?: boolean;
  } | null;
}

interface PlayState1 {
  position: Position1 | null;
  recent: Event1[];
}

interface Match1 extends PlayState1 {
  customs: Settings1;
  seats: { sheetVoid: boolean; standing: object }[];
  downtime: { played: number } | null;
}

function voidAmounts(voidPoints: number): object {
  return voidPoints ? { voidPoints } : {};
}

function migrateSettings({ spendVoid, ...settings }: Settings1): object {
  return { ...settings, offSheet: spendVoid ? ["voidPoints"] : [] };
}

function migratePosition(position: Position1): object {
  const wallets = position.rolled.map((_, seat) => {
    const { voidPoints = 0, voidSpent = 0 } = position.seats?.[seat]?.secret ?? {};
    return { left: voidAmounts(voidPoints), spent: voidAmounts(voidSpent) };
  });
  return { ...position, wallets };
}

/** Version 1 kept only the sums, so they become one modifier. */
function migrateEvent(event: Event1): object {
  const { secret } = event;
  if (!secret || (event.difficulty ?? event.tn) === undefined) return event;
  const { bonusDice: dice, bonusSuccesses: successes, raises, voidSpent } = secret;
  const sum =
    event.tn === undefined
      ? { bonus: { dice, successes } }
      : { bonus: { raises }, cost: voidAmounts(voidSpent) };
  const modifiers = dice || successes || raises || voidSpent ? [{ source: "sum", ...sum }] : [];
  const told = event.tn === undefined && {
    ...((dice || successes) && { added: { dice, successes } }),
    ...(secret.extra && { doublesFrom: 11 }),
  };
  return { ...event, ...told, secret: { ...secret, modifiers } };
}

function migratePlayState(state: PlayState1): object {
  const { position, recent } = state;
  return { ...state, position: position && migratePosition(position), recent: recent.map(migrateEvent) };
}

export function migrateMatch1(match: Match1): object {
  const { customs, seats, downtime } = match;
  return {
    ...migratePlayState(match),
    settings: migrateSettings(customs),
    seats: seats.map((seat) => ({
      ...seat,
      bonus: seat.standing,
      offSheet: seat.sheetVoid ? ["voidPoints"] : [],
    })),
    downtime: downtime && { ...downtime, gamesPlayed: downtime.played },
  };
}

export function migrateLogEntry1(entry: { events: Event1[]; before: PlayState1 | null }): object {
  return {
    ...entry,
    events: entry.events.map(migrateEvent),
    before: entry.before && migratePlayState(entry.before),
  };
}

export function migrateArchivedGame1({ match, events }: { match: Match1; events: Event1[] }): object {
  return {
    match: migrateMatch1(match),
    events: compress(JSON.stringify({ events: events.map(migrateEvent) })),
  };
}

export function migrateTournament1(head: { customs: Settings1 }): object {
  return { ...head, settings: migrateSettings(head.customs) };
}

export function migrateRound1(round: { voidSpent: number[]; voidSpentEarlier: number[] }[]): object {
  const tables = round.map((table) => ({
    ...table,
    spent: table.voidSpent.map(voidAmounts),
    spentEarlier: table.voidSpentEarlier.map(voidAmounts),
  }));
  return { tables };
}

/** The balance before a spend wasn't kept, so these refunds stop at the Ring. */
export function migrateRecord1(record: Record<"playing" | "history", { voidSpent: number }[]>): object {
  const withCharges = (line: { voidSpent: number }): object => ({
    ...line,
    charges: line.voidSpent ? { voidPoints: { amount: line.voidSpent, before: 0 } } : {},
  });
  return { ...record, playing: record.playing.map(withCharges), history: record.history.map(withCharges) };
}

/** For stored text. Doesn't parse it, as `toStoredText` puts the version first. */
export function isInFormat1(text: unknown): boolean {
  return typeof text === "string" && text.startsWith('{"version":1,');
}

/** The blocks that the module wrote on a version 1 page, which didn't list them. They have a fixed shape. */
export function findBlocksOfVersion1(elements: Element[]): Element[] {
  const isAll = (element: Element, tag: string): boolean =>
    element.querySelector(tag)?.textContent === element.textContent;
  return [
    elements.find((each) => isAll(each, "strong") && each.nextElementSibling?.textContent?.includes(" · ")),
    elements.find((each) => each.matches("p") && each.textContent?.split(" · ").length === 3),
    elements.find((each) => each.matches("table")),
    elements.find((each) => each.matches("table + p") && isAll(each, "em")),
    ...elements.filter((each) => each.matches("h2:has(+ ol), h2 + ol")).slice(0, 2),
  ].flatMap((each) => each ?? []);
}

/** Version 1 kept a game's privacy on its card alone, and not in its players' records. */
export const lacksPrivacyMarks = isInFormat1;
