// The School of Go and Luck: their requests, and what the records must then hold.

import { awaitedSeats } from "../../../src/referee/match/match.ts";
import { readRecord } from "../../../src/referee/store/actors.ts";
import { allCards } from "../../../src/referee/store/games.ts";
import { allTournaments } from "../../../src/referee/store/tournaments.ts";
import { canBeWatched } from "../../../src/referee/study/watching.ts";
import { readFlag } from "../../../src/storage/flags.ts";
import { configOf } from "../../../src/storage/match.ts";
import { pickPlayers } from "./matches.ts";

export const STUDENT = { school: 3, luck: 1 };

const openGames = ({ world }) => allCards(world.tabletop).map(({ match }) => match);
const anyone = (run) => pickPlayers(run, 1)[0].who;

export const STUDY_ACTIONS = {
  newDay: [1, () => ({ type: "new-day" })],
  passTime: [1, ({ world, random }) => void (world.storySeconds += 3600 * random.between(1, 20))],
  watch: [
    4,
    (run) => {
      const match = run.random.pick(openGames(run).filter(canBeWatched));
      return match && { type: "watch", card: match.id, actor: anyone(run), watches: run.random.chance(0.9) };
    },
  ],
  watchTable: [
    3,
    (run) => {
      const tournament = run.random.pick(
        allTournaments(run.world.tabletop).filter(({ game }) => game === "go"),
      );
      if (!tournament) return undefined;
      const players = run.random.sample(tournament.entrants, 2).map(({ id }) => id);
      return {
        type: "watch-table",
        tournament: tournament.id,
        round: tournament.rounds.length,
        who: anyone(run),
        players,
      };
    },
  ],
  // Hurries to the rolls that offer a reroll, and takes one.
  reroll: [
    8,
    (run) => {
      const match = run.random.pick(
        openGames(run).filter(({ game, stage }) => game === "go" && stage === "playing"),
      );
      if (!match) return undefined;
      const [seat, { position }] = [run.random.pick(awaitedSeats(match)), match];
      const config = configOf(match);
      const move = position.seats[seat].secret.offer
        ? { type: "reroll", by: run.random.pick(["luck", "void"]) }
        : { ...config.game.builtInMove(config, position, seat), void: false, bonus: { flat: -50 } };
      return { type: "move", card: match.id, seat, revision: match.revision, move };
    },
  ],
  setOpponent: [
    1,
    (run) => ({
      type: "set-opponent",
      actor: anyone(run),
      opponent: { id: anyone(run), name: "Someone" },
      met: run.random.chance(0.5),
      study: run.random.between(0, 3),
    }),
  ],
};

/** `cards` are all games that have had a card, by id. */
export function checkStudy(world, actor, cards, check) {
  const kept = world
    .all("JournalEntry")
    .flatMap((journal) => Object.values(readFlag(journal, "games") ?? {}).filter(Boolean));
  const matchOf = (id) =>
    cards.get(id) ?? kept.map((text) => JSON.parse(text).match).find((each) => each.id === id);
  const { history, watched } = readRecord(actor);
  const luckByDay = new Map();
  for (const { id, daily } of history.filter(({ game, ruled }) => game === "go" && !ruled)) {
    const match = matchOf(id);

    const seat = match.seats.findIndex((each) => each.actor === actor.uuid);
    const luck = match.position.wallets[seat].spent.luckLeft ?? 0;
    const expected = [match.day, match.position.seats[seat].focuses, luck];
    check(`study and Luck of ${id}`, [daily.day, daily.study, daily.spent.luckLeft ?? 0], expected);
    luckByDay.set(match.day, (luckByDay.get(match.day) ?? 0) + luck);
  }
  check(
    "days with too much Luck",
    [...luckByDay].filter(([, luck]) => luck > STUDENT.luck),
    [],
  );
  for (const { id } of watched.filter(({ isOver }) => isOver)) {
    const match = matchOf(id);

    const isWatcher = match.watchers.some((each) => each.actor === actor.uuid);
    check(`watching of ${id}`, [match.stage, isWatcher], ["finished", true]);
  }
}
