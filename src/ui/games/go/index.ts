import { withinTenDice } from "../../../core/dice/roll-keep.ts";
import { at } from "../../../core/lists.ts";
import { totalOf } from "../../../core/modifiers.ts";
import { voidPointsLeft } from "../../../games/go/position.ts";
import { focusesLeft, handOf, isGoRoll } from "../../../games/go/roll.ts";
import { constantModifiers, knowsTechnique, schoolRankOf } from "../../../games/go/school.ts";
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
import { handText, narrateGo } from "./narration.ts";
import { drawGoban } from "./picture.ts";
import { GO_MOVES, type GoAction, goQuestion } from "./prompt.ts";
import { drawGoScene } from "./scene.ts";

export const goPresenter: GamePresenter<GoTypes, GoAction> = {
  keptFields: ["noReroll"],
  foldedFields: ["label"],
  decidingRolls: 2,
  progress: ({ position }) => t(`phase.${position.phase}`),
  seatDetails: (view, seat) => ({
    role: t(seat === 0 ? "role.black" : "role.white"),
    notes: seatNotes(view, seat),
    wounds: woundTrack(at(view.position.seats, seat)),
  }),
  picture: drawGoban,
  scene: drawGoScene,
  question: goQuestion,
  moves: GO_MOVES,
  narrate: narrateGo,
  heading({ type }) {
    if (type === "opening" || type === "endgame") return t(`phase.${type}`);
    return type === "focus" || type === "pass" ? t("phase.middle-game") : null;
  },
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

/** What a student brings to this game. */
function schoolNotes(config: GoConfig, seat: number): string[] {
  const [rank, { met, metClan, study }] = [schoolRankOf(config, seat), at(config.familiarity, seat)];
  const parts = [
    t("go.school", { rank }),
    met && t("go.met"),
    metClan && knowsTechnique(config, seat, "triumph") && t("go.metClan"),
    study > 0 && knowsTechnique(config, seat, "taking-the-measure") && tCount("go.study", study),
  ];
  return rank > 0 ? [parts.filter(Boolean).join(" · ")] : [];
}

function seatNotes({ config, position, seen }: GameView<GoTypes>, seat: number): string[] {
  const { choice, focuses, secret } = at(position.seats, seat);
  const notes = choice ? [tCount("go.choice", focuses, { choice: t(`stat.${choice}`) })] : [];
  if (!seen.includes(seat) || position.result) return notes;

  const known = statsText(secret.known);
  const left =
    position.phase === "middle-game" ? [tCount("go.focusesLeft", focusesLeft(config, position, seat))] : [];
  const luck = at(config.players, seat).luck
    ? [tCount("amount.luckLeft", at(position.wallets, seat).left.luckLeft ?? 0)]
    : [];
  notes.push(
    [tCount("go.voidPoints", voidPointsLeft(position, seat)), ...luck, ...left].join(" · "),
    ...schoolNotes(config, seat),
  );
  if (known) notes.push(t("go.known", { facts: known }));
  if (secret.pick && !choice) notes.push(t("go.picked", { choice: t(`stat.${secret.pick}`) }));
  return notes;
}

function woundTrack({ wounds }: GoSeat): SeatDetails["wounds"] {
  if (!wounds) return undefined;
  const label = tCount("go.wounds", wounds.taken, { level: t(`wound.${at(WOUND_LEVELS, wounds.level)}`) });
  return { label, levels: WOUND_LEVELS.map((_, level) => level <= wounds.level) };
}
