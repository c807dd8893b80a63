// What the actors must hold, worked out from the stored cards and tables. It uses the referee's readers
// to see that everything opens, and none of its settling.

import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../../src/core/refusal.ts";
import { openTargets } from "../../../src/records/award.ts";
import { readTrainee } from "../../../src/referee/actors/targets.ts";
import { readRecord } from "../../../src/referee/store/actors.ts";
import { isCard, readLog } from "../../../src/referee/store/cards.ts";
import { readCard } from "../../../src/referee/store/games.ts";
import { readNotice } from "../../../src/referee/store/notices.ts";
import { flagsNamed, readFlag } from "../../../src/storage/flags.ts";
import { isOver, placingsOf } from "../../../src/tournament/schedule.ts";
import { Balances, POOLS } from "./balances.ts";
import { Cards } from "./cards.ts";
import { checkStudy } from "./study.ts";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const hoursIn = (awards) => sum(awards.map(({ tutored, untutored }) => tutored + untutored));

export class Oracle {
  problems = [];
  /** How often each thing worth knowing of has happened. */
  counts = {};
  written = new Map();

  check = (what, found, expected) => {
    if (!isDeepStrictEqual(found, expected))
      this.problems.push(`${what}: ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`.slice(0, 600));
  };

  count = (what) => void (this.counts[what] = (this.counts[what] ?? 0) + 1);

  constructor(world) {
    this.world = world;
    this.cards = new Cards(world, this.check, this.count);
    this.balances = new Balances(world, this.cards, this.check, this.count);
    const { onChange } = world;
    world.onChange = (document, change) => (onChange(document, change), this.noteFullTargets(document));
  }

  /** A line may have fewer hours than its games only if, as they were written, the actor could take no more. */
  noteFullTargets(document) {
    const actor = document.documentName === "Actor" ? document : document.actor;
    const record = actor && readFlag(actor, "record");
    for (const { id, at, game } of record?.history ?? []) {
      const key = `${actor.uuid} ${id}`;
      if (!game || this.written.get(key)?.at === at) continue;
      // The sheet may have been edited since the actor sat down.
      const seat = this.cards.shown.get(id)?.seats.find((each) => each.actor === actor.uuid);
      const trainee = readTrainee(this.world.tabletop, actor);
      const ratings = { ...trainee.ratings, ...(seat && { war: seat.stats.war }) };
      const isFull = openTargets(game, { ...trainee, ratings }).length === 0;
      this.written.set(key, { at, isFull });
    }
  }

  /** Throws if anything stored doesn't open. */
  findProblems() {
    const { world, check } = this;
    for (const error of world.reported)
      if (!(error instanceof Refusal) || ["damaged", "unstorable"].includes(error.code))
        this.problems.push(String(error.stack));
    for (const message of world.all("ChatMessage")) {
      if (message.author?.isGM) readNotice(message);
      if (!isCard(message)) continue;
      const { match, isVerified } = readCard(world.tabletop, message);
      readLog(message, match);
      check(
        `card ${match.id} verified, settled`,
        [isVerified, match.settled],
        [true, match.endedAt !== null],
      );
    }
    const matches = this.cards.games;
    const open = [...matches.values()].flatMap(({ id, stage, downtime }) =>
      stage === "playing" || (downtime && stage === "challenge") ? id : [],
    );
    check(
      "games that lost their card",
      open.filter((id) => !world.find(`ChatMessage.${id}`)),
      [],
    );
    check("backups", world.users.flatMap((user) => flagsNamed(user, "backup-")).sort(), open.sort());

    const tournaments = world.all("JournalEntry").map(({ id }) => world.tournament(id));
    for (const { id, pending, restoring } of tournaments)
      check(`${id} to do`, [pending, restoring], [[], null]);
    for (const actor of world.actors) {
      const games = [
        ...[...matches.values()].flatMap((match) => (match.tournament ? [] : gameOnCard(actor, match))),
        ...tournaments.flatMap((tournament) => this.gamesAtTables(actor, tournament, matches)),
      ];
      const checkActor = (what, ...values) => check(`${actor.uuid} ${what}`, ...values);
      const wasFull = (id) => this.written.get(`${actor.uuid} ${id}`)?.isFull;
      checkRecord(readRecord(actor), games, tournaments, checkActor, wasFull);
      this.checkLines(actor, games, checkActor);
      checkStudy(world, actor, matches, checkActor);
    }
    return this.problems;
  }

