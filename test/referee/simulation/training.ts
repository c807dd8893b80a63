import { pickPlayers } from "./matches.ts";

const TARGETS = ["war", "war", "gateway", "lore", "doctrine", "occult"];

function onActor(build) {
  return ({ world, random }) => {
    const actor = random.pick(world.actors.filter(({ uuid }) => world.record(uuid)?.history.length));
    if (!actor) return undefined;
    return { actor: actor.uuid, target: random.pick(TARGETS), ...build(random, world.record(actor.uuid)) };
  };
}

/** Tutors come from a short list, so that some are shared, and some are trainees too. */
function startSeason(run) {
  const { random } = run;
  const players = pickPlayers(run, 4);
  const trainees = players.slice(0, random.between(1, 3)).map(({ who }) => ({
    who,
    game: random.pick(["gateway", "gateway", "hunting-cat", "spirit-frog"]),
    tutor: random.pick(players.filter((other) => other.who !== who)).who,
  }));
  return { type: "start-downtime", weeks: random.pick([0.5, 2, 4]), untilDot: random.chance(0.1), trainees };
}

export const TRAINING_ACTIONS = {
  season: [2, startSeason],
  retarget: [4, onActor((random, { history }) => ({ type: "retarget", entry: random.pick(history).id }))],
  claim: [
    4,
    onActor((random, { training }) => ({
      type: "claim",
      target: random.pick(TARGETS.filter((target) => training[target].told !== null)) ?? "war",
    })),
  ],
  undoClaim: [
    1,
    onActor((random, { history }) => {
      const { id, hours } = history.findLast(({ kind }) => kind === "claim") ?? random.pick(history);
      return { type: "undo-claim", entry: id, target: hours[0]?.target ?? "war" };
    }),
  ],
  correctHours: [
    1,
    onActor((random) => ({ type: "correct-hours", tutored: random.between(0, 200), untutored: 8, note: "" })),
  ],
};
