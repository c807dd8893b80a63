import { seededD10 } from "../../src/core/simulate.ts";
import { expect, test } from "./support/fixtures.ts";

const GAMES = Number(process.env.GG_SOAK_GAMES ?? 6);
const SEED = Number(process.env.GG_SEED ?? 466);
const OPEN_AT_ONCE = 5;
const CAST = ["Ilvane", "Orrin", "Maro", "Abbess", "Pell"];
const GO_STATS = { awareness: 3, willpower: 2, void: 2, go: 3, voidPoints: 20 };

/** How often each kind of button is clicked. */
const WEIGHTS = {
  accept: 20,
  approve: 20,
  retry: 20,
  roll: 8,
  rollOn: 6,
  choose: 6,
  learn: 8,
  pick: 8,
  pass: 3,
  control: 6,
  continue: 4,
  playOut: 5,
  step: 4,
  takeBack: 0.7,
  resign: 0.3,
  cancel: 0.1,
  stop: 1,
};

/** Runs in a page: opens the menus, answers any question, and clicks one button of a game. */
function clickSomething([weights, chance]) {
  for (const yes of document.querySelectorAll(".dialog footer button:first-child")) yes.click();
  for (const more of document.querySelectorAll('#chat [data-value="menu"][aria-expanded="false"]'))
    more.click();
  if (chance > 0.8) document.querySelector('#chat [data-field="void"]')?.click();
  const buttons = [...document.querySelectorAll("#chat .gg-card [data-gg]")].filter(
    ({ dataset }) => dataset.gg in weights,
  );
  let left = chance * buttons.reduce((sum, { dataset }) => sum + weights[dataset.gg], 0);
  buttons.find(({ dataset }) => (left -= weights[dataset.gg]) <= 0)?.click();
}

/** What the finished games imply for one actor, worked out from the rules and not from the module's settling. */
function implied(finished, uuid) {
  const sum = {
    wins: 0,
    losses: 0,
    draws: 0,
    embarrassments: 0,
    points: 0,
    tutored: 0,
    untutored: 0,
    voidSpent: 0,
  };
  for (const { game, seats, position, downtime, recent } of finished) {
    const seat = seats.findIndex(({ actor }) => actor === uuid);
    if (seat < 0) continue;
    let earned = downtime?.gamesPlayed;
    if (downtime)
      for (const column of ["wins", "losses", "draws", "embarrassments", "points"])
        sum[column] += downtime.tallies[seat][column];
    else {
      const { result, exits, rolled } = position;
      const notWon =
        exits[seat] === "embarrassment" ? "embarrassments" : result.ending === "draw" ? "draws" : "losses";
      sum[result.winner === seat ? "wins" : notWon]++;
      sum.points += position.points?.[seat] ?? 0;
      sum.voidSpent += position.wallets[seat].spent.voidPoints ?? 0;
      const walkedOut = (each) => exits[each] === "resignation" && !rolled[each];
      earned =
        game === "go" || walkedOut(seat) || (result.how === "resignation" && walkedOut(recent.at(-1).seat))
          ? 0
          : 1;
    }
    // In downtime, War counts as raised from the game after each dot.
    const warOf = (each, nth) =>
      seats[each].stats.war + (downtime?.rows[each].raisedAt ?? []).filter((from) => from <= nth).length;
    for (let nth = 0; nth < earned; nth++) {
      const hasTutor =
        game === "spirit-frog" ||
        seats.some((_, other) => other !== seat && warOf(other, nth) >= warOf(seat, nth));
      sum[hasTutor ? "tutored" : "untutored"] += 4;
    }
  }
  return sum;
}

function recorded({ results, training }, voidPoints) {
  const total = (rows, column) => Object.values(rows).reduce((sum, row) => sum + row[column], 0);
  return {
    ...Object.fromEntries(
      ["wins", "losses", "draws", "embarrassments", "points"].map((column) => [
        column,
        total(results, column),
      ]),
    ),
    tutored: total(training, "tutored"),
    untutored: total(training, "untutored"),
    voidSpent: GO_STATS.voidPoints - voidPoints,
  };
}