  gamesAtTables(actor, { id, entrants, rounds }, matches) {
    const entrant = entrants.find((each) => each.actor === actor.uuid)?.id;
    const archive = readFlag(this.world.find(`JournalEntry.${id}`), "games") ?? {};
    const played = (game) => {
      const match = matches.get(game) ?? JSON.parse(archive[game] ?? "{}").match;
      return match ? gameOnCard(actor, match) : [];
    };
    return rounds.flat().flatMap((table) => {
      const seat = [table.a, table.b].indexOf(entrant);
      if (seat < 0 || table.b === null) return [];
      const [game] = played(table.game);
      const wins = Number(table.result === "ab"[seat]);
      // A ruling, and a knockout's last replay, decide who won. What was played to its end still stands.
      const last = table.result ? { ...game, id: table.game, count: 1, wins } : (game ?? { id: "undealt" });
      return [...table.replayed.flatMap(played), last];
    });
  }

  /** Each game has taken from the sheet what was spent in it, and its card shows where its hours went. */
  checkLines(actor, games, check) {
    const { playing, history } = readRecord(actor);
    for (const { id, spent = {} } of games) {
      const line = [...playing, ...history].find((each) => each.id === id);
      if (!line) continue;
      for (const resource of Object.keys(POOLS)) {
        const [taken, due] = [line.charges[resource]?.amount ?? 0, spent[resource] ?? 0];
        const isShort = taken < due && due - taken <= this.balances.shortfallOf(actor, resource, id);
        if (!isShort) check(`${resource} taken by ${id}`, taken, due);
      }
      const onCard = line.hours && this.world.find(`ChatMessage.${id}`) && this.world.match(id);
      if (onCard && !onCard.tournament)
        check(
          `hours on the card of ${id}`,
          onCard.seats.find((seat) => seat.actor === actor.uuid).hours,
          line.hours,
        );
      for (const { tutored } of line.hours ?? []) this.count(tutored ? "tutored awards" : "untutored awards");
    }
  }
}

/** What a game implies for an actor, as a list of one or none. What is left undefined isn't checked. */
function gameOnCard({ uuid }, { id, stage, seats, position, downtime, ...match }) {
  const seat = seats.findIndex(({ actor }) => actor === uuid);
  if (seat < 0 || stage === "challenge" || stage === "cancelled") return [];
  const { deductedFromSheet } = seats[seat];
  const { game, partner } = downtime?.rows[seat] ?? match;
  const opponents = seats.filter((_, index) => (downtime ? index === partner : index !== seat));
  const spent = Object.fromEntries(
    deductedFromSheet.map((each) => [each, position?.wallets[seat].spent[each]]),
  );
  if (stage === "playing") return [{ id, isPlaying: true, spent }];
  const count = downtime?.gamesPlayed ?? 1;
  const wins = downtime ? downtime.tallies[seat].wins : Number(position.result.winner === seat);
  const isFullyTrained = !["go", "spirit-frog"].includes(game) && !position?.exits.includes("resignation");
  const warOf = (each, nth) =>
    each.stats.war +
    (downtime?.rows[seats.indexOf(each)].raisedAt ?? []).filter((from) => from <= nth).length;
  const tutored = Array.from(
    { length: count },
    (_, nth) =>
      game === "spirit-frog" || opponents.some((other) => warOf(other, nth) >= warOf(seats[seat], nth)),
  );
  const asTutor = (downtime?.rows ?? []).flatMap((row, pupil) =>
    row.partner === seat && !(partner === pupil && row.game === game)
      ? { id: `${id}-${pupil}`, count, wins: downtime.tallies[pupil].losses, hours: 0, tutored: [] }
      : [],
  );
  return [{ id, count, wins, spent, tutored, hours: isFullyTrained ? 4 * count : undefined }, ...asTutor];
}

function checkRecord(record, games, tournaments, check, wasFull) {
  const idsOf = (lines) => lines.map(({ id }) => id).sort();
  const countOf = ({ wins, losses, draws, embarrassments }) => wins + losses + draws + embarrassments;
  const lines = record.history.filter(({ game }) => game);
  const lineOf = (id) => lines.find((line) => line.id === id);
  const ended = games.filter(({ isPlaying }) => !isPlaying);
  check("games in progress", idsOf(record.playing), idsOf(games.filter(({ isPlaying }) => isPlaying)));
  check("games", idsOf(lines), idsOf(ended));
  for (const { id, count, wins, hours, tutored = [] } of ended.filter((game) => lineOf(game.id))) {
    const line = lineOf(id);
    check(`result of ${id}`, [countOf(line.tally), line.tally.wins], [count, wins]);
    const isCapped = hoursIn(line.hours) < hours && wasFull(id);
    if (hours !== undefined && !isCapped) check(`hours of ${id}`, hoursIn(line.hours), hours);
    check(
      `tutored hours of ${id}`,
      sum(line.hours.map((award) => award.tutored)),
      4 * tutored.slice(0, hoursIn(line.hours) / 4).filter(Boolean).length,
    );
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
