/* Foundry's own numbers, since the build of the compendiums has no `CONST`. */
const DISPOSITION = { friendly: 1, hostile: -1 };
const SHOWN = { onHover: 30, toOwner: 40, always: 50 };

interface Bearer {
  isCharacter: boolean;
  hasPower: boolean;
  isFriendly?: boolean;
}

/** The token of a new or a shipped actor. A character is one person wherever its tokens stand, and without sight its player sees a black map. */
export function tokenDefaults({
  isCharacter,
  hasPower,
  isFriendly = isCharacter,
}: Bearer): Record<string, unknown> {
  return {
    actorLink: isCharacter,
    disposition: isFriendly ? DISPOSITION.friendly : DISPOSITION.hostile,
    displayName: isCharacter ? SHOWN.always : SHOWN.onHover,
    displayBars: SHOWN.toOwner,
    bar1: { attribute: "health" },
    bar2: { attribute: hasPower ? "power" : null },
    sight: { enabled: isCharacter },
  };
}
