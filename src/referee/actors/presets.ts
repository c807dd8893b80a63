// Which typed stats a preset or Clear typed changes. `games` are the chosen game and then its variants.

import { at, fromKeys, keysOf } from "../../core/lists.ts";
import type { Preset } from "../../core/stats.ts";
import { ALL_STATS, presetStats, statsOf } from "../../games/catalogue.ts";
import { allGames, type GameId, type Stat } from "../../games/index.ts";
import type { TypedValues } from "../../storage/actor.ts";
import { hasPlayerOwner } from "../store/users.ts";
import type { ActorDoc, Tabletop } from "../tabletop.ts";
import { readSeating } from "./seating.ts";
import { readTyped } from "./typed.ts";

/** A player's character gets only what its sheet lacks. An NPC's sheet is typed over. Empty if nothing is to fill. */
export function presetChanges(
  tabletop: Tabletop,
  actor: ActorDoc,
  preset: Preset,
  games: GameId[],
): TypedValues {
  const isPlayers = hasPlayerOwner(tabletop, actor);
  const typed = typedStats(actor);
  const spared = isPlayers ? [...neededElsewhere(actor, games), ...fixedByGM(tabletop, actor, games)] : [];
  const changes = games.map((gameId, index) => {
    const { notOnSheet } = readSeating(tabletop, actor, gameId);
    const stats = presetStats(preset, gameId);
    const isFilled = (stat: Stat): boolean =>
      notOnSheet.includes(stat) || (!isPlayers && (index === 0 || typed.includes(stat)));
    const filled = keysOf(stats).filter((stat) => isFilled(stat) && !spared.includes(stat));
    return fromKeys(filled, (stat) => stats[stat]);
  });
  return keysOf(at(changes, 0)).length === 0 ? {} : Object.assign({}, ...changes.reverse());
}

/** Empty if there is nothing that this user may clear. */
export function clearChanges(tabletop: Tabletop, actor: ActorDoc, games: GameId[]): TypedValues {
  const notOnSheet = games.flatMap((gameId) => readSeating(tabletop, actor, gameId).notOnSheet);
  const spared = [
    ...neededElsewhere(actor, games).filter((stat) => notOnSheet.includes(stat)),
    ...fixedByGM(tabletop, actor, games),
  ];
  const own = games.flatMap(statsOf);
  return fromKeys(
    typedStats(actor).filter((stat) => own.includes(stat) && !spared.includes(stat)),
    () => null,
  );
}

function typedStats(actor: ActorDoc): Stat[] {
  const { stats } = readTyped(actor);
  return ALL_STATS.filter((stat) => (stats[stat] ?? null) !== null);
}

/** The typed stats, such as Intelligence, that another game shares whose own stats are typed too. */
function neededElsewhere(actor: ActorDoc, games: GameId[]): Stat[] {
  const typed = typedStats(actor);
  const own = games.flatMap(statsOf);
  return allGames()
    .map(({ id }) => statsOf(id).filter((stat) => typed.includes(stat)))
    .filter((stats) => stats.some((stat) => !own.includes(stat)))
    .flat();
}

function fixedByGM(tabletop: Tabletop, actor: ActorDoc, games: GameId[]): Stat[] {
  if (tabletop.user().isGM) return [];
  const locked = games.flatMap((gameId) => readSeating(tabletop, actor, gameId).locked);
  return readTyped(actor).byGM.filter((stat) => locked.includes(stat));
}
