// The self-test's checks of dice, cards and the socket, and of whole games.

import { dig } from "../../core/data.ts";
import { at } from "../../core/lists.ts";
import { presetStats } from "../../games/catalogue.ts";
import { allGames } from "../../games/index.ts";
import macros from "../../macros/macros.json";
import { gamesIn } from "../../records/tally.ts";
import { tabOf } from "../../referee/runtime/election.ts";
import { readRecord } from "../../referee/store/actors.ts";
import { findBackup } from "../../referee/store/backups.ts";
import { findMatch, requireMatch } from "../../referee/store/games.ts";
import type { ActorDoc } from "../../referee/tabletop.ts";
import { MODULE_ID, ourFlags, readFlag } from "../../storage/flags.ts";
import { t } from "../../text/localize.ts";
import { onSignal, sendSignal } from "../connection.ts";
import { asRoll, entersOwnDice, rollD10s } from "../dice.ts";
import { askReferee } from "../refereeing.ts";
import { save } from "../saves.ts";
import { asDoc, tabletop } from "../tabletop.ts";
import { updateDocument } from "../writes.ts";
import { type Check, eventually, expectThat } from "./check.ts";

const dice: Check = async () => {
  const faces = new Set(await rollD10s(500));
  expectThat(
    "faces of 500 dice",
    [...faces].sort((a, b) => a - b),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  );
  expectThat(
    "faces of a made roll",
    asRoll([3, 10]).dice[0]?.results.map(({ result }) => result),
    [3, 10],
  );
  return { found: `this user's d10s are ${entersOwnDice() ? "" : "not "}interactive` };
};

const cards: Check = async (scratch) => {
  const drawn: boolean[] = [];
  const id = foundry.utils.randomID();
  const hook = Hooks.on("renderChatMessageHTML", (message, element) => {
    if (message.id === id) drawn.push(element.querySelector(".message-content") !== null);
  });
  try {
    const message = await scratch.message({ _id: id }, { keepId: true });
    const shown = await eventually(() => document.querySelector(`.chat-message[data-message-id="${id}"]`));
    expectThat("drawn, with .message-content, in a .chat-message", [drawn[0], shown !== null], [true, true]);
    drawn.length = 0;
    await updateDocument(message, ourFlags({ probe: 1 }));
    expectThat("drawn again after a flag changed", await eventually(() => drawn[0]), true);
  } finally {
    Hooks.off("renderChatMessageHTML", hook);
  }
};

const templates: Check = async () => {
  const draw = Handlebars.compile('{{localize "GG.title"}} {{> part}}');
  const markup = draw({ text: "<b>" }, { partials: { part: Handlebars.compile("{{this.text}}") } });
  expectThat(
    "text",
    new DOMParser().parseFromString(markup, "text/html").body.textContent,
    `${t("title")} <b>`,
  );
  expectThat("format", t("card.versus", { a: "{b} $&", b: "x" }).includes("{b} $&"), true);
};

const socket: Check = async () => {
  const others = game.users.filter((user) => user.active && user.id !== game.user.id);
  if (others.length === 0) return "skipped";
  const id = foundry.utils.randomID();
  let answered = false;
  let echoed = false;
  const stops = [
    onSignal("ping", (signal) => (echoed ||= signal.id === id)),
    onSignal("pong", (signal, sender) => (answered ||= signal.id === id && tabOf(sender) === signal.tab)),
  ];
  sendSignal({ kind: "ping", id });
  await eventually(() => answered);
  stops.forEach((stop) => stop());
  expectThat("answered by a named sender, echoed", [answered, echoed], [true, false]);
  return undefined;
};

/** The server chooses these. Socket.IO has kept them under two names. */
const heartbeat: Check = async () => {
  const read = (key: string): unknown =>
    dig(game.socket, `io.engine._${key}`) ?? dig(game.socket, `io.engine.${key}`);
  return { found: `pingInterval ${read("pingInterval")}, pingTimeout ${read("pingTimeout")}` };
};

const compendium: Check = async (scratch) => {
  const documents = (await game.packs.get(`${MODULE_ID}.macros`)?.getDocuments()) ?? [];
  expectThat(
    "macros",
    documents.map((each) => readFlag(each as Macro, "macro")).sort(),
    Object.keys(macros).sort(),
  );
  const first = await scratch.macro();
  const second = await scratch.macro();
  expectThat("two imports are one macro, ours", [first.id === second.id, second.isAuthor], [false, true]);
};

const play: Check = async (scratch) => {
  const actors = [await scratch.actor(), await scratch.actor()].map(asDoc<ActorDoc>);
  // One game that gives hours, and one that doesn't.
  const games = [true, false].flatMap(
    (trains) => allGames().find((each) => Boolean(each.trains) === trains) ?? [],
  );
  for (const { id: gameId } of games) {
    for (const actor of actors)
      await save.typedStats(actor, { ...presetStats("competent", gameId), extra: false });
    const seats = actors.map((actor) => ({ who: actor.uuid, builtIn: true }));
    const id = await askReferee({ type: "start", game: gameId, seats, private: true });
    const { stage, settled } = requireMatch(tabletop, id);
    const recorded = actors.map((actor) => gamesIn(readRecord(actor).results[gameId]));
    expectThat(
      `${gameId}: stage, settled, games recorded`,
      [stage, settled, recorded],
      ["finished", true, [1, 1]],
    );
    const drawn = await eventually(() => document.querySelector(`[data-message-id="${id}"] .gg-verdict`));
    expectThat(`${gameId}: card drawn`, drawn !== null, true);
  }
  expectThat(
    "hours",
    actors.map((actor) => readRecord(actor).training.war.tutored),
    [4, 4],
  );
};

const comesBack: Check = async (scratch) => {
  const {
    id: gameId,
    seats: [count],
  } = at(allGames(), 0);
  const seats = [];
  while (seats.length < count) {
    const actor = asDoc<ActorDoc>(await scratch.actor());
    await save.typedStats(actor, { ...presetStats("competent", gameId), extra: false });
    seats.push({ who: actor.uuid, builtIn: false });
  }
  const id = await askReferee({ type: "start", game: gameId, seats, private: true });
  const before = requireMatch(tabletop, id);
  await game.messages.get(id)?.delete();
  expectThat("the game on the new card", await eventually(() => findMatch(tabletop, id)), before);
  await askReferee({ type: "cancel", card: id });
  expectThat("a backup is left", findBackup(tabletop, id) !== null, false);
};

export const PLAY_CHECKS = { dice, cards, templates, socket, heartbeat, compendium, play, comesBack };
