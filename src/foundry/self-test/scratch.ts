import { findActor } from "../../referee/store/actors.ts";
import { allCards } from "../../referee/store/games.ts";
import { ourFlags, readFlag } from "../../storage/flags.ts";
import { isOpen, type Seat } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import { importMacro } from "../hotbar.ts";
import { askReferee } from "../refereeing.ts";
import { tabletop } from "../tabletop.ts";
import { createActor, writeOrThrow } from "../writes.ts";

interface Removable {
  flags: object;
  delete(): Promise<unknown>;
}

const MARK = ourFlags({ selfTest: true });

/** The referee's cards carry no mark, and are known by who sits at them, even once those actors have gone. */
function isScratchSeat({ actor: uuid, name }: Seat): boolean {
  const actor = findActor(tabletop, uuid);
  return actor
    ? readFlag(actor, "selfTest") === true
    : uuid !== null && name.startsWith(t("selfTest.temporary"));
}

/** The temporary documents of a self-test. Each is marked, so a run that was cut short is cleared by the next. */
export class Scratch {
  actor(): Promise<Actor> {
    return createActor({ _id: foundry.utils.randomID(), name: t("selfTest.temporary"), ...MARK });
  }

  /** Whispered to this user, so that the table sees nothing. */
  message(data: object = {}, options: { keepId?: boolean } = {}): Promise<ChatMessage> {
    const full = { content: t("selfTest.temporary"), whisper: [game.user.id], ...MARK, ...data };
    return writeOrThrow({ what: "card" }, () => ChatMessage.create(full as ChatMessage.CreateData, options));
  }

  journal(data: object): Promise<JournalEntry> {
    const full = { name: t("selfTest.temporary"), ...MARK, ...data };
    return writeOrThrow({ name: full.name }, () =>
      JournalEntry.create(full as JournalEntry.CreateData, { keepId: true }),
    );
  }

  macro(): Promise<Macro> {
    return importMacro("tournament", { name: t("selfTest.temporary"), ...MARK });
  }

  /** A hidden, unlinked token in the corner of a scene of its own, with a wall to its right and a Region around both. */
  async token(actor: Actor): Promise<TokenDocument> {
    const name = t("selfTest.temporary");
    const tokens = [{ name, actorId: actor.id, actorLink: false, hidden: true }];
    const walls = [{ c: [200, 0, 200, 1000] as [number, number, number, number] }];
    const regions = [{ name, shapes: [{ type: "rectangle", x: 0, y: 0, width: 2000, height: 1000 }] }];
    const scene = await writeOrThrow({ name }, () =>
      Scene.create({
        name,
        active: false,
        navigation: false,
        tokens,
        walls,
        regions,
        ...MARK,
      } as Scene.CreateData),
    );
    return writeOrThrow({ name }, async () => scene.tokens.contents[0]);
  }

  /** Returns how many are left, which should be none. */
  async clear(): Promise<number> {
    const left = (): Removable[] => {
      const all = [game.messages, game.journal, game.scenes, game.actors, game.macros].flatMap(
        (each): Removable[] => each.contents,
      );
      return [
        ...allCards(tabletop).flatMap(
          ({ match }) => (match.seats.every(isScratchSeat) && game.messages.get(match.id)) || [],
        ),
        ...all.filter((each) => readFlag(each, "selfTest")),
      ];
    };
    // A game in progress would get its card back.
    for (const { match } of allCards(tabletop))
      if (isOpen(match) && match.seats.every(isScratchSeat))
        await askReferee({ type: "cancel", card: match.id }).catch(() => undefined);
    for (const document of left()) await document.delete().catch(() => undefined);
    return left().length;
  }
}
