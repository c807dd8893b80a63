const TARGETS = ["war", "war", "gateway", "lore", "doctrine", "occult"];

function onActor(build) {
  return ({ world, random }) => {
    const actor = random.pick(world.actors.filter(({ uuid }) => world.record(uuid)?.history.length));
    if (!actor) return undefined;
    return { actor: actor.uuid, target: random.pick(TARGETS), ...build(random, world.record(actor.uuid)) };
  };
}

export const TRAINING_ACTIONS = {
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
