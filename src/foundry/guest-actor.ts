// The GM turns a guest into an actor of the world.

import { dig } from "../core/data.ts";
import { isSame, keysOf } from "../core/lists.ts";
import { orNull } from "../core/refusal.ts";
import { definitionOf } from "../games/catalogue.ts";
import type { Stats } from "../games/index.ts";
import { withGuestRelinked } from "../records/guests.ts";
import { requireGuestIdle } from "../referee/actors/guests.ts";
import { readRecord } from "../referee/store/actors.ts";
import { requireGM } from "../referee/store/users.ts";
import type { ActorDoc } from "../referee/tabletop.ts";
import { TYPED_FORMAT, type TypedValues } from "../storage/actor.ts";
import { flagPath, ourFlags } from "../storage/flags.ts";
import { toStored } from "../storage/format.ts";
import { type Identity, pictureOf } from "../storage/identity.ts";
import { deriveId } from "../storage/ids.ts";
import { t } from "../text/localize.ts";
import { askReferee } from "./refereeing.ts";
import { asDoc, tabletop } from "./tabletop.ts";
import { createActor } from "./writes.ts";

/** A guest's seat, or their place among a tournament's entrants. */
export interface Guest extends Identity {
  stats: Partial<Stats>;
}

/** The same for a name each time, so that a second try makes no second actor. One that was renamed is someone else. */
function actorIdFor(name: string): string {
  for (let copy = 0; ; copy++) {
    const id = deriveId("guest", name.toLowerCase(), copy);
    const taken = game.actors.get(id);
    if (!taken || taken.name.toLowerCase() === name.toLowerCase()) return id;
  }
}

/** A guest's portrait can be any address, but Foundry refuses an actor whose picture has no known extension. */
function isImagePath(path: string): boolean {
  const extension = /\.(\w+)(\?.*)?$/.exec(path)?.[1]?.toLowerCase() ?? "";
  return Object.hasOwn(CONST.IMAGE_FILE_EXTENSIONS, extension);
}

/** The stats are typed over the sheet, since each system keeps its own in a different place. */
function createGuestActor(id: string, { name, img, stats }: Guest): Promise<Actor> {
  const byGM = keysOf(stats).filter((stat) => !definitionOf(stat).isCounted);
  const values: TypedValues = Object.fromEntries(byGM.map((stat) => [stat, stats[stat]]));
  const typed = toStored(TYPED_FORMAT, { stats: values, byGM }, { name });
  return createActor({
    _id: id,
    name,
    img: pictureOf({ name, img: isImagePath(img) ? img : "" }),
    ...ourFlags({ typed }),
  });
}

/** The UUIDs of the actors whose records name a guest, or the actor that has begun to replace them. */
function rivalsOf(name: string, uuid: string): string[] {
  // Asking a token for its actor builds one, so its stored difference is looked at first.
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && !!dig(token, `_source.delta.${flagPath("record")}`)),
  );
  return [...game.actors.contents, ...tokens.flatMap((token) => token.actor ?? [])].flatMap((actor) => {
    const record = orNull(() => readRecord(asDoc<ActorDoc>(actor)));
    const hasMet =
      record &&
      (record.opponents.some(({ id }) => id === uuid) ||
        !isSame(record, withGuestRelinked(record, name, { id: uuid })));
    return hasMet ? record.actor : [];
  });
}

export async function turnIntoActor(guest: Guest): Promise<void> {
  const { name } = guest;
  requireGM(tabletop.user());
  requireGuestIdle(tabletop, name);
  const id = actorIdFor(name);
  const { uuid } = asDoc<ActorDoc>(game.actors.get(id) ?? (await createGuestActor(id, guest)));
  await askReferee({ type: "replace-guest", name, actor: uuid, rivals: rivalsOf(name, uuid) });
  ui.notifications.info(foundry.utils.escapeHTML(t("rivals.madeActor", { name })));
}
