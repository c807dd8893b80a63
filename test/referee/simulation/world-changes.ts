import { dig } from "../../../src/core/data.ts";
import { findBackup } from "../../../src/referee/store/backups.ts";
import { isUnsettledCard } from "../../../src/referee/store/cards.ts";
import { flagPath, flagsNamed } from "../../../src/storage/flags.ts";
import { POOLS } from "./balances.ts";
import { userId } from "../support/world.ts";

function onActor(change) {
  return (run) => void change(run, run.random.pick(run.world.all("Actor")));
}

function onToken(change) {
  return ({ world, random }) => {
    const token = random.pick(world.tokens("Cadet"));
    if (token) change(world, token);
  };
}

/** A base actor's edit would also reach its unlinked tokens. */
export function editBalance({ random, oracle }, actor, resources = Object.keys(POOLS)) {
  if (!actor.name.includes("Cadet"))
    oracle.balances.edit(actor, random.pick(resources), random.pick([1, 2, -1]));
}

function onTab(suits, change) {
  return ({ world, random }) => {
    const tab = random.pick(
      [...new Set([...world.tabs, ...world.connections])].filter((each) => suits(each, world)),
    );
    if (tab) change(tab);
  };
}

/** A game's two copies are its card and its author. Deleting both before a GM's tab can save a third ends it. */
const isOnlyCopy = (world, message) =>
  !message.author && isUnsettledCard(message) && !findBackup(world.tabletop, message.id);

export function putEntriesBack({ world, deletedEntries }) {
  for (const data of deletedEntries.splice(0)) world.create("JournalEntry", data);
  for (const { uuid, data } of world.all("JournalEntry"))
    if (data.ownership[userId("player1")] === 3)
      world.update(uuid, { ownership: { [userId("player1")]: 2 } });
}

export const WORLD_ACTIONS = {
  openTab: [
    4,
    ({ world, random }) => void world.open(random.pick(["gm", "gm", "gm2", "player1", "player2"])),
  ],
  closeTab: [1, ({ world, random }) => void random.pick(world.tabs)?.close()],
  resumeTab: [
    6,
    onTab(
      ({ isStalled }) => isStalled,
      (tab) => tab.resume(),
    ),
  ],
  dropStalledTab: [
    3,
    onTab(
      ({ isStalled }) => isStalled,
      (tab) => tab.disconnect(),
    ),
  ],
  disconnect: [
    1,
    onTab(
      (tab, world) => world.connections.has(tab),
      (tab) => tab.disconnect(),
    ),
  ],
  reconnect: [
    2,
    onTab(
      (tab, world) => !world.connections.has(tab),
      (tab) => tab.reconnect(),
    ),
  ],

  // The user is made again under the same id, which the cards that they posted don't get back.
  deleteUser: [
    1,
    ({ world, random, oracle }) => {
      const user = random.pick(world.users);
      if (flagsNamed(user, "backup-").some((id) => !world.find(`ChatMessage.${id}`))) return;
      for (const message of world.all("ChatMessage"))
        if (message.author === user) message.apply({ author: userId("gone") });
      world.deleteUser(user.key);
      world.createUser(user.key);
      oracle.count("users deleted");
    },
  ],
  changeRole: [1, ({ world }) => world.setRole("gm2", !world.user("gm2").isGM)],
  adopt: [2, () => ({ type: "adopt" })],
  deleteEntry: [
    1,
    ({ world, random, oracle, deletedEntries }) => {
      const entry = random.pick(world.all("JournalEntry"));
      if (!entry || random.chance(0.5)) return;
      deletedEntries.push(entry.data);
      world.delete(entry.uuid);
      oracle.count("entries deleted");
    },
  ],
  shareEntry: [
    1,
    ({ world, random }) => {
      const entry = random.pick(world.all("JournalEntry"));
      if (entry && random.chance(0.5)) world.update(entry.uuid, { ownership: { [userId("player1")]: 3 } });
    },
  ],
  adoptEntry: [
    3,
    (run) => {
      putEntriesBack(run);
      const entry = run.random.pick(run.world.all("JournalEntry"));
      return entry && { type: "adopt-tournament", entry: entry.id };
    },
  ],
  lockActor: [2, onActor((run, { uuid }) => (run.unwritable = run.unwritable ? null : uuid))],

  rest: [
    2,
    ({ world, oracle }) => {
      for (const actor of world.all("Actor").filter(({ name }) => !name.includes("Cadet")))
        for (const [resource, { path, room }] of Object.entries(POOLS))
          if (dig(actor._source, path) < room)
            oracle.balances.edit(actor, resource, room - dig(actor._source, path));
    },
  ],
  editBalance: [4, onActor(editBalance)],
  editSheet: [
    1,
    onActor(({ world, random }, { uuid, name }) =>
      world.update(uuid, {
        name: `${name} ${"o".repeat(900)}`,
        img: "x".repeat(3000),
        "system.abilities.war.value": random.between(0, 5),
      }),
    ),
  ],
  typeOverVoidPoints: [
    1,
    onActor(({ world, random }, { uuid }) => {
      const typed = { stats: { voidPoints: random.pick([null, 3]) }, byGM: [] };
      world.update(uuid, { [flagPath("typed")]: typed });
    }),
  ],
  changeOwner: [
    2,
    onActor(({ world, random }, { uuid, name }) => {
      const player = userId(random.pick(["player1", "player2"]));
      if (!name.includes("Cadet")) world.update(uuid, { ownership: { [player]: random.pick([1, 3]) } });
    }),
  ],
  linkToken: [1, onToken((world, { uuid }) => world.update(uuid, { actorLink: true }))],
  deleteToken: [1, onToken((world, { uuid }) => world.delete(uuid))],
  deleteMessage: [
    2,
    ({ world, random }) => {
      const message = random.pick(world.all("ChatMessage"));
      if (message && !isOnlyCopy(world, message)) world.delete(message.uuid);
    },
  ],
  clearLog: [
    1,
    ({ world }) =>
      void (world.all("ChatMessage").some((each) => isOnlyCopy(world, each)) || world.clearLog()),
  ],
};
