// What the actors must hold, worked out from the stored cards and tables. It uses the referee's readers
// to see that everything opens, and none of its settling.

import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../../src/core/refusal.ts";
import { addAmounts } from "../../../src/core/resources.ts";
import { readRecord } from "../../../src/referee/store/actors.ts";
import { isCard, readCard, readLog } from "../../../src/referee/store/cards.ts";
import { readNotice } from "../../../src/referee/store/notices.ts";
import { readFlag } from "../../../src/storage/flags.ts";
import { isOver, placingsOf } from "../../../src/tournament/schedule.ts";
import { exaltedBalances } from "./exalts.ts";
import { checkStudy } from "./study.ts";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const hoursIn = (awards) => sum(awards.map(({ tutored, untutored }) => tutored + untutored));
const balancesOf = ({ system }) => ({ voidPoints: system.go.voidPoints, ...exaltedBalances(system) });
const deductedFromSheet = ({ deductedFromSheet: ids }, amounts = {}) =>
  Object.fromEntries(ids.map((id) => [id, amounts[id] ?? 0]));

export class Oracle {
  /** Each card's last state, whether or not it is still there. */
  cards = new Map();
  everFinished = new Set();
  /** By actor: the balances that it began with or rested for, and those of each restoring. */
  granted = new Map();
  restored = new Map();
  lastSeen = new Map();

  constructor(world) {
    this.world = world;
    for (const actor of world.actors) {
      this.granted.set(actor.uuid, balancesOf(actor));
      this.restored.set(actor.uuid, new Map());
      this.watchActor(actor);
    }
    world.onChange = (document) => {
      if (document.documentName === "Actor") this.watchActor(document);
      if (!isCard(document)) return;
      const match = JSON.parse(readFlag(document, "match"));
      this.cards.set(match.id, match);
      if (match.stage === "finished") this.everFinished.add(match.id);
    };
  }

  grant(uuid, amount) {
    this.granted.get(uuid).voidPoints += amount;
  }

  watchActor(actor) {
    const restores = [...(readFlag(actor, "record.restores") ?? [])];
    const [before, known] = [this.lastSeen.get(actor.uuid), this.restored.get(actor.uuid)];
    // A late write can drop a restoring from the record until it is repaired, so only its first arrival counts.
    for (const id of restores.filter((each) => !known.has(each)))
      known.set(id, addAmounts(balancesOf(actor), before, -1));
    this.lastSeen.set(actor.uuid, balancesOf(actor));
  }

  /** What the referees threw, apart from ordinary refusals. */
  findErrors() {
    return this.world.reported.flatMap((error) =>
      error instanceof Refusal && !["damaged", "unstorable"].includes(error.code) ? [] : String(error.stack),
    );
  }

