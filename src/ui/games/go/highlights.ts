// What a write-up tells of a game of Go.

import type { GameEvent } from "../../../core/events.ts";
import { isIntervention } from "../../../core/intervention.ts";
import { at } from "../../../core/lists.ts";
import type { GoEvent, GoTypes } from "../../../games/go/types.ts";
import { t } from "../../../text/localize.ts";
import type { GameHighlight } from "../../../text/write-up/highlights.ts";
import type { GameView } from "../presenter.ts";
import { narrateGo } from "./narration.ts";

export function goHighlights({ match, position }: GameView<GoTypes>, all: GameEvent[]): GameHighlight[] {
  const events = all.filter((event): event is GoEvent => !isIntervention(event));
  const told = new Set<string>();
  const highlights: GameHighlight[] = [];
  const tell = (index: number, rank: GameHighlight["rank"], text: string): void => {
    if (!told.has(text)) highlights.push({ at: index, rank, text });
    told.add(text);
  };
  const a = at(match.seats, 0).name;
  const b = at(match.seats, 1).name;
  const first = at(position.seats, 0);
  const second = at(position.seats, 1);

  events.forEach((event, index) => {
    const { text } = narrateGo(match, event);
    const isLastOfKind = events.findLast(({ type }) => type === event.type) === event;
    if (event.type === "opening") {
      tell(index, 1, text);
      const totals = [first.opening, second.opening].flatMap((total) => total ?? []);
      const high = Math.max(...totals);
      const low = Math.min(...totals);
      if (isLastOfKind && high > low)
        tell(index, 2, t("writeUp.opening", { name: first.opening === high ? a : b, high, low }));
    }
    if (event.type === "choice" && first.choice && second.choice)
      tell(
        index,
        2,
        t(first.choice === second.choice ? "writeUp.sameChoice" : "writeUp.choices", {
          a,
          b,
          x: t(`stat.${first.choice}`),
          y: t(`stat.${second.choice}`),
        }),
      );
    if (event.type === "focus") tell(index, isLastOfKind ? 2 : 1, text);
    // The Pass after a failed Focus goes without saying.
    const before = events[index - 1];
    if (event.type === "pass" && !(before?.type === "focus" && before.total < before.tn))
      tell(index, 1, text);
    if (event.type === "endgame") tell(index, 3, t("writeUp.endgame", { tn: event.tn }));
    if (event.type === "endgame" || event.type === "exit") tell(index, 3, text);
    if (event.type === "endgame" && isLastOfKind && first.endgame !== null && second.endgame !== null)
      tell(index, 3, t("writeUp.count", { a, b, x: first.endgame, y: second.endgame }));
  });
  return highlights;
}
