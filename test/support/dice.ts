export type Faces = Record<`d${number}`, number[]>;

/** What `CONFIG.Dice.randomUniform` must give for the dice to show these faces. */
export const uniformsFor = (groups: Faces[]) =>
  groups.flatMap((group) =>
    Object.entries(group).flatMap(([die, faces]) =>
      faces.map((face) => 1 - (face - 0.5) / Number(die.slice(1))),
    ),
  );
