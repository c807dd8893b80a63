import { addBonuses } from "../../core/bonus.ts";
import { type InterventionEvent, MAX_REASON } from "../../core/intervention.ts";
import { at, fromKeys, sum } from "../../core/lists.ts";
import { scoreOf } from "../../core/play.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { allowsRuling, requireAllowed, requireMatch } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import { t, tCount } from "../../text/localize.ts";
import { namesOf } from "../../text/match.ts";
import { signedText } from "../../text/stats.ts";
import { BaseWindow } from "../kit/base-window.ts";
import { sendFromCard } from "../kit/card-state.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { type BonusField, bonusFields, type FieldTexts, parseBonus } from "../kit/fields.ts";
import { askToConfirm } from "../kit/open.ts";
import { template } from "../kit/templates.ts";
import type { ButtonView } from "../kit/views.ts";

interface InterventionSeatView {
  seat: number;
  name: string;
  score: string;
  points: ButtonView[];
  fields: BonusField[];
}

interface InterventionView {
  game: GameId;
  names: string;
  reason: string;
  maxReason: number;
  isReasonSecret: boolean;
  seats: InterventionSeatView[];
  call: { disabled: boolean } | null;
}

/** Where the GM gives or takes a Point, changes a standing bonus, or calls a game. */
export class InterventionWindow extends BaseWindow<InterventionView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("intervention.title", "fa-solid fa-hand", 380);
  protected override template = template<InterventionView>("card/intervention");
  protected override topics = ["cards"] as const;

  private reason = "";
  private isReasonSecret = false;
  /** By seat. One that the GM hasn't touched shows the bonus that it has. */
  private bonusDrafts = new Map<number, FieldTexts>();

  constructor(private card: string) {
    super(`hand-${card}`);
  }

  protected override context(): InterventionView {
    const match = requireMatch(tabletop, this.card);
    requireAllowed(tabletop, "intervene", { match, sender: tabletop.user() });
    const seats = [...match.seats.keys()].filter((seat) => !match.position?.exits[seat]);
    return {
      game: match.game,
      names: namesOf(match),
      reason: this.reason,
      maxReason: MAX_REASON,
      isReasonSecret: this.isReasonSecret,
      seats: seats.map((seat) => ({
        seat,
        name: at(match.seats, seat).name,
        ...pointsView(match, seat),
        fields: bonusFields(getGame(match.game), this.bonusTexts(match, seat)),
      })),
      call: getGame(match.game).rulings && { disabled: !allowsRuling(match, { type: "call" }) },
    };
  }

  private bonusTexts({ game: gameId, seats }: Match, seat: number): FieldTexts {
    const bonus = addBonuses(at(seats, seat).bonus, at(seats, seat).quietBonus);
    return (
      this.bonusDrafts.get(seat) ?? fromKeys(getGame(gameId).bonusParts, (part) => String(bonus[part] || ""))
    );
  }

  protected override field(name: string, value: string, { seat }: Dataset): void {
    if (name === "reason") this.reason = value;
    else if (name === "secret") this.isReasonSecret = Boolean(value);
    else {
      const texts = this.bonusTexts(requireMatch(tabletop, this.card), Number(seat));
      this.bonusDrafts.set(Number(seat), { ...texts, [name]: value });
    }
  }

  protected override actions(): Actions {
    const match = requireMatch(tabletop, this.card);
    return {
      point: ({ seat, value }) =>
        this.send({ type: "point", against: loserOf(match, Number(seat)), change: value === "1" ? 1 : -1 }),
      bonus: ({ seat }) => {
        const bonus = parseBonus(getGame(match.game), this.bonusTexts(match, Number(seat)));
        return this.send({ type: "bonus", seat: Number(seat), bonus });
      },
      call: async () =>
        (await askToConfirm(t("intervention.call"), t("intervention.confirmCall"))) &&
        this.send({ type: "call" }),
    };
  }

  private send(act: InterventionEvent["act"]): Promise<void> {
    const { card, reason, isReasonSecret } = this;
    return this.whileBusy(() =>
      sendFromCard(card, { type: "intervene", card, act, reason, isReasonSecret }, () => this.close()),
    );
  }
}

/** Two players are given Points. With more, it is the Points against each that count. */
function loserOf({ seats }: Match, seat: number): number {
  return seats.length === 2 ? 1 - seat : seat;
}

function pointsView(match: Match, seat: number): Pick<InterventionSeatView, "score" | "points"> {
  const definition = getGame(match.game);
  if (!definition.rulings || !match.position) return { score: "", points: [] };
  const { points, against } = scoreOf(definition, match.position, seat);
  const isDuel = match.seats.length === 2;
  const button = (change: 1 | -1, label: string): ButtonView => ({
    action: "point",
    seat,
    value: String(change),
    label,
    disabled: !allowsRuling(match, { type: "point", against: loserOf(match, seat), change }),
  });
  const loser = loserOf(match, seat);
  const waiting = sum(
    definition.rulings
      .waiting(match.position)
      .map((each) => (each.type === "point" && each.against === loser ? each.change : 0)),
  );
  const score = isDuel ? tCount("card.points", points) : tCount("intervention.against", against);
  return {
    score: waiting ? t("intervention.waitingPoints", { score, change: signedText(waiting) }) : score,
    points: [
      button(1, t(isDuel ? "intervention.give" : "intervention.addAgainst")),
      button(-1, t(isDuel ? "intervention.take" : "intervention.removeAgainst")),
    ],
  };
}
