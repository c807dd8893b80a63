// What each write may do to a sheet's balances, by the rules alone.

import { dig } from "../../../src/core/data.ts";
import { findMatch } from "../../../src/referee/store/games.ts";
import { allTournaments } from "../../../src/referee/store/tournaments.ts";
import { flagPath, readFlag } from "../../../src/storage/flags.ts";

/** `room` is the maximum, less any committed motes. */
export const POOLS = {
  voidPoints: { path: "system.go.voidPoints", room: 4 },
  personalMotes: { path: "system.motes.personal.value", room: 5 },
  peripheralMotes: { path: "system.motes.peripheral.value", room: 10 },
  willpowerPoints: { path: "system.willpower.value", room: 4 },
  valorChannels: { path: "system.virtues.valor.current", room: 2 },
};

const balanceOf = (actor, resource) => dig(actor._source, POOLS[resource].path);
const charged = (lines, resource) =>
  lines.reduce((sum, { charges }) => sum + (charges[resource]?.amount ?? 0), 0);
const allCharged = (record, resource) =>
  charged([...(record?.playing ?? []), ...(record?.history ?? [])], resource);

export class Balances {
  /** The edits by hand that a write has overwritten, each with the balance that is due and the tab that owes it. */
  overwritten = new Set();
  /** By pool: how much has gone from it by other means, while a game had spending that it had yet to take. */
  lowered = new Map();
  /** By pool and game: what the game couldn't take for that reason. */
  shortfalls = new Map();

  constructor(world, cards, check, count) {
    Object.assign(this, { world, cards, check, count });
    world.onSend = (document, changes, tab) => {
      const record = document.documentName === "Actor" && changes[flagPath("record")];
      if (!record) return (carryOut) => carryOut();
      const onArrival = Object.keys(POOLS).map((resource) =>
        this.checkWrite(document, resource, changes, tab),
      );
      return (carryOut) => {
        for (const note of onArrival) note();
        this.watchTokens(document, carryOut);
      };
    };
  }

  /** A balance changes by what the record says that the games have taken, or by a Restore. */
  checkWrite(actor, resource, changes, tab) {
    const { path, room } = POOLS[resource];
    const stored = readFlag(actor, "record");
    const [before, after] = [stored?.actor === actor.uuid ? stored : null, changes[flagPath("record")]];
    const [seen, taken] = [
      balanceOf(actor, resource),
      allCharged(after, resource) - allCharged(before, resource),
    ];
    const written = changes[path] ?? seen;
    const restoring = after.restores.find((id) => !before?.restores.includes(id));
    const what = `${actor.uuid} ${resource}`;
    if (restoring) this.checkRestore(actor, resource, restoring, seen, written);
    else this.check(`${what} after ${taken} taken from ${seen}`, written, Math.min(seen - taken, room));
    if (taken < 0) this.count(seen - taken > room ? "refunds stopped by a maximum" : "refunds");
    if (taken > 0 && this.hasUnverifiedGame(actor)) this.noteLowered(actor, resource, taken);
    return () => {
      const edited = balanceOf(actor, resource);
      if (edited === seen || written === seen || actor.isToken) return;
      this.count("edits that crossed a write");
      // An edit upward and a refund are taken to be the same rest, and aren't added together.
      const due = Math.max(0, Math.min(written + edited - seen, Math.max(written, edited)));
      if (due !== written) this.overwritten.add({ actor, resource, due, tab });
    };
  }

  /** Anyone can forge such a card, so what it has yet to charge is free for other games to spend. */
  hasUnverifiedGame({ uuid }) {
    const { tabletop } = this.world;
    return tabletop.unsettledCardsOf(uuid).some((id) => !findMatch(tabletop, id));
  }

  /** Back to what was entered with, less at most what games in progress may yet refund. */
  checkRestore(actor, resource, id, seen, written) {
    const { entrants, game } =
      allTournaments(this.world.tabletop).find(({ restoring }) => restoring === id) ?? {};
    if (!entrants) return;
    const entered = entrants.find((entrant) => entrant.actor === actor.uuid).stats[resource] ?? 0;
    const isTyped = typeof readFlag(actor, `typed.stats.${resource}`) === "number";
    const isRestored = (game === "go") === (resource === "voidPoints") && !isTyped;
    const full = isRestored ? Math.min(entered, POOLS[resource].room) : 0;
    const held = charged(readFlag(actor, "record.playing") ?? [], resource);
    const [least, most] = [
      Math.max(seen, full - held),
      Math.max(seen, Math.min(full, POOLS[resource].room - held)),
    ];
    this.check(
      `${actor.uuid} ${resource} restored from ${seen}`,
      written,
      Math.min(Math.max(written, least), most),
    );
    if (written > seen) this.count("balances restored");
  }

