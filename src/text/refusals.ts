// A refusal in words. One may have come over the socket, so none of it is trusted.

import type { Refusal, RefusalCode } from "../core/refusal.ts";
import { isGameId } from "../games/index.ts";
import { findText, gameName, listText, t } from "./localize.ts";

export function isRefusalCode(code: string): code is RefusalCode {
  return findText("refusal", code) !== null;
}

export function refusalText({ code, data }: Refusal): string {
  const { what, game: gameId, stat, stats, target } = data;
  const wordFor = (group: string, id: string | number): string => findText(group, String(id)) ?? String(id);
  return t(`refusal.${code}`, {
    ...data,
    ...(what && { name: wordFor("what", what) }),
    ...(isGameId(gameId) && { game: gameName(gameId) }),
    ...(stat && { stat: wordFor("stat", stat) }),
    ...(stats && {
      stats: listText(
        String(stats)
          .split(",")
          .map((each) => wordFor("stat", each)),
      ),
    }),
    ...(target && { target: wordFor("target", target) }),
  });
}
