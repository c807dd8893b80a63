// All that is particular to Dice So Nice.

import { asRoll } from "../../foundry/dice.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { findActor, playersOf, type UserDoc, refereeingGM } from "../../referee/queries.ts";
import type { Seat } from "../../storage/match.ts";

interface Speaker {
  actor: string | null;
}

interface Dice3D {
  showForRoll(
    roll: Roll.Any,
    user: UserDoc,
    synchronize: boolean,
    users: null,
    blind: boolean,
    messageId: null,
    speaker: Speaker | null,
  ): Promise<unknown>;
}

function findDice3D(): Dice3D | undefined {
  return (game as { dice3d?: Dice3D }).dice3d;
}

export function canAnimateDice(): boolean {
  return Boolean(findDice3D());
}

/** Shows dice on this screen alone, and resolves when they have landed. */
export async function animateDice(seat: Seat, faces: number[]): Promise<void> {
  await findDice3D()?.showForRoll(
    asRoll(faces),
    colourOwnerOf(seat),
    false,
    null,
    false,
    null,
    speakerOf(seat),
  );
}

/** Whose colours the dice take: a player's for their seat, and the GM's for an NPC. */
function colourOwnerOf(seat: Seat): UserDoc {
  const players = playersOf(tabletop, seat);
  return players.find(({ active }) => active) ?? players[0] ?? refereeingGM(tabletop) ?? tabletop.user();
}

/** Dice So Nice hides NPCs' rolls, if it is set to, by looking the speaker up among the sidebar's actors. */
function speakerOf(seat: Seat): Speaker | null {
  const actor = findActor(tabletop, seat.actor);
  return actor && { actor: (actor.token?.baseActor ?? actor).id };
}
