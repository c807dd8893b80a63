import { Refusal } from "../refusal.ts";
import type { Asked } from "../schemas/request.ts";
import { written } from "../stored.ts";
import { t } from "../text.ts";
import { openCard, saveMatch } from "./cards.ts";
import { minutesPlayed, mustBeAt, mustBeGM } from "./match.ts";

/** Marks the card first: a clock that missed a game is easier to mend than one that counted it twice. */
export async function advanceClock({ card: id, sender }: Asked<"clock">): Promise<void> {
  mustBeGM(sender);
  const [card, match] = openCard(id);
  mustBeAt(match, "finished");
  const minutes = minutesPlayed(match);
  if (minutes <= match.minutesAdvanced) throw new Refusal("stale");
  await saveMatch(card, { ...match, minutesAdvanced: minutes });
  try {
    await written(t("what.clock"), () =>
      game.time.advance((minutes - match.minutesAdvanced) * 60).then(() => true),
    );
  } catch (error) {
    await saveMatch(card, match);
    throw error;
  }
}
