import { unsettledActorsOn } from "../../../src/referee/store/cards.ts";
import { MODULE_ID, readFlag } from "../../../src/storage/flags.ts";
import { placingsOf } from "../../../src/tournament/schedule.ts";
import { LEVELS } from "../../sandbox/shared/objects.js";

/** The Tabletop of one tab of a world in memory. */
export function createTabletop(tab) {
  const { world, user } = tab;
  const write = (action, uuid, isAllowed, carryOut, changes) =>
    world.network.write({ tab, action, uuid, isAllowed, carryOut, changes });
  const mayChange = (document) => () =>
    world.find(document.uuid) === document && document.testUserPermission(user, "OWNER");
  const isGM = () => user.isGM;

  const mayUpdate = (document, changes) => () =>
    mayChange(document)() && (user.isGM || !("author" in changes));

  async function update(document, changes) {
    // All of it is sent, as with `diff: false`.
    const sent = JSON.parse(JSON.stringify(changes));
    const onArrival = world.onSend(document, sent, tab);
    const carryOut = () => onArrival(() => world.update(document.uuid, sent));
    await write("update", document.uuid, mayUpdate(document, sent), carryOut, sent);
  }

  function journalFields({ name, isDraft }) {
    return {
      name: isDraft ? "Draft" : name,
      ownership: { default: isDraft ? LEVELS.NONE : LEVELS.OBSERVER },
    };
  }

  function create(type, data, isAllowed) {
    const uuid = `${type}.${data._id}`;
    const isFree = () => !world.find(uuid) && isAllowed();
    return write("create", uuid, isFree, () => world.create(type, data));
  }

  return {
    systemId: () => world.system,
    user: () => user,
    users: () => world.users,
    tabName: () => tab.name,
    isInSync: () => !tab.hasMissedEvents,

    findActor: (uuid) => (world.find(uuid)?.documentName === "Actor" ? world.find(uuid) : null),
    findToken: (uuid) => (world.find(uuid)?.documentName === "Token" ? world.find(uuid) : null),
    actorsWithLines: () => world.actors.filter((actor) => readFlag(actor, "record") !== undefined),
    findMessage: (id) => world.find(`ChatMessage.${id}`),
    messages: () => world.all("ChatMessage").filter(({ flags }) => MODULE_ID in flags),
    unsettledCardsOf: (uuid) =>
      world.all("ChatMessage").flatMap((card) => (unsettledActorsOn(card).includes(uuid) ? card.id : [])),
    lastMessageId: () => world.all("ChatMessage").at(-1)?.id ?? null,
    findJournal: (id) => world.find(`JournalEntry.${id}`),
    setting: (key) => world.settings[key],
    worldTime: () => world.storySeconds,
    week: () => world.week ?? { daysAWeek: 7, minutesADay: 24 * 60 },

    isConnected: () => world.connections.has(tab),
    hasClosed: (name) => world.closedTabs.has(name),
    onSheetChange: (listener) => (world.actorHooks.add(listener), () => world.actorHooks.delete(listener)),
    update,
    removeFlag: (document, key) =>
      write("update", document.uuid, mayChange(document), () => world.removeFlag(document.uuid, key)),
    postMessage: ({ id, ...data }) =>
      create("ChatMessage", { _id: id, ...data }, () => user.isGM || data.author === user.id),
    deleteMessage: (message) =>
      write("delete", message.uuid, mayChange(message), () => world.delete(message.uuid)),
    createJournal(tournament, flags) {
      const data = { _id: tournament.id, ...journalFields(tournament), ...flags };
      return create("JournalEntry", { ...data, standings: pageOf(tournament) }, isGM);
    },
    journalFields,
    deleteJournal: (journal) =>
      write("delete", journal.uuid, mayChange(journal), () => world.delete(journal.uuid)),
    async saveStandingsPage(journal, tournament) {
      const standings = pageOf(tournament);
      // A page is a document of its own, so its entry hears of no update.
      if (journal.data.standings !== standings)
        await write("page", journal.uuid, mayChange(journal), () => journal.apply({ standings }));
    },
    saveSetting: (key, value) =>
      write("setting", `Setting.${key}`, isGM, () => (world.settings[key] = value)),
    advanceClock: (seconds) => write("clock", "Setting.time", isGM, () => (world.storySeconds += seconds)),

    describeMatch: ({ game, stage, revision }) => `${game} ${stage} ${revision}`,
    describeNotice: ({ kind }) => kind,
    defaultTournamentName: (gameId) => `A tournament of ${gameId}`,

    async rollD10s(count) {
      tab.diceRolled += count;
      return Array.from({ length: count }, () => world.scriptedFaces.shift() ?? world.random.between(1, 10));
    },
    now: () => world.now,
    randomId: () => world.random.id(),
    yieldToBrowser: () => world.network.pause(tab),
    waitFor: (isDone, ms) => world.network.waitFor(tab, isDone, ms),
    showWaitingForLock: () => (tab.notices++, () => tab.notices--),
    hasDiceDevices: () => world.hasDiceDevices,
    // Estimating the odds would take most of these tests' time, and none of them looks at the figures.
    oddsEffort: { games: 1, rounds: 5000 },
    withProgress: (_, __, work) => work(() => {}),
    report: (error) => void (tab.isOpen && world.reported.push(error)),
  };
}

/** What stands for the page of standings. */
export function pageOf(tournament) {
  return JSON.stringify([placingsOf(tournament), tournament.rounds.flat().map(({ result }) => result)]);
}
