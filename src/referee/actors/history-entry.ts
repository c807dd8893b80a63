// A finished game as a line of one player's history.

import { at, fromKeys } from "../../core/lists.ts";
import { dailyResources } from "../../games/catalogue.ts";
import { getGame } from "../../games/index.ts";
import { guestId } from "../../records/acquaintances.ts";
import { blankEntry, type HistoryEntry } from "../../records/record.ts";
import { asPractice, NO_GAMES, tallyOf } from "../../records/tally.ts";
import type { Identity } from "../../storage/identity.ts";
import type { Match } from "../../storage/match.ts";

export function asOpponent(
  { actor, name }: Pick<Identity, "actor" | "name">,
  rival = true,
): HistoryEntry["opponents"][number] {
  return { id: actor ?? guestId(name), name, rival };
}

/** Without its hours and charges, which depend on the actor. */
export function resultEntry(match: Match, seat: number): HistoryEntry {
  const { id, seats, position, downtime, tournament, title, stakes } = match;
  const game = getGame(match.game);
  const isRival = (other: number): boolean =>
    seats.length === 2 || [seat, other].includes(position?.result?.winner ?? -1);
  const opponents = seats.flatMap((each, other) => {
    const clan = game.study?.clanOf(each.stats);
    return other === seat ? [] : { ...asOpponent(each, isRival(other)), ...(clan && { clan }) };
  });
  return {
    ...blankEntry(id, downtime ? "downtime" : "game", match.endedAt ?? 0),
    game: game.id,
    opponents,
    tally: position ? tallyOf(game, position, seat) : asPractice(downtime?.tallies[seat] ?? NO_GAMES),
    note: tournament?.name ?? "",
    tournament: tournament?.id ?? null,
    ...(title && { title }),
    ...(stakes && { stakes }),
    ...dailyPart(match, seat),
  };
}

function dailyPart({ game, day, position }: Match, seat: number): Pick<HistoryEntry, "daily"> {
  if (!day || !position) return {};
  const { spent } = at(position.wallets, seat);
  const ids = dailyResources(game).flatMap(({ id }) => (spent[id] ? id : []));
  const study = getGame(game).study?.roundsStudied(position, seat) ?? 0;
  return { daily: { day, study, spent: fromKeys(ids, (id) => spent[id]) } };
}
