// One seeded run: users send requests while the world changes and writes go wrong. Then the faults stop,
// a GM joins and adopts what is Unverified, and the oracle checks what is stored. To add a request, add a
// generator to its area's file.

import { unsettledCards } from "../../../src/referee/store/games.ts";
import { isTimedInWeeks } from "../../../src/storage/match.ts";
import { World } from "../support/world.ts";
import { POOLS } from "./balances.ts";
import { EXALT_ACTIONS, makeExalt } from "./exalts.ts";
import { MATCH_ACTIONS } from "./matches.ts";
import { Oracle } from "./oracle.ts";
import { STUDENT, STUDY_ACTIONS } from "./study.ts";
import { TOURNAMENT_ACTIONS } from "./tournaments.ts";
import { TRAINING_ACTIONS } from "./training.ts";
import { editBalance, putEntriesBack, WORLD_ACTIONS } from "./world-changes.ts";

const ACTIONS_A_RUN = 60;
const FAULTS = ["fail", "cut", "cut-after", "stall"];

/** Each is `[weight, generator]`. A generator changes the world, or returns a request to be sent. */
const weighted = (...areas) =>
  areas
    .flatMap((area) => Object.entries(area))
    .flatMap(([name, [weight, generate]]) => Array(weight).fill({ name, generate }));

const EVERYTHING = weighted(
  MATCH_ACTIONS,
  EXALT_ACTIONS,
  TRAINING_ACTIONS,
  TOURNAMENT_ACTIONS,
  STUDY_ACTIONS,
  WORLD_ACTIONS,
);

/** Each run begins with the first action of one of these, and dwells on it, so that it gets far into an event, or into training. */
const THEMES = [
  EVERYTHING,
  weighted(TOURNAMENT_ACTIONS, {
    playOut: [12, MATCH_ACTIONS.playOut[1]],
    spend: [4, EXALT_ACTIONS.spend[1]],
  }),
  weighted({ start: MATCH_ACTIONS.start, playOut: MATCH_ACTIONS.playOut }, TRAINING_ACTIONS),
  weighted(EXALT_ACTIONS, { takeBack: [8, MATCH_ACTIONS.takeBack[1]], rest: [6, WORLD_ACTIONS.rest[1]] }),
];

/** Every character can play every game. */
function createWorld(seed) {
  const world = new World({ seed });
  const { room } = POOLS.voidPoints;
  const go = { awareness: 3, willpower: 2, void: room, go: 3, voidPoints: room, ...STUDENT };
  for (const { uuid } of world.all("Actor")) world.update(uuid, { "system.go": go });
  const mapping = Object.fromEntries(Object.keys(go).map((stat) => [stat, { path: `system.go.${stat}` }]));
  world.settings.mapping = JSON.stringify({ mapping, words: { gateway: [], doctrine: [], go: [] } });
  world.settings.hoursPerDot = 4;
  for (const actor of world.all("Actor")) makeExalt(world, actor);
  return world;
}

export async function simulate(seed) {
  const world = createWorld(seed);
  const { random, network } = world;
  const oracle = new Oracle(world);
  const run = { world, random, oracle, deletedEntries: [], unwritable: null };
  const [trace, sent] = [[], []];
  await world.joinAll("gm", "player1", "player2");

  const [faultRate, theme] = [random.pick([0, 0.01, 0.04]), random.pick(THEMES)];
  let failedUuid;
  network.onWrite = ({ tab, action, uuid, changes = {} }) => {
    const fault =
      uuid === run.unwritable ? "fail" : random.chance(faultRate) ? random.pick(FAULTS) : undefined;
    if (fault) oracle.count(`faults: ${fault}`);
    if (fault?.startsWith("cut") && isInDowntime(world)) oracle.count("referees cut in a party's downtime");
    if (fault === "fail") failedUuid = uuid;
    const spent = Object.keys(POOLS).filter((resource) => POOLS[resource].path in changes);
    if (uuid.startsWith("Actor") && spent.length > 0 && random.chance(0.2))
      editBalance(run, world.find(uuid), spent);
    trace.push(`  ${tab.user.key} ${action} ${uuid} ${fault ?? ""}`);
    return fault;
  };
  const advance = async (steps) => {
    for (; steps > 0 && (await network.step()); steps--) {
      oracle.balances.review(failedUuid);
      failedUuid = undefined;
    }
  };

  for (let count = 0; count < ACTIONS_A_RUN; count++) {
    const { name, generate } = count === 0 ? theme[0] : random.pick(random.chance(0.6) ? theme : EVERYTHING);
    const request = generate(run);
    oracle.balances.review();
    const gmTabs = world.tabs.filter(({ user, hasMissedEvents }) => user.isGM && !hasMissedEvents);
    const tab = (random.chance(0.8) && random.pick(gmTabs)) || random.pick(world.tabs);
    if (request && tab) sent.push(tab.send(random.chance(0.05) ? garble(request, random) : request));
    trace.push(
      request && tab ? `${tab.user.key}: ${JSON.stringify(sent.at(-1).request)} ${sent.at(-1).id}` : name,
    );
    // A table soon notices that it has no GM.
    if (gmTabs.length === 0 && random.chance(0.3)) world.open("gm");
    await advance(random.pick([2, 6, 15, 300, 300]));
  }

  trace.push("the faults stop");
  network.onWrite = ({ tab, action, uuid }) => void trace.push(`  ${tab.user.key} ${action} ${uuid}`);
  putEntriesBack(run);
  const gm = world.open("gm");
  await advance(50);
  for (const tab of world.connections) tab.resume();
  // A tab that has missed events tells its user to reload it.
  for (const tab of world.tabs.filter(({ hasMissedEvents }) => hasMissedEvents)) tab.close();
  await advance(50_000);
  const entries = world.all("JournalEntry").map(({ id }) => ({ type: "adopt-tournament", entry: id }));
  for (const request of [{ type: "adopt" }, ...entries]) {
    const adoption = gm.send(request);
    await advance(50_000);
    oracle.check(`the answer to ${request.type}`, adoption.refusal, null);
  }

  for (const { refusal, request } of sent) if (refusal === null) oracle.count(`requests: ${request.type}`);
  return { problems: oracle.findProblems(), counts: oracle.counts, trace, world };
}

function isInDowntime({ tabletop }) {
  return unsettledCards(tabletop).some(({ match }) => isTimedInWeeks(match) && match.stage !== "challenge");
}

function garble(request, random) {
  const nonsense = [null, -1, 1e15, 0.5, "<b>", "x".repeat(3000), [], {}, "__proto__"];
  return { ...request, [random.pick(Object.keys(request))]: random.pick(nonsense) };
}
