// Words that float over tokens, and sounds. Each client makes its own, for the games that its user may see.

import { at } from "../../core/lists.ts";
import type { Match } from "../../storage/match.ts";
import { tabletop } from "../tabletop.ts";
import { findToken } from "./tokens.ts";

/** A sound that is asked for again within this time is one burst. */
const BURST_MS = 1000;

const SOUNDS = {
  dice: () => CONFIG.sounds.dice,
  yourMove: () => CONFIG.sounds.notification,
  champion: () => "sounds/combat/epic-start-horn.ogg",
};

const lastPlayed = new Map<string, number>();

/** Until the user's first click the browser allows no sound, and one that waited would come too late. */
export function playSound(sound: keyof typeof SOUNDS): void {
  const now = performance.now();
  if (
    !tabletop.setting("sounds") ||
    game.audio.locked ||
    now - (lastPlayed.get(sound) ?? -Infinity) < BURST_MS
  )
    return;
  lastPlayed.set(sound, now);
  void foundry.audio.AudioHelper.play({ src: SOUNDS[sound](), channel: "interface" }, false);
}

export function playChampionSound(): void {
  Hooks.on("gateway-and-go.tournamentEnd", () => playSound("champion"));
}

export function floatText({ seats }: Match, seat: number, text: string): void {
  const token = canvas.ready && canvas.scene ? findToken(canvas.scene, at(seats, seat), seats) : undefined;
  if (!token?.object?.visible || token.isSecret) return;
  const style = { fontSize: 32, fill: 0xf1d582, stroke: 0x000000, strokeThickness: 4 };
  void canvas.interface?.createScrollingText(token.object.center, text, {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    ...style,
  });
}
