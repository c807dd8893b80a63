// The Tabletop, in Foundry. Its documents are Foundry's own: the casts here only narrow them to the parts
// that the referee reads, and to ids that a saved document always has.

import { dig, listOf, tryOr } from "../core/data.ts";
import type {
  ActorDoc,
  Doc,
  JournalDoc,
  MessageDoc,
  Tabletop,
  TokenDoc,
  UserDoc,
} from "../referee/tabletop.ts";
import { flagPath, MODULE_ID } from "../storage/flags.ts";
import { isOurs, unsettledCardsOf } from "./card-changes.ts";
import { isInSync, tabName } from "./connection.ts";

/** Foundry's settings with one signature for all keys, where its types have one for each key. */
export interface SettingsRegistry {
  register(namespace: string, key: string, data: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

export function settingsRegistry(): SettingsRegistry {
  return game.settings as SettingsRegistry;
}

export function asDoc<T extends Doc | UserDoc | TokenDoc>(document: object): T {
  return document as T;
}

/** A UUID in a compendium gives an index entry, and one that is malformed throws. */
function findDocument(uuid: string): unknown {
  return tryOr<unknown>(() => foundry.utils.fromUuidSync(uuid), null);
}

function findActorsWithLines(list: string): ActorDoc[] {
  const hasLines = (holder: unknown, path: string): boolean =>
    listOf(dig(holder, `${path}.${flagPath(`record.${list}`)}`)).length > 0;
  // Asking a token for its actor builds one, so its stored difference is looked at first.
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && hasLines(token, "_source.delta")),
  );
  const actors = game.actors.filter((actor) => hasLines(actor, "_source"));
  return [...actors, ...tokens.flatMap((token) => token.actor ?? [])].map(asDoc<ActorDoc>);
}

export const tabletop: Tabletop = {
  systemId: () => game.system.id,
  user: () => asDoc<UserDoc>(game.user),
  users: () => game.users.contents.map(asDoc<UserDoc>),
  tabName,
  isInSync,

  findActor(uuid) {
    const found = findDocument(uuid);
    return found instanceof Actor && !found.pack ? asDoc<ActorDoc>(found) : null;
  },
  findToken(uuid) {
    const found = findDocument(uuid);
    return found instanceof TokenDocument && !found.pack ? asDoc<TokenDoc>(found) : null;
  },
  actorsWithLines: findActorsWithLines,
  findMessage(id) {
    const message = game.messages.get(id);
    return message ? asDoc<MessageDoc>(message) : null;
  },
  messages: () => game.messages.filter(isOurs).map(asDoc<MessageDoc>),
  unsettledCardsOf: (uuid) => unsettledCardsOf(uuid, tabletop.messages),
  lastMessageId: () => game.messages.contents.at(-1)?.id ?? null,
  findJournal(id) {
    const journal = game.journal.get(id);
    return journal ? asDoc<JournalDoc>(journal) : null;
  },
  setting: (key) => settingsRegistry().get(MODULE_ID, key),
  worldTime: () => game.time.worldTime,
  week() {
    const { values, hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
    return {
      daysAWeek: values.length || 7,
      minutesADay: (hoursPerDay * minutesPerHour * secondsPerMinute) / 60,
    };
  },
};
