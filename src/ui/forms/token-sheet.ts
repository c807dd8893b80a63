import { asDoc, tabletop } from "../../foundry/tabletop.ts";
import { statsOf } from "../../games/catalogue.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { type ActorDoc, hasPlayerOwner, readSeating, type TokenDoc } from "../../referee/queries.ts";
import { listText, t } from "../../text/localize.ts";
import { statText } from "../../text/stats.ts";
import { isMine } from "../kit/viewer.ts";

export interface TokenSheet {
  /** Of the token's actor. */
  uuid: string;
  differences: string;
}

/**
 * A player's unlinked token has a sheet of its own, on which they may have raised dots. This finds one on the
 * scene whose stats differ from the sidebar actor's. `picked` is the UUID of the token that was chosen, if one was.
 */
export function findDifferingToken(actor: ActorDoc, gameId: GameId, picked = ""): TokenSheet | null {
  if (actor.isToken || !isMine(actor) || !hasPlayerOwner(tabletop, actor)) return null;
  const tokens = game.scenes.current?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
  const chosen = tokens.filter(({ uuid }) => uuid === picked);
  const own = readSeating(tabletop, actor, gameId).stats;
  const resources: string[] = getGame(gameId).resources.map(({ id }) => id);
  for (const { actor: copy } of (chosen.length > 0 ? chosen : tokens).map(asDoc<TokenDoc>)) {
    if (!copy?.isToken) continue;
    const { stats } = readSeating(tabletop, copy, gameId);
    const differences = statsOf(gameId)
      .filter((stat) => !resources.includes(stat) && stats[stat] !== own[stat])
      .map((stat) =>
        t("seat.tokenStat", {
          stat: t(`stat.${stat}`),
          token: statText(stats[stat]),
          actor: statText(own[stat]),
        }),
      );
    if (differences.length > 0) return { uuid: copy.uuid, differences: listText(differences) };
  }
  return null;
}
