// One seeded run: users send requests while the world changes and writes go wrong. Then the faults stop,
// a GM joins, and the oracle checks what is stored. To add a request, add a generator to its area's file.

import { World } from "../support/world.ts";
import { EXALT_ACTIONS, makeExalt } from "./exalts.ts";
import { MATCH_ACTIONS } from "./matches.ts";
import { Oracle } from "./oracle.ts";
import { STUDENT, STUDY_ACTIONS } from "./study.ts";
import { TOURNAMENT_ACTIONS } from "./tournaments.ts";
import { TRAINING_ACTIONS } from "./training.ts";
import { WORLD_ACTIONS } from "./world-changes.ts";

const ACTIONS_A_RUN = 60;
const FAULTS = ["fail", "cut", "cut-after", "stall"];

/** Each is `[weight, generator]`. A generator changes the world, or returns a request to be sent. */
const ACTIONS = Object.entries({
  ...MATCH_ACTIONS,
  ...EXALT_ACTIONS,
  ...TRAINING_ACTIONS,
  ...TOURNAMENT_ACTIONS,
  ...STUDY_ACTIONS,
  ...WORLD_ACTIONS,
}).flatMap(([name, [weight, generate]]) => Array(weight).fill({ name, generate }));

/** Every character can play every game. The Ring is high, so that no refund is cut short by it. */
function createWorld(seed) {
  const world = new World({ seed });
  const go = { awareness: 3, willpower: 2, void: 20, go: 3, voidPoints: 4, ...STUDENT };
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
  const [trace, sent] = [[], []];
  await world.joinAll("gm", "player1", "player2");
  // Only the tabs that saw a late write know what it undid. If a GM's tab opens or closes before that is put
  // right, it can stay undone, as docs/limits.md says. Of such a run we ask only that nothing is damaged.
  let mayHaveLostWrite = false;
  const changeTabs = (change) => {
    const gmTabs = () => world.tabs.filter(({ user }) => user.isGM).length;
    const [before, needsRepair] = [
      gmTabs(),
      world.tabs.some(({ referee }) => referee.context.lateWrites.needsRepair),
    ];
    const result = change();
    mayHaveLostWrite ||= needsRepair && gmTabs() !== before;
    return result;
  };
  const faultRate = random.pick([0, 0.03, 0.1]);
  network.onWrite = ({ tab, action, uuid }) => {
    // A setting's write has no stamp, so only a referee who sees it arrive late can put it right.
    // tournament-writes.test.ts has that case, and docs/limits.md the rest.
    const faults = action === "setting" ? FAULTS.filter((each) => each !== "stall") : FAULTS;
    const fault = random.chance(faultRate) ? random.pick(faults) : undefined;
    trace.push(`  ${tab.user.key} ${action} ${uuid} ${fault ?? ""}`);
    return fault;
  };

  for (let count = 0; count < ACTIONS_A_RUN; count++) {
    const { name, generate } = random.pick(ACTIONS);
    const request = changeTabs(() => generate({ world, random, oracle }));
    const gmTabs = world.tabs.filter(({ user }) => user.isGM);
    const tab = (random.chance(0.75) && random.pick(gmTabs)) || random.pick(world.tabs);
    if (request && tab) sent.push(tab.send(random.chance(0.05) ? garble(request, random) : request));
    trace.push(
      request && tab ? `${tab.user.key}: ${JSON.stringify(sent.at(-1).request)} ${sent.at(-1).id}` : name,
    );
    for (let steps = random.pick([1, 3, 8, 200]); steps > 0 && (await network.step());) steps--;
  }

  trace.push("the faults stop");
  network.onWrite = ({ tab, action, uuid }) => void trace.push(`  ${tab.user.key} ${action} ${uuid}`);
  await changeTabs(() => world.join("gm"));
  for (const { tab } of network.inFlight) tab.resume();
  await world.idle();
  const accepted = sent.filter(({ refusal }) => refusal === null).map(({ request }) => request.type);
  const found = oracle.findProblems();
  const problems = mayHaveLostWrite ? oracle.findErrors() : found;
  return { problems, excused: found.length - problems.length, mayHaveLostWrite, trace, accepted, world };
}

function garble(request, random) {
  const nonsense = [null, -1, 1e15, 0.5, "<b>", "x".repeat(3000), [], {}, "__proto__"];
  return { ...request, [random.pick(Object.keys(request))]: random.pick(nonsense) };
}
