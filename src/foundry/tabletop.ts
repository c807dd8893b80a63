// The Tabletop, in Foundry. Its documents are Foundry's own: the casts here only narrow them to the parts
// that the referee reads, and to ids that a saved document always has.

import { attempt, dig, listOf } from "../core/data.ts";
import { nameOf } from "../referee/actors/characters.ts";
import { requireMatch } from "../referee/match/cards.ts";
import type {
  ActorDoc,
  Doc,
  JournalDoc,
  MessageDoc,
  Tabletop,
  TokenDoc,
  UserDoc,
} from "../referee/tabletop.ts";
import { requireTournament } from "../referee/tournament/store.ts";
import { flagPath, MODULE_ID } from "../storage/flags.ts";
import type { Notice } from "../storage/notice.ts";
import { isOurs } from "./card-changes.ts";
import { rollD10s } from "./dice.ts";
import { loaded } from "./loading.ts";
import { describeEnding, describeMatch } from "./match-text.ts";
import { pairRound } from "./pairing.ts";
import { withProgress } from "./progress.ts";
import { showError } from "./refusals.ts";
import { isReferee } from "./relay/tab.ts";
import { paragraphs } from "./stored-html.ts";
import { gameName, t } from "./text.ts";
import { roundSummary } from "./tournament-text.ts";
import { unsettledCardsOf } from "./unsettled-cards.ts";
import { type Updatable, updateDocument, writeOrThrow } from "./writes.ts";
import { yieldToBrowser } from "./yield.ts";

/** One signature for every key, where Foundry's types have one for each. */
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
  return attempt<unknown>(() => foundry.utils.fromUuidSync(uuid), null);
}

function findActorsInGames(): ActorDoc[] {
  const isInGames = (holder: unknown, path: string): boolean =>
    listOf(dig(holder, `${path}.${flagPath("record.playing")}`)).length > 0;
  // Asking a token for its actor builds one, so its stored difference is looked at first.
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && isInGames(token, "_source.delta")),
  );
  const actors = game.actors.filter((actor) => isInGames(actor, "_source"));
  return [...actors, ...tokens.flatMap((token) => token.actor ?? [])].map(asDoc<ActorDoc>);
}

function describeNotice(notice: Notice): string {
  if (notice.kind === "welcome") return paragraphs(t("welcome.title"), t("welcome.text"));
  if (notice.kind === "ended") return describeEnding(requireMatch(tabletop, notice.card));
  if (notice.kind !== "full") return roundSummary(requireTournament(tabletop, notice.tournament), notice);
  const actor = tabletop.findActor(notice.actor);
  const name = actor ? nameOf(tabletop, actor) : "";
  const lines = (notice.targets ?? []).map((target) =>
    t("notice.full", { name, target: t(`target.${target}`) }),
  );
  return paragraphs(t("notice.fullTitle"), ...lines);
}

export const tabletop: Tabletop = {
  systemId: () => game.system.id,
  user: () => asDoc<UserDoc>(game.user),
  users: () => game.users.contents.map(asDoc<UserDoc>),
  activeGM: () => game.users.activeGM && asDoc<UserDoc>(game.users.activeGM),
  isReferee,

  findActor(uuid) {
    const found = findDocument(uuid);
    return found instanceof Actor && !found.pack ? asDoc<ActorDoc>(found) : null;
  },
  findToken(uuid) {
    const found = findDocument(uuid);
    return found instanceof TokenDocument && !found.pack ? asDoc<TokenDoc>(found) : null;
  },
  actorsInGames: findActorsInGames,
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

  update: (document, changes, stamp) =>
    updateDocument(document as Doc & Updatable, changes, stamp && { [MODULE_ID]: stamp }),
  async postMessage({ id, ...message }) {
    // It carries no rolls, on which some systems trip.
    const data = { _id: id, speaker: { alias: t("title") }, ...message };
    await writeOrThrow({ what: "card" }, () => ChatMessage.create(data, { keepId: true }));
  },
  async deleteMessage({ id }) {
    await writeOrThrow<unknown>(
      { what: "card" },
      async () => (await game.messages.get(id)?.delete()) ?? !game.messages.has(id),
    );
  },
  async createJournal(tournament, flags) {
    const { newStandingsPage } = await loaded(import("./standings-page.ts"));
    const { id, name } = tournament;
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const data = { _id: id, name, ownership, pages: [newStandingsPage(tournament)], ...flags };
    await writeOrThrow({ name }, () =>
      JournalEntry.create(data as JournalEntry.CreateData, { keepId: true }),
    );
  },
  async saveStandingsPage({ id }, tournament) {
    const { saveStandingsPage } = await loaded(import("./standings-page.ts"));
    await saveStandingsPage(id, tournament);
  },
  async saveSetting(key, value) {
    await writeOrThrow({ what: "settings" }, async () => {
      await settingsRegistry().set(MODULE_ID, key, value);
      return tabletop.setting(key) === value;
    });
  },
  async advanceClock(seconds) {
    await writeOrThrow({ what: "clock" }, () => game.time.advance(seconds).then(() => true));
  },

  describeMatch,
  describeNotice,
  defaultTournamentName: (gameId) => t("tournament.defaultName", { game: gameName(gameId) }),

  rollD10s,
  now: () => Date.now(),
  randomId: () => foundry.utils.randomID(),
  yieldToBrowser,
  pairRound,
  withProgress: (task, steps, work) => withProgress(t(`tournament.${task}`), steps, work),
  report: showError,
};