test(`soak: four clients play ${GAMES} games with random clicks, delays and disconnections`, async ({
  open,
}) => {
  test.setTimeout(900_000 + GAMES * 4000);
  const d10 = seededD10(SEED);
  const random = () => ((d10() - 1) * 100 + (d10() - 1) * 10 + d10() - 0.5) / 1000;
  const any = (list) => list[Math.floor(random() * list.length)];

  const table = open();
  const mapping = Object.fromEntries(
    Object.keys(GO_STATS).map((stat) => [stat, { path: `system.go.${stat}` }]),
  );
  table.set("mapping", JSON.stringify({ version: 1, mapping, words: { gateway: [], doctrine: [], go: [] } }));
  // No target may fill, or its games would rightly give no hours.
  table.set("hoursForNew", 1000);
  table.world.update(table.uuid("Abbess"), { "system.abilities.lore.specialties": [] });
  for (const name of CAST)
    table.world.update(table.uuid(name), { "system.go": GO_STATS, "ownership.default": 1 });
  const tabs = await table.joinAll("gm", "gm2", "player1", "player2");
  for (const [index, tab] of tabs.entries()) await tab.seed(SEED + index);
  table.world.delay = () => (random() < 0.05 ? 60 * random() : 0);

  const finished = [];
  const counts = { clicks: 0, disconnections: 0 };
  /** Old cards are cleared, as at any table, once it is noted how they ended. */
  const clearSettled = (keep) => {
    for (const match of table.matches
      .filter(({ settled }) => settled)
      .reverse()
      .slice(keep)) {
      if (match.stage === "finished") finished.push(match);
      table.world.delete(`ChatMessage.${match.id}`);
    }
  };

  let starting = 0;
  function newGame(tab) {
    const game = any(["gateway", "hunting-cat", "guardian-gate", "spirit-frog", "go", "go"]);
    const own = { player1: "Ilvane", player2: "Orrin" }[tab.user] ?? any(CAST);
    const others = CAST.filter((name) => name !== own)
      .map((name) => [random(), name])
      .sort()
      .map(([, name]) => name);
    const names = [own, ...others].slice(0, { "spirit-frog": 1, "hunting-cat": any([2, 3, 4]) }[game] ?? 2);
    const downtime = game !== "go" && names.length <= 2 && random() < 0.05 ? 3 : undefined;
    // A refusal, or a tab lost on the way, is part of the soak.
    starting++;
    tab
      .start(game, names, { downtime, private: random() < 0.1 })
      .catch(() => undefined)
      .finally(() => starting--);
  }

  await Promise.all(
    tabs.map(async (tab) => {
      while (finished.length < GAMES) {
        const connection = [...table.world.tabs].find(({ key }) => key === tab.user);
        if (random() < (tab.user === "gm" ? 0.008 : 0.002)) {
          counts.disconnections++;
          table.world.disconnect(connection);
          await tab.reload();
          await tab.seed(SEED + counts.disconnections + tabs.length);
        }
        const openGames = starting + table.matches.filter(({ settled }) => !settled).length;
        if (openGames < OPEN_AT_ONCE && random() < 0.4) newGame(tab);
        await tab.page.evaluate(clickSomething, [WEIGHTS, random()]);
        counts.clicks++;
        clearSettled(2);
        await new Promise((resolve) => setTimeout(resolve, 60 * random()));
      }
    }),
  );

  // A fresh referee, with nobody else left to click, brings the last games to an end.
  for (const tab of tabs) await tab.page.close();
  table.world.delay = () => 0;
  const [gm, second] = await table.joinAll("gm", "gm2");
  await gm.start("spirit-frog", ["Maro"]);
  for (const { id, settled } of table.matches)
    if (!settled) await second.request({ type: "cancel", card: id });
  await expect.poll(() => table.matches.every(({ settled }) => settled)).toBe(true);
  clearSettled(0);

  console.log(
    `${finished.length} games finished, in ${counts.clicks} turns to click and ${counts.disconnections} disconnections`,
  );
  for (const name of CAST) {
    // A character may have been drawn for no game.
    const record = table.record(name) ?? { results: {}, training: {}, playing: [] };
    expect(recorded(record, table.actor(name).system.go.voidPoints), name).toEqual(
      implied(finished, table.uuid(name)),
    );
    expect(record.playing, name).toEqual([]);
  }
});
