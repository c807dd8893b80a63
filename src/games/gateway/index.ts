// Gateway and its two variants for several players. The rules of a round are in round.ts.

import type { GameDefinition, Illegal } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { exaltedMoves, exaltedView, isExaltedRoll } from "../exalted/roll.ts";
import { EXALTED_BONUS_PARTS, exaltedModifiers, whyNotSpendable } from "../exalted/spending.ts";
import {
  ABILITY,
  ATTRIBUTE,
  EXALTED_RESOURCES,
  EXCELLENCY,
  EXTRA,
  hasChoices,
  POWER_STATS,
  SPECIALTY,
} from "../exalted/stats.ts";
import { ExaltedMove } from "../exalted/types.ts";
import { chooseGatewayMove } from "./built-in.ts";
import { applyRuling, beginGateway, mayRule, playRoll, resignGateway } from "./moves.ts";
import { solveGateway } from "./odds.ts";
import { dueGatewayRoll, isRoundOver, maySpare, possibleDefenders, rollerOf } from "./position.ts";
import { gatewayRollOn, huntRollOn } from "./roll-on.ts";
import { GATEWAY_RULES, GatewayEvent, GatewayPosition, type GatewayTypes } from "./types.ts";

const WAR_STATS = {
  war: ABILITY,
  gateway: SPECIALTY,
  extra: EXTRA,
  ...POWER_STATS,
  warExcellency: EXCELLENCY,
} as const;

const shared = {
  resources: EXALTED_RESOURCES,
  houseRules: GATEWAY_RULES,
  tournamentRules: {},
  bonusParts: EXALTED_BONUS_PARTS,
  isPlayedInRounds: true,
  hidesStats: false,
  trains: {
    group: "duel",
    targets: [
      { id: "war", cap: "ability" },
      { id: "gateway", cap: "specialty" },
    ],
    tutoredBy: "war",
  },
  rollOn: gatewayRollOn,
  exactOdds: {
    isSolvable: ({ players }) => players.length === 2 && !players.some(hasChoices),
    solve: solveGateway,
  },
  rulings: {
    allows: mayRule,
    waiting: ({ rulings = [] }) => rulings,
    isImmediate: isRoundOver,
    apply: applyRuling,
  },
  study: null,
  schemas: { position: GatewayPosition, move: ExaltedMove, event: GatewayEvent },

  fitsSeats: ({ attacker, defender, points, against, embarrassments, rulings = [] }, seats) =>
    rulings.every((ruling) => ruling.type === "call" || ruling.against < seats) &&
    Math.max(attacker, defender) < seats &&
    [points, against, embarrassments].every(({ length }) => length === seats),
  begin: beginGateway,
  legalMoves(config, position, seat): ExaltedMove["type"][] {
    if (seat !== rollerOf(position)) return [];
    return maySpare(config, position) ? ["roll", "spare"] : exaltedMoves(position);
  },
  whyIllegal(config, position, _, move): Illegal | null {
    if (move.type === "roll" && position.next === "attack") {
      const defenders = possibleDefenders(position);
      if (move.target === undefined ? defenders.length > 1 : !defenders.includes(move.target))
        return "bad-target";
    }
    return whyNotSpendable(dueGatewayRoll(config, position), move);
  },
  modifiers: (config, position, _, move) =>
    exaltedModifiers(dueGatewayRoll(config, position), move, position.offer),
  play: playRoll,
  resign: resignGateway,
  builtInMove: chooseGatewayMove,
  playerView: (position, seen) => exaltedView(position, rollerOf(position), seen),
  score: ({ points, against, embarrassments }, seat) => ({
    points: at(points, seat),
    against: at(against, seat),
    embarrassments: at(embarrassments, seat),
  }),
  isRoll: isExaltedRoll,
  isHeldBack: () => false,
  explodes: () => false,
  isWorthCharting: ({ next, offer }) => next !== "defence" && !offer,
} as const satisfies Omit<GameDefinition<GatewayTypes>, "id" | "seats" | "stats" | "minutesPerRound">;

export const gateway = {
  ...shared,
  id: "gateway",
  seats: [2, 2],
  stats: {
    intelligence: ATTRIBUTE,
    wits: ATTRIBUTE,
    ...WAR_STATS,
    intelligenceExcellency: EXCELLENCY,
    witsExcellency: EXCELLENCY,
  },
  minutesPerRound: 15,
} as const satisfies GameDefinition<GatewayTypes>;

export const huntingCat = {
  ...shared,
  id: "hunting-cat",
  rollOn: huntRollOn,
  seats: [2, 6],
  stats: {
    wits: ATTRIBUTE,
    dexterity: ATTRIBUTE,
    ...WAR_STATS,
    witsExcellency: EXCELLENCY,
    dexterityExcellency: EXCELLENCY,
  },
  minutesPerRound: 1,
} as const satisfies GameDefinition<GatewayTypes>;

export const guardianGate = {
  ...shared,
  id: "guardian-gate",
  seats: [2, 2],
  stats: { intelligence: ATTRIBUTE, ...WAR_STATS, intelligenceExcellency: EXCELLENCY },
  minutesPerRound: 10,
} as const satisfies GameDefinition<GatewayTypes>;
