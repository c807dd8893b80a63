import { Refusal } from "../../core/refusal.ts";
import { requireCard, requireMatch } from "../store/cards.ts";
import { ownsSeat } from "../store/users.ts";
import type { MessageDoc, Tabletop, UserDoc } from "../tabletop.ts";

/** Who referees a card: the active GM, or failing that its author, who owns every seat. */
export function refereeOf(tabletop: Tabletop, { author }: MessageDoc): UserDoc | null {
  return tabletop.activeGM() ?? (author?.active ? author : null);
}

/** The user to whom a request goes. Throws when nobody can take it. */
export function refereeFor(
  tabletop: Tabletop,
  { card: id, sender }: { card?: string; sender: UserDoc },
): UserDoc {
  if (!id) return tabletop.activeGM() ?? sender;
  const { seats } = requireMatch(tabletop, id);
  const card = requireCard(tabletop, id);
  const referee = refereeOf(tabletop, card);
  if (referee) return referee;
  const isOwnGame = seats.every((seat) => ownsSeat(tabletop, sender, seat));
  throw isOwnGame ? new Refusal("author-away", { name: card.author?.name ?? "" }) : new Refusal("no-gm");
}
