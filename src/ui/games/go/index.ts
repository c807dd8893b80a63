import { withinTenDice } from "../../../core/dice/roll-keep.ts";
import { at } from "../../../core/lists.ts";
import { totalOf } from "../../../core/modifiers.ts";
import { opponentOf, RAISE } from "../../../games/go/position.ts";
import { handOf, isGoRoll } from "../../../games/go/roll.ts";
import { constantModifiers } from "../../../games/go/school.ts";
import {
  type Choice,
  CHOICES,
  type GoConfig,
  type GoSeat,
  type GoTypes,
  WOUND_LEVELS,
} from "../../../games/go/types.ts";
import { t, tCount } from "../../../text/localize.ts";
import { bonusText } from "../../../text/modifiers.ts";
import { statsText } from "../../../text/stats.ts";
import type { GamePresenter, GameView, SeatDetails } from "../presenter.ts";
import { goHighlights } from "./highlights.ts";
import { handText, narrateGo } from "./narration.ts";
import { GO_MOVES, type GoAction, goQuestion } from "./prompt.ts";
import { drawGoScene } from "./scene.ts";

export const goPresenter: GamePresenter<GoTypes, GoAction> = {
  keptFields: ["noReroll"],
  savedFields: () => ({}),
  decidingRolls: 2,
  progress: ({ position: { phase, tn } }) =>
    phase === "opening" ? t("phase.opening") : t("go.progress", { phase: t(`phase.${phase}`), tn }),
  seatDetails: (view, seat) => ({
    role: roleOf(view, seat),
    points: bonusOf(view, seat),
    notes: seatNotes(view, seat),
    wounds: woundTrack(at(view.position.seats, seat)),
  }),
  reason: reasonOf,
  highlights: goHighlights,
  scene: drawGoScene,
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

function roleOf({ position }: GameView<GoTypes>, seat: number): string {
  const { choice, hasPicked } = at(position.seats, seat);
  if (!choice) return hasPicked ? t("go.hasPicked") : "";
  return position.phase === "middle-game" ? t("go.choice", { choice: t(`stat.${choice}`) }) : "";
}

/** What the Focuses have earned for the Endgame is the nearest that Go has to a score. */
function bonusOf({ position }: GameView<GoTypes>, seat: number): SeatDetails["points"] {
  if (position.phase === "opening" || position.result) return undefined;
  const bonus = `+${at(position.seats, seat).focuses * RAISE}`;
  return { count: bonus, label: t("go.endgameBonus", { bonus }) };
}

/** What this user has learned stands beside the opponent whom it is about. Someone who sees both seats needs none of it. */
function seatNotes({ position, seen }: GameView<GoTypes>, seat: number): string[] {
  const facts = statsText(at(position.seats, opponentOf(seat)).secret.known);
  return facts && !seen.includes(seat) && !position.result ? [t("go.known", { facts })] : [];
}

function reasonOf({ match, position: { result, seats, tn } }: GameView<GoTypes>): string {
  const first = result?.winner ?? 0;
  const [winner, loser] = [at(seats, first), at(seats, opponentOf(first))];
  const totals = { tn, high: winner.endgame ?? 0, low: loser.endgame ?? 0 };
  if (result?.how === "tn") return t("reason.tn", totals);
  if (result?.how === "total" || result?.how === "tie") {
    const level = t(winner.wounds ? "reason.sameLevel" : "reason.neitherReached", totals);
    return result.how === "total" ? `${level} ${t("reason.total", totals)}` : level;
  }
  if (!winner.wounds || !loser.wounds) return "";
  const taken = {
    name: at(match.seats, first).name,
    own: winner.wounds.taken,
    other: loser.wounds.taken,
    tn,
  };
  return t(taken.own < taken.other ? "reason.fewerWounds" : "reason.deeperLevels", taken);
}

function woundTrack({ wounds }: GoSeat): SeatDetails["wounds"] {
  if (!wounds) return undefined;
  const label = tCount("go.wounds", wounds.taken, { level: t(`wound.${at(WOUND_LEVELS, wounds.level)}`) });
  return { label, levels: WOUND_LEVELS.map((_, level) => level <= wounds.level) };
}
