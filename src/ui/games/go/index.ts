// How Go is shown.

import { withinTenDice } from "../../../core/dice/roll-keep.ts";
import { at } from "../../../core/lists.ts";
import { totalOf } from "../../../core/modifiers.ts";
import { opponentOf, RAISE } from "../../../games/go/position.ts";
import { focusesLeft, handOf, isGoRoll } from "../../../games/go/roll.ts";
import { constantModifiers } from "../../../games/go/school.ts";
import {
  type Choice,
  CHOICES,
  type GoConfig,
  type GoSeat,
  type GoTypes,
  WOUND_LEVELS,
} from "../../../games/go/types.ts";
import { joinDetails, t, tCount } from "../../../text/localize.ts";
import { bonusText } from "../../../text/modifiers.ts";
import { statsText } from "../../../text/stats.ts";
import type { GamePresenter, GameView, SeatDetails } from "../presenter.ts";
import { goHighlights } from "./highlights.ts";
import { handText, narrateGo } from "./narration.ts";
import { GO_MOVES, type GoAction, goQuestion } from "./prompt.ts";
import { drawGoBoard } from "./board.ts";

export const goPresenter: GamePresenter<GoTypes, GoAction> = {
  keptFields: ["noReroll"],
  savedFields: () => ({}),
  linesBesideQuestion: 1,
  decidingRolls: () => 2,
  progress: ({ position: { phase, tn } }) =>
    phase === "opening" ? t("phase.opening") : t("go.progress", { phase: t(`phase.${phase}`), tn }),
  seatDetails: (view, seat) => ({
    role: roleOf(view, seat),
    notes: seatNotes(view, seat),
    wounds: woundTrack(at(view.position.seats, seat)),
  }),
  reason: reasonOf,
  highlights: goHighlights,
  board: drawGoBoard,
  question: goQuestion,
  moves: GO_MOVES,
  narrate: narrateGo,
  heading({ type }) {
    if (type === "opening" || type === "endgame") return t(`phase.${type}`);
    return type === "focus" || type === "pass" ? t("phase.middle-game") : null;
  },
  floatingText: ({ type }) => (type === "focus" ? t("scene.focus") : null),
  faces: (event) => (isGoRoll(event) ? (event.secret?.dice.flat() ?? []) : []),
  pools: (config) =>
    CHOICES.toReversed().map((trait) => ({
      label: t("seat.goPool", { trait: t(`stat.${trait}`) }),
      value: poolText(config, trait),
    })),
  oddsOmit: ({ players }) => (players.some(({ school }) => school) ? t("odds.omitGo") : ""),
  lengthText: (rounds) => t("odds.lengthGo", { rounds }),
  turningPointText: (data) => t("odds.turnGo", data),
};

function poolText(config: GoConfig, trait: Choice): string {
  const modifiers = constantModifiers(config, 0);
  const raises = totalOf("raises", modifiers);
  return [handText(withinTenDice(handOf(config, 0, trait, modifiers))), bonusText({ raises })]
    .filter(Boolean)
    .join(", ");
}

function roleOf(view: GameView<GoTypes>, seat: number): string {
  const { position } = view;
  const { choice, hasPicked, focuses } = at(position.seats, seat);
  const parts = [
    t(seat === 0 ? "go.black" : "go.white"),
    !choice && hasPicked && t("go.hasPicked"),
    choice &&
      position.phase === "middle-game" &&
      t("go.choice", { choice: t(`stat.${choice}`), left: focusesText(view, seat, choice) }),
    focuses > 0 && t("go.endgameBonus", { bonus: `+${focuses * RAISE}` }),
  ];
  return joinDetails(...parts);
}

/** An opponent's Focuses follow from their Choice, if this user has learned its rating. */
function focusesText({ config, position, seen }: GameView<GoTypes>, seat: number, choice: Choice): string {
  if (seen.includes(seat)) return tCount("go.focusesLeft", focusesLeft(config, position, seat));
  const rating = at(position.seats, opponentOf(seat)).secret.known[choice];
  return rating === undefined
    ? t("go.focusesUnknown")
    : tCount("go.focusesLeft", Math.max(0, rating - at(position.seats, seat).focuses));
}

/** What this user has learned stands beside the opponent whom it is about. Someone who sees both seats needs none of it. */
function seatNotes({ position, seen }: GameView<GoTypes>, seat: number): string[] {
  const facts = statsText(at(position.seats, opponentOf(seat)).secret.known);
  return facts && !seen.includes(seat) && position.phase !== "endgame" && !position.result
    ? [t("go.known", { facts })]
    : [];
}

function reasonOf({ position: { result, seats, tn } }: GameView<GoTypes>): string {
  const first = result?.winner ?? 0;
  const { endgame: high, wounds: own } = at(seats, first);
  const { endgame: low, wounds: other } = at(seats, opponentOf(first));
  const totals = { tn, high: high ?? 0, low: low ?? 0 };
  if (result?.how === "tn") return t("reason.tn", totals);
  if (result?.how === "resignation") return "";
  const onTotals = result?.how === "total" && t("reason.total", totals);
  if (!own || !other) return [t("reason.neitherReached", totals), onTotals].filter(Boolean).join(" ");
  const isLevel = own.level === other.level;
  return [
    isLevel
      ? t("reason.sameLevel", { level: own.level, tn })
      : t("reason.levels", { own: own.level, other: other.level, tn }),
    (isLevel ? own.taken !== other.taken : own.taken >= other.taken) && t("reason.deeperLevels"),
    onTotals,
  ]
    .filter(Boolean)
    .join(" ");
}

function woundTrack({ wounds }: GoSeat): SeatDetails["wounds"] {
  if (!wounds) return undefined;
  const { level } = wounds;
  const label = t("go.level", {
    level,
    most: WOUND_LEVELS.length - 1,
    name: t(`wound.${at(WOUND_LEVELS, level)}`),
  });
  return { label, levels: WOUND_LEVELS.slice(1).map((_, index) => index < level) };
}