  /** Throws if anything stored doesn't open. */
  findProblems() {
    const { world } = this;
    const problems = this.findErrors();
    const check = (what, found, expected) => {
      if (!isDeepStrictEqual(found, expected))
        problems.push(`${what}: ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
    };
    const verified = new Set();
    for (const message of world.all("ChatMessage")) {
      readNotice(message);
      if (!isCard(message)) continue;
      const { match, isVerified } = readCard(world.tabletop, message);
      readLog(message, match);
      if (!isVerified) continue;
      verified.add(match.id);
      check(`card ${match.id} settled`, match.settled, ["finished", "cancelled"].includes(match.stage));
    }
    // An entry that arrived late, and that nobody asked for again, never became a tournament.
    const wasMade = (journal) =>
      world.settings.tournaments.includes(journal.id) ||
      JSON.parse(readFlag(journal, "tournament")).roundCount > 0;
    const tournaments = world
      .all("JournalEntry")
      .filter(wasMade)
      .map(({ id }) => world.tournament(id));
    for (const { id, pending, restoring } of tournaments)
      check(`${id} to do`, [pending, restoring], [[], null]);
    for (const actor of world.actors) {
      const games = [
        ...[...this.cards.values()].flatMap((match) =>
          match.tournament ? [] : this.gameOnCard(actor, match, verified.has(match.id)),
        ),
        ...tournaments.flatMap((tournament) => this.gamesAtTables(actor, tournament, verified)),
      ];
      const checkActor = (what, ...values) => check(`${actor.uuid} ${what}`, ...values);
      checkRecord(readRecord(actor), games, tournaments, checkActor);
      this.checkBalances(actor, games, checkActor);
      checkStudy(world, actor, this.cards, checkActor);
    }
    return problems;
  }

  /** What a card implies for an actor. What is left undefined isn't checked. */
  gameOnCard({ uuid }, match, isVerified) {
    const { id, stage, position, downtime } = match;
    const seat = match.seats.findIndex(({ actor }) => actor === uuid);
    if (seat < 0 || stage === "challenge") return [];
    // A card that goes before its end, or the taking back of its end, has reached the actors can't be
    // asked again. Each actor then either has the game or hasn't.
    if (!isVerified && !match.settled) return this.everFinished.has(id) ? { id, isOptional: true } : [];
    if (stage === "cancelled") return [];
    const spent = deductedFromSheet(match.seats[seat], position?.wallets[seat].spent);
    if (stage === "playing") return { id, isPlaying: true, spent };
    const count = downtime?.gamesPlayed ?? 1;
    const wins = downtime ? downtime.tallies[seat].wins : Number(position.result.winner === seat);
    const isFullyTrained =
      !["go", "spirit-frog"].includes(match.game) && !position?.exits.includes("resignation");
    const awards = isVerified ? match.seats[seat].hours : undefined;
    return { id, count, wins, spent, awards, hours: isFullyTrained ? 4 * count : undefined };
  }

  gamesAtTables(actor, { id, entrants, rounds }, verified) {
    const entrant = entrants.find((each) => each.actor === actor.uuid)?.id;
    const kept = readFlag(this.world.find(`JournalEntry.${id}`), "games") ?? {};
    return rounds.flat().flatMap((table) => {
      const seat = [table.a, table.b].indexOf(entrant);
      if (seat < 0 || table.b === null) return [];
      const matchOf = (game) => this.cards.get(game) ?? JSON.parse(kept[game] ?? "{}").match;
      const spentIn = (game, amounts) =>
        matchOf(game) ? deductedFromSheet(matchOf(game).seats[seat], amounts[seat]) : {};
      const replays = table.replayed.map((game) => {
        const spent = matchOf(game).position.wallets.map((wallet) => wallet.spent);
        return { id: game, count: 1, wins: 0, spent: spentIn(game, spent) };
      });
      if (!table.result) {
        const isDealt = verified.has(table.game) && matchOf(table.game).stage === "playing";
        return replays.concat(
          isDealt ? this.gameOnCard(actor, matchOf(table.game), true) : { id: "undealt" },
        );
      }
      const wins = Number(table.result === "ab"[seat]);
      return [...replays, { id: table.game, count: 1, wins, spent: spentIn(table.game, table.spent) }];
    });
  }

  checkBalances(actor, games, check) {
    // Unlinked tokens share their base actor's balances until they have their own.
    if (actor.isToken) return;
    const { history, restores } = readRecord(actor);
    for (const [resource, balance] of Object.entries(balancesOf(actor))) {
      const chargeOf = (id) => history.find((line) => line.id === id)?.charges[resource]?.amount ?? 0;
      const spent = sum(games.map((game) => (game.spent ? (game.spent[resource] ?? 0) : chargeOf(game.id))));
      const restored = sum(restores.map((id) => this.restored.get(actor.uuid).get(id)[resource]));
      check(resource, balance, this.granted.get(actor.uuid)[resource] + restored - spent);
    }
  }
}

function checkRecord(record, games, tournaments, check) {
  const idsOf = (lines) => lines.map(({ id }) => id).sort();
  const countOf = ({ wins, losses, draws, embarrassments }) => wins + losses + draws + embarrassments;
  const lines = record.history.filter(({ game }) => game);
  const lineOf = (id) => lines.find((line) => line.id === id);
  const ended = games.filter(({ id, isPlaying, isOptional }) => !isPlaying && (!isOptional || lineOf(id)));
  check("games in progress", idsOf(record.playing), idsOf(games.filter(({ isPlaying }) => isPlaying)));
  check("games", idsOf(lines), idsOf(ended));
  for (const { id, count, wins, hours, awards } of ended.filter((game) => game.count && lineOf(game.id))) {
    const line = lineOf(id);
    check(`result of ${id}`, [countOf(line.tally), line.tally.wins], [count, wins]);
    if (hours !== undefined) check(`hours of ${id}`, hoursIn(line.hours), hours);
    if (awards) check(`hours on the card of ${id}`, awards, line.hours);
  }
  check(
    "total games",
    sum(Object.values(record.results).map(countOf)),
    sum(lines.map(({ tally }) => countOf(tally))),
  );
  for (const [target, held] of Object.entries(record.training)) {
    const awards = record.history.flatMap(({ hours }) => hours.filter((award) => award.target === target));
    check(`hours of ${target}`, hoursIn([held]), hoursIn(awards));
  }
  const placings = tournaments.filter(isOver).flatMap((tournament) => {
    const entrant = tournament.entrants.find(({ actor }) => actor === record.actor);
    return entrant
      ? `${tournament.id} ${placingsOf(tournament).find(({ id }) => id === entrant.id).place}`
      : [];
  });
  check("placings", record.placings.map(({ id, place }) => `${id} ${place}`).sort(), placings.sort());
}
