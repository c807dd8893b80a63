// The write-up of a tournament.

import { at } from "../../core/lists.ts";
import { entrantOf, type Tournament } from "../../storage/tournament.ts";
import { placingsOf } from "../../tournament/schedule.ts";
import { type Pairing, seatsOf, tablesByEntrant, winnerOf } from "../../tournament/types.ts";
import { gameName, joinDetails, listText, t, tCount } from "../localize.ts";
import { verdictOf } from "../match.ts";
import { championText, tableText } from "../tournament.ts";
import type { Block, WriteUp } from "./formats.ts";
import type { GameStory } from "./game.ts";
import { type GameHighlight, highlightBlocks } from "./highlights.ts";

const WORDS_OF_LAST_GAME = 90;
const PLACES_LISTED = 3;
/** A longer road to the title is told by its end. */
const MAX_NAMES = 6;

/** Whom the winner met before the last round, and with what result. */
function roadText(tournament: Tournament, id: string): string {
  const tables = tournament.rounds.slice(0, -1).flatMap((round) => tablesByEntrant(round).get(id) ?? []);
  const sentence = (key: "beats" | "draws" | "loses", holds: (table: Pairing) => boolean): string[] => {
    const met = tables.filter(holds).flatMap((table) => seatsOf(table).filter((each) => each !== id));
    const names = [...new Set(met)].map((each) => entrantOf(tournament, each).name);
    if (names.length === 0) return [];
    return [
      t(`writeUp.${key}`, { name: entrantOf(tournament, id).name, names: listText(names.slice(-MAX_NAMES)) }),
    ];
  };
  return [
    ...sentence("beats", (table) => winnerOf(table) === id),
    ...sentence("draws", ({ result }) => result === "draw"),
    ...sentence("loses", (table) => table.result !== "draw" && winnerOf(table) !== id),
  ].join(" ");
}

/** The top places, every prize, and wherever the players' own characters came. */
function placeLines(tournament: Tournament, isFeatured: (id: string) => boolean): string[] {
  const rows = placingsOf(tournament).filter(
    ({ id, place }) => place <= PLACES_LISTED || tournament.prizes[place - 1] || isFeatured(id),
  );
  return [...new Set(rows.map(({ place }) => place))].map((place) => {
    const names = listText(
      rows.flatMap((row) => (row.place === place ? entrantOf(tournament, row.id).name : [])),
    );
    const prize = tournament.prizes[place - 1];
    return prize ? t("tournament.prizeLine", { place, names, prize }) : t("writeUp.place", { place, names });
  });
}

export interface TournamentSources {
  /** Null for a game that is lost, or private. */
  storyOf(game: string): GameStory | null;
  isFeatured(entrant: string): boolean;
  date: string | null;
}

/** A finished tournament, told by its winner's games. */
export function tournamentWriteUp(
  tournament: Tournament,
  { storyOf, isFeatured, date }: TournamentSources,
): WriteUp {
  const { name, entrants, rounds, format } = tournament;
  const winner = at(placingsOf(tournament), 0).id;
  const table = tablesByEntrant(rounds.at(-1) ?? []).get(winner);
  const story = [
    tCount("writeUp.entrants", rounds.length, { entrants: entrants.length, game: gameName(tournament.game) }),
    roadText(tournament, winner),
  ];
  const lastGame: Block[] = [];
  if (table?.b) {
    const a = entrantOf(tournament, table.a).name;
    const b = entrantOf(tournament, table.b).name;
    // The game's own ending would contradict the GM's ruling.
    const played = table.ruled ? null : storyOf(table.game);
    const ending = played ? verdictOf(played.match) : `${tableText(tournament, table)}.`;
    const highlights: GameHighlight[] = [
      ...(played?.highlights.filter(({ rank, isQuote }) => rank > 1 || isQuote) ?? []),
      { at: Number.MAX_VALUE, rank: 3, text: ending },
    ];
    story.push(t("writeUp.lastRound", { a, b }));
    lastGame.push(...highlightBlocks(highlights, WORDS_OF_LAST_GAME));
  }

  return {
    title: name,
    blocks: [
      { kind: "note", text: joinDetails(date, t(`format.${format}.name`)) },
      { kind: "paragraph", text: story.filter(Boolean).join(" ") },
      ...lastGame,
      { kind: "result", text: championText(tournament) ?? "" },
      { kind: "list", items: placeLines(tournament, isFeatured) },
    ],
  };
}
