import { gamesIn } from "../../engine/training/tally.ts";
import macros from "../../macros/macros.json";
import { presetStats } from "../../sheets/presets.ts";
import { recordOf } from "../../table/actors/records.ts";
import { typeStats } from "../../table/actors/typed.ts";
import { openCard } from "../../table/match/cards.ts";
import { MODULE_ID } from "../../table/module.ts";
import { tabOf } from "../../table/relay/election.ts";
import { ask } from "../../table/relay/relay.ts";
import { listen, send } from "../../table/relay/wire.ts";
import { rollD10s } from "../../table/roller.ts";
import { flagOf, ourFlags, update } from "../../table/stored.ts";
import { t } from "../../table/text.ts";
import { uuidOf } from "../../table/versions.ts";
import { rollOf } from "../cards/dice-so-nice.ts";
import { html } from "../templates.ts";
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
    rollOf([3, 10]).dice[0]?.results.map(({ result }) => result),
    [3, 10],
  );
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
    await update(message, t("what.card"), ourFlags({ probe: 1 }));
    expectThat("drawn again after a flag changed", await eventually(() => drawn[0]), true);
  } finally {
    Hooks.off("renderChatMessageHTML", hook);
  }
};

const templates: Check = async () => {
  const { body } = new DOMParser().parseFromString(html("fault", { text: "<b>" }), "text/html");
  expectThat("text", body.textContent?.replace(/\s+/g, " ").trim(), `${t("title")} <b>`);
  expectThat("format", t("card.versus", { a: "{b} $&", b: "x" }).includes("{b} $&"), true);
};

const socket: Check = async () => {
  const others = game.users.filter((user) => user.active && user.id !== game.user.id);
  if (others.length === 0) return "skipped";
  const id = foundry.utils.randomID();
  let [answered, echoed] = [false, false];
  const stops = [
    listen("take-over", (signal) => (echoed ||= signal.id === id)),
    listen(
      "handed-over",
      (signal, sender) => (answered ||= signal.id === id && tabOf(sender) === signal.tab),
    ),
  ];
  send({ kind: "take-over", id });
  await eventually(() => answered);
  stops.forEach((stop) => stop());
  expectThat("answered by a named sender, echoed", [answered, echoed], [true, false]);
  return undefined;
};

const compendium: Check = async () => {
  const documents = (await game.packs.get(`${MODULE_ID}.macros`)?.getDocuments()) ?? [];
  expectThat(
    "macros",
    documents.map((each) => flagOf(each as Macro, "macro")).sort(),
    Object.keys(macros).sort(),
  );
};

const play: Check = async (scratch) => {
  const actors = [await scratch.actor(), await scratch.actor()];
  for (const played of ["gateway", "go"] as const) {
    for (const actor of actors) await typeStats(actor, { ...presetStats("competent", played), extra: false });
    const seats = actors.map((actor) => ({ who: uuidOf(actor), builtIn: true }));
    const id = await ask({ type: "start", game: played, seats, private: true });
    scratch.cards.push(id);
    const [, { stage, settled }] = openCard(id);
    const games = actors.map((actor) => gamesIn(recordOf(actor).results[played]));
    expectThat(
      `${played}: stage, settled, games recorded`,
      [stage, settled, games],
      ["finished", true, [1, 1]],
    );
    const drawn = await eventually(() => document.querySelector(`[data-message-id="${id}"] .gg-verdict`));
    expectThat(`${played}: card drawn`, drawn !== null, true);
  }
  expectThat(
    "hours",
    actors.map((actor) => recordOf(actor).training.war.tutored),
    [4, 4],
  );
};

export const TABLE_CHECKS = { dice, cards, templates, socket, compendium, play };
