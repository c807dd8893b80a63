import { at } from "../../core/lists.ts";
import { outcomeOf } from "../../core/position.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { isAllowed } from "../../referee/queries.ts";
import { type Match, MAX_LINE } from "../../storage/match.ts";
import { t, tCount } from "../../text/localize.ts";
import { isPanelOpen } from "../kit/panels.ts";

export interface BackingView {
  open: boolean;
  /** The label of its fold. */
  label: string;
  backers: { seat: number; text: string; outcome: string | null; isRight: boolean }[];
  /** For an onlooker, while backing is open. */
  offer: { wager: string; max: number; seats: { seat: number; label: string }[] } | null;
}

/** What this user has typed on each card. */
export const wagerDrafts = new Map<string, string>();

export function wagerOf({ id, backers }: Match): string {
  return wagerDrafts.get(id) ?? backers.find(({ user }) => user === game.user.id)?.wager ?? "";
}

export function backingView(match: Match, takesClicks: boolean): BackingView | null {
  const { position } = match;
  const result = match.stage === "finished" && position ? position.result : null;
  const backers = (match.stage === "cancelled" ? [] : match.backers).map(({ name, seat, wager }) => {
    const data = { name, player: at(match.seats, seat).name, wager };
    const isRight = result?.winner === seat;
    return {
      seat,
      text: t(`backing.${result ? "backed" : "backs"}${wager ? "With" : ""}`, data),
      outcome:
        result &&
        position &&
        (outcomeOf(position, seat) === "draw"
          ? t("outcome.draw")
          : t(isRight ? "backing.right" : "backing.wrong")),
      isRight,
    };
  });
  const seats = match.seats.flatMap(({ name }, seat) =>
    takesClicks && isAllowed(tabletop, "back", match, seat)
      ? { seat, label: t("backing.back", { name }) }
      : [],
  );
  if (seats.length + backers.length === 0) return null;
  const offer = { wager: wagerOf(match), max: MAX_LINE.wager, seats };
  return {
    open: isPanelOpen(match.id, "backing"),
    label: backers.length > 0 ? tCount("backing.backers", backers.length) : t("backing.offer"),
    backers: backers.toSorted((a, b) => Number(b.isRight) - Number(a.isRight)),
    offer: seats.length > 0 ? offer : null,
  };
}