  edit(actor, resource, change) {
    const { path, room } = POOLS[resource];
    const value = balanceOf(actor, resource) + change;
    if (value < 0 || value > room || [...this.overwritten].some((each) => each.actor === actor)) return;
    if (change < 0) this.noteLowered(actor, resource, -change);
    this.world.update(actor.uuid, { [path]: value });
  }

  /** An unlinked token follows its base actor's balance until it has its own, so to it that write is an edit. */
  watchTokens(written, write) {
    const before = this.world.actors
      .filter(({ isToken, id }) => isToken && id === written.id && !written.isToken)
      .flatMap((actor) =>
        Object.keys(POOLS).map((resource) => [actor, resource, balanceOf(actor, resource)]),
      );
    write();
    for (const [actor, resource, balance] of before) {
      const now = balanceOf(actor, resource);
      if (now < balance) this.noteLowered(actor, resource, balance - now);
    }
  }

  noteLowered(actor, resource, amount) {
    const key = `${actor.uuid} ${resource}`;
    this.lowered.set(key, { actor, resource, amount: amount + (this.lowered.get(key)?.amount ?? 0) });
  }

  shortfallOf({ uuid }, resource, game) {
    return this.shortfalls.get(`${uuid} ${resource} ${game}`) ?? 0;
  }

  /** For each of an actor's games that are still to be settled: what it has spent, and not taken. */
  uncharged(actor, resource) {
    const record = readFlag(actor, "record");
    const lines = record?.actor === actor.uuid ? [...record.playing, ...record.history] : [];
    const archived = this.world
      .all("JournalEntry")
      .flatMap((entry) =>
        JSON.parse(readFlag(entry, "tournament")).pending.flatMap(
          ({ game }) => JSON.parse(readFlag(entry, `games.${game}`) || "{}").match ?? [],
        ),
      );
    const games = new Map([
      ...archived.map((match) => [match.id, match]),
      ...[...this.cards.games].filter(([, match]) => !match.settled),
    ]);
    return [...games.values()].flatMap(({ id, stage, seats, position }) => {
      const seat = seats.findIndex((each) => each.actor === actor.uuid);
      if (stage === "cancelled" || !seats[seat]?.deductedFromSheet.includes(resource)) return [];
      const spent = position?.wallets[seat].spent[resource] ?? 0;
      return {
        id,
        amount:
          spent -
          charged(
            lines.filter((line) => line.id === id),
            resource,
          ),
      };
    });
  }

  /** A game may fall short only while its pool is empty, and only by what went from the pool as it waited to be charged. */
  reviewShortfalls() {
    for (const [key, pool] of this.lowered) {
      const { actor, resource } = pool;
      let isWaiting = this.world.network.inFlight.length > 0;
      let hasShortfall = false;
      for (const { id, amount } of this.uncharged(actor, resource)) {
        const before = this.shortfallOf(actor, resource, id);
        const allowed = Math.max(
          0,
          Math.min(amount, before + (balanceOf(actor, resource) === 0 ? pool.amount : 0)),
        );
        if (allowed > before) this.count("shortfalls allowed");
        // What a game has since taken, or no longer owes, may leave another one short.
        pool.amount -= allowed - before;
        this.shortfalls.set(`${key} ${id}`, allowed);
        isWaiting ||= amount > allowed;
        hasShortfall ||= allowed > 0;
      }
      if (!isWaiting) pool.amount = 0;
      if (!isWaiting && !hasShortfall) this.lowered.delete(key);
    }
  }

  /** The referee puts an overwritten edit back with its next write. docs/limits.md has the case where that is lost too. */
  review(failedUuid) {
    this.reviewShortfalls();
    for (const each of this.overwritten) {
      const { actor, resource, due, tab } = each;
      const isOnItsWay = this.world.network.inFlight.some(
        (write) => write.tab === tab && write.uuid === actor.uuid,
      );
      if (isOnItsWay) continue;
      this.overwritten.delete(each);
      const isLost = balanceOf(actor, resource) !== due && (tab.hasMissedEvents || failedUuid === actor.uuid);
      if (isLost) this.count("crossed edits LOST with the write that put them back");
      else this.check(`${actor.uuid} ${resource} after an edit by hand`, balanceOf(actor, resource), due);
    }
  }
}
