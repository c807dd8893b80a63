import { at, fromKeys } from "../../core/lists.ts";
import { t } from "../../foundry/text.ts";
import { getGame } from "../../games/index.ts";
import type { Match } from "../../storage/match.ts";
import { amountsText } from "../modifier-text.ts";
import { observesSeat } from "./viewer.ts";

/** What each player spent in a finished game, for those who may see their sheet. */
export function spendingTexts({ stage, seats, position, game: gameId }: Match): string[] {
  if (stage !== "finished" || !position) return [];
  return seats.flatMap((seat, index) => {
    const { spent } = at(position.wallets, index);
    const amounts = amountsText(spent);
    if (!amounts || !observesSeat(seat)) return [];
    const owed = getGame(gameId).resources.flatMap(({ id, setting }) =>
      setting && spent[id] && !seat.offSheet.includes(id) ? id : [],
    );
    const bill = t("bill.spent", { name: seat.name, amounts });
    if (!seat.actor || owed.length === 0) return bill;
    return t("bill.notTaken", { bill, amounts: amountsText(fromKeys(owed, (id) => spent[id] ?? 0)) });
  });
}
