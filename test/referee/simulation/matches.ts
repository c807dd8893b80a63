import { awaitedSeats } from "../../../src/referee/match/match.ts";
import { allCards } from "../../../src/referee/store/games.ts";
import { configOf, isOpen } from "../../../src/storage/match.ts";

const SEATS = { go: 2, gateway: 2, "hunting-cat": 3, "guardian-gate": 2, "spirit-frog": 1 };

export function pickPlayers({ world, random }, count) {
  const actors = world.actors.filter(({ type, system }) => type && system.attributes);
  return random.sample(actors, count).map(({ uuid }) => ({ who: uuid }));
}

/** Mostly about a card that the request suits, and now and then about any. */
function onCard(suits, build) {
  return (run) => {
    const { world, random } = run;
    const matches = allCards(world.tabletop).map(({ match }) => match);
    const match = random.pick(random.chance(0.9) ? matches.filter(suits) : matches);
    if (!match) return undefined;
    const seat = random.pick(awaitedSeats(match)) ?? 0;
    return { card: match.id, seat, revision: match.revision, ...build(run, match, seat) };
  };
}

const plain = (type, suits) => onCard(suits, () => ({ type }));
const atStage = (wanted) => (match) => match.stage === wanted;

function chooseMove({ random }, match, seat) {
  if (!awaitedSeats(match).includes(seat) || !match.position || random.chance(0.05))
    return { type: "resign" };
  const config = configOf(match);
  return { ...config.game.builtInMove(config, match.position, seat), void: random.chance(0.6) };
}

export const MATCH_ACTIONS = {
  start: [
    8,
    (run) => {
      const { random } = run;
      const game = random.pick(["go", "go", ...Object.keys(SEATS)]);
      const seats = pickPlayers(run, SEATS[game]).map((seat) => ({ ...seat, builtIn: random.chance(0.3) }));
      return { type: "start", game, seats, downtime: random.chance(0.2) ? random.pick([1, 3, 26]) : null };
    },
  ],
  accept: [4, plain("accept", atStage("challenge"))],
  approve: [1, plain("approve", ({ downtime }) => downtime?.approved === false)],
  move: [
    10,
    onCard(atStage("playing"), (...args) => ({
      type: "move",
      move: chooseMove(...args),
      rollOn: args[0].random.chance(0.3),
    })),
  ],
  control: [
    2,
    onCard(isOpen, ({ random }) => ({ type: "control", control: random.pick(["player", "built-in"]) })),
  ],
  holdBack: [
    1,
    onCard(atStage("playing"), ({ random }) => ({ type: "holdBack", dice: random.between(0, 3) })),
  ],
  lend: [
    1,
    onCard(atStage("playing"), ({ world, random }) => ({ type: "lend", user: random.pick(world.users).id })),
  ],
  playOut: [6, plain("playOut", atStage("playing"))],
  step: [
    3,
    onCard(atStage("playing"), ({ random }) => ({
      type: "step",
      until: random.pick(["move", "point"]),
    })),
  ],
  continue: [1, plain("continue", atStage("playing"))],
  back: [2, onCard(isOpen, () => ({ type: "back", wager: "A fan" }))],
  rematch: [1, onCard(atStage("finished"), (_, { id }) => ({ type: "rematch", of: id }))],
  intervene: [
    3,
    onCard(atStage("playing"), ({ random }, _, seat) => ({
      type: "intervene",
      isReasonSecret: random.chance(0.3),
      act: random.pick([
        { type: "call" },
        { type: "point", against: seat, change: random.pick([1, 1, -1]) },
        { type: "bonus", seat, bonus: { dice: random.pick([-1, 0, 2]) } },
      ]),
    })),
  ],
  cancel: [1, plain("cancel", isOpen)],
  stop: [1, plain("stop", (match) => match.downtime && isOpen(match))],
  takeBack: [4, plain("takeBack", ({ undoable }) => undoable !== null)],
  clock: [1, plain("clock", atStage("finished"))],
  retry: [1, plain("retry", ({ settled }) => !settled)],
};
