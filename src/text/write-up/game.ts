// The write-up of a game.

import { at } from "../../core/lists.ts";
import { minutesPlayed, roundsPlayed } from "../../referee/match/match.ts";
import { shortName } from "../../storage/identity.ts";
import type { Match } from "../../storage/match.ts";
import { joinDetails, listText, minutesText, t, tCount } from "../localize.ts";
import { namesOf, stakesText, titleOf, verdictOf } from "../match.ts";
import type { WriteUp } from "./formats.ts";
import { countWords, type GameHighlight, highlightBlocks } from "./highlights.ts";

/** A finished game, with what only its own presenter can tell of it. */
export interface GameStory {
  match: Match;
  highlights: GameHighlight[];
}

const WORDS = 200;
/** However long the stakes and the names are, the play gets this many. */
const LEAST_WORDS_OF_PLAY = 110;
const MAX_WAGERS = 3;

/** A user's text may lack its full stop. */
function asSentence(text: string): string {
  return text && !/\p{P}$/u.test(text) ? `${text}.` : text;
}

/** `setting` is the date and the tournament, where there are any. */
export function gameWriteUp({ match, highlights }: GameStory, setting: string[]): WriteUp {
  const names = match.seats.map(({ name }) => name);
  const players = tCount("writeUp.players", names.length, { names: listText(names), game: titleOf(match) });
  const opening = `${players} ${asSentence(stakesText(match))}`.trim();
  const minutes = minutesPlayed(match);
  const length =
    minutes > 0 ? tCount("writeUp.length", roundsPlayed(match), { time: minutesText(minutes) }) : "";
  const note = joinDetails(...setting, length);
  const verdict = verdictOf(match);
  const wagers = wagerLines(match);
  const room = WORDS - countWords([note, opening, verdict, ...wagers].join(" "));
  return {
    title:
      match.title ||
      (names.length > 2 ? titleOf(match) : t("card.line", { name: titleOf(match), text: namesOf(match) })),
    blocks: [
      { kind: "note", text: note },
      { kind: "paragraph", text: opening },
      ...highlightBlocks(highlights, Math.max(room, LEAST_WORDS_OF_PLAY)),

      { kind: "result", text: verdict },
      { kind: "list", items: wagers },
    ],
  };
}

/** The winning wagers come first. */
function wagerLines({ backers, seats, position }: Match): string[] {
  const isRight = ({ seat }: { seat: number }): number => Number(seat === position?.result?.winner);
  return backers
    .filter(({ wager }) => wager)
    .sort((a, b) => isRight(b) - isRight(a))
    .slice(0, MAX_WAGERS)
    .map(({ name, seat, wager }) =>
      t("backing.backedWith", { name, player: at(seats, seat).name, wager: shortName(wager) }),
    );
}
