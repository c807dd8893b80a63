// What a game's characters say in the chat while it is on the stage. Nothing is stored: the messages are the chat's own.

import { dig } from "../../core/data.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { findActor, hasPlayerOwner } from "../../referee/queries.ts";
import { withoutCopyNumber } from "../../storage/identity.ts";
import type { Seat } from "../../storage/match.ts";

const MAX_SAID = 200;

/** The Polyglot module scrambles a foreign tongue only as the chat draws it, so the stage would give it away. */
function isPublicSpeech({ style, whisper, blind, flags }: ChatMessage): boolean {
  const isPublic = whisper.length === 0 && !blind && !dig(flags, "polyglot.language");
  return isPublic && style === CONST.CHAT_MESSAGE_STYLES.IC;
}

/** An NPC goes by the name that it plays under, since its actor may be speaking as someone else. */
function isSpeaker({ actor: uuid, name }: Seat, { speaker }: ChatMessage): boolean {
  const actor = findActor(tabletop, uuid);
  if (actor && hasPlayerOwner(tabletop, actor) && speaker.actor === actor.id) return true;
  if (actor?.token && speaker.token && speaker.token !== actor.token.id) return false;
  return withoutCopyNumber(speaker.alias ?? "") === withoutCopyNumber(name);
}

/** Empty for an item's card, which v14 can also post in character. */
function wordsIn({ content }: ChatMessage): string {
  const { body } = new DOMParser().parseFromString(content, "text/html");
  for (const hidden of body.querySelectorAll(".secret, script, style")) hidden.remove();
  if (body.querySelector("div, section, table, button")) return "";
  const letters = [...(body.textContent ?? "").trim().replace(/\s+/g, " ")];
  return letters.slice(0, MAX_SAID).join("") + (letters.length > MAX_SAID ? "…" : "");
}

/** The last words of each seat, among the messages with these ids. */
export function tableTalk(seats: Seat[], heard: string[]): string[] {
  const speeches = heard.flatMap((id) => game.messages.get(id) ?? []).filter(isPublicSpeech);
  return seats.map(
    (seat) =>
      speeches
        .filter((message) => isSpeaker(seat, message))
        .map(wordsIn)
        .findLast(Boolean) ?? "",
  );
}
