// The self-test's checks of how Foundry stores documents.

import { findCharacter } from "../../referee/actors/characters.ts";
import { findActor } from "../../referee/store/actors.ts";
import { ourFlags, readFlag } from "../../storage/flags.ts";
import { inertHtml } from "../../text/stored-html.ts";
import { tabletop } from "../tabletop.ts";
import { updateDocument } from "../writes.ts";
import { type Check, expectThat } from "./check.ts";

const flags: Check = async (scratch) => {
  const actor = await scratch.actor();
  await updateDocument(actor, ourFlags({ probe: { a: 1, list: [1, 2], text: '{"a.b":1}', gone: 1 } }));
  await updateDocument(actor, ourFlags({ probe: { b: 2, list: [3], gone: null } }));
  const read = ["a", "b", "list", "text", "gone"].map((key) => readFlag(actor, `probe.${key}`));
  expectThat("a, b, list, text, gone", read, [1, 2, [3], '{"a.b":1}', null]);
  await updateDocument(actor, ourFlags({ probe: null }));
  await updateDocument(actor, ourFlags({ probe: { c: 3 } }));
  expectThat("an object after null", readFlag(actor, "probe"), { c: 3 });
};

const writes: Check = async (scratch) => {
  const actor = await scratch.actor();
  const write = (probe: number): Promise<boolean> =>
    updateDocument(actor, ourFlags({ probe })).then(
      () => true,
      () => false,
    );
  expectThat("a write, and the same again", [await write(1), await write(1)], [true, true]);
  const hook = Hooks.on("preUpdateActor", (each) => each !== actor);
  const cancelled = await write(2).finally(() => Hooks.off("preUpdateActor", hook));
  expectThat("a cancelled write succeeded", cancelled, false);
};

const tokens: Check = async (scratch) => {
  // Foundry activates a world's first scene, which would show it to the players.
  if (!game.scenes.active) return "skipped";
  const base = await scratch.actor();
  await updateDocument(base, ourFlags({ probe: "base" }));
  const token = await scratch.token(base);
  const { actor } = token;
  if (!actor) throw new Error("the token has no actor");
  expectThat("isToken, inherited flag", [actor.isToken, readFlag(actor, "probe")], [true, "base"]);
  await updateDocument(actor, ourFlags({ probe: "token" }));
  expectThat(
    "flags of token and base",
    [readFlag(findActor(tabletop, actor.uuid ?? "") ?? base, "probe"), readFlag(base, "probe")],
    ["token", "base"],
  );
  expectThat("stored difference", readFlag(token._source.delta as { flags: object }, "probe"), "token");
  expectThat(
    "a UUID of its own",
    [actor.uuid === base.uuid, findCharacter(tabletop, token.uuid ?? "")?.actor.uuid],
    [false, actor.uuid],
  );

  return undefined;
};

const messages: Check = async (scratch) => {
  const id = foundry.utils.randomID();
  const author = game.users.find((user) => user.isGM && user.id !== game.user.id) ?? game.user;
  const message = await scratch.message({ _id: id, author: author.id }, { keepId: true });
  expectThat(
    "id, author, visible",
    [message.id, message.author?.id, message.isContentVisible],
    [id, author.id, true],
  );
};

const takenIds: Check = async (scratch) => {
  const { id } = await scratch.message();
  const second = await scratch.message({ _id: id }, { keepId: true }).catch(() => null);
  return { found: `a second message with an id is ${second ? "stored" : "refused"}` };
};

const authors: Check = async (scratch) => {
  const other = game.users.find((user) => user.id !== game.user.id && user.isGM);
  if (!other) return "skipped";
  const message = await scratch.message({ author: other.id });
  await updateDocument(message, { author: game.user.id });
  expectThat("author", message.author?.id, game.user.id);
  return undefined;
};

const journals: Check = async (scratch) => {
  const id = foundry.utils.randomID();
  const pages = [
    { name: "a", type: "text", text: { content: "<p>1</p>", format: 1 }, ...ourFlags({ probe: 1 }) },
  ];
  const entry = await scratch.journal({ _id: id, pages });
  const [page] = entry.pages.contents;
  if (!page) throw new Error("the entry has no page");
  await updateDocument(page, { text: { content: "<p>2</p>" } });
  expectThat(
    "id, content, flag",
    [entry.id, page.text.content, readFlag(page, "probe")],
    [id, "<p>2</p>", 1],
  );
};

const text: Check = async (scratch) => {
  const name = "<b>{{a}} [[1d10]] @UUID[Actor.a]{b} &Reference[c] https://example.invalid";
  const message = await scratch.message({ content: `<p>${inertHtml(name)}</p>` });
  const shown = await foundry.applications.ux.TextEditor.implementation.enrichHTML(message.content);
  const { body } = new DOMParser().parseFromString(shown, "text/html");
  expectThat("text, links", [body.textContent, body.querySelectorAll("a, b").length], [name, 0]);
};

export const DOCUMENT_CHECKS = { flags, writes, tokens, messages, takenIds, authors, journals, text };
