import type { Difference } from "../../data/receipt.ts";
import { positionOf } from "../../foundry/tokens.ts";
import type { Point } from "../../rules/areas.ts";
import { tokenAt } from "../world/actors.ts";
import { ownWrite } from "../world/writes.ts";

type Move = NonNullable<Difference["moved"]>;

export function isSameCorner(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** A token that is no longer where the move starts has been moved by someone since, and stays where it is. */
async function carryOut({ token: uuid, from, to, leaps }: Move, reason?: "undo"): Promise<void> {
  const token = tokenAt(uuid);
  if (token?.isOwner && isSameCorner(positionOf(token), from))
    await token.update({ x: to.x, y: to.y }, { ...ownWrite(reason), animate: !leaps });
}

export async function makeMoves(differences: Difference[]): Promise<void> {
  for (const { moved } of differences) if (moved) await carryOut(moved);
}

export async function takeBackMoves(differences: Difference[]): Promise<void> {
  for (const { moved } of differences)
    if (moved) await carryOut({ ...moved, from: moved.to, to: moved.from, leaps: true }, "undo");
}
