// The prices of docs/pricing-mechanics.md, which both rule sets share.
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

const ODDS = { hit: 1, failure: 0.5, critical: 0.1, fumble: 0.1 };
const UNWELCOME = ["damage", "vulnerable", "featLoss", "push"];

/** `average` reads a formula. Only what is `lasting` grows with the duration. */
export const PIECES = {
  damage: ({ value }, average) => ({ once: average(value) }),
  healing: ({ value }, average) => ({ once: average(value) }),
  barrier: ({ value }, average) => ({ once: 0.75 * average(value) }),
  cleanse: () => ({ once: 3 }),
  push: ({ value }) => ({ once: Math.abs(value) / 2 }),
  teleport: ({ value }) => ({ once: value / 2 }),
  featGain: ({ value }, average) => ({ once: 6 * average(value) }),
  featLoss: ({ value }, average) => ({ once: 6 * average(value) }),
  resist: ({ value }) => ({ lasting: value === "physical" ? 5 : 1.5 }),
  vulnerable: ({ value }) => ({ lasting: value === "physical" ? 8 : 3 }),
  immune: ({ value }) => ({ lasting: value === "physical" ? Infinity : 2 }),
  rolls: ({ value, type }) => ({ lasting: Math.abs(value) * (type ? 0.5 : 1.5) }),
  light: () => ({ lasting: 1 }),
};

export const pieceHarms = ({ kind, value }) => UNWELCOME.includes(kind) || Number(value) < 0;
export const isOnTarget = ({ on }) => on !== "caster";

/** `own` is what the spell's own fields are worth, and `worth` prices a change, negative for a drawback. */
export function addUp(spell, { own, worth, duration, reach }) {
  const { ends = {}, upkeep, area, only, silent, changes } = spell;
  const endings = [upkeep?.held, ends.onWound, ends.onAttack, ends.breakFree].filter(Boolean).length;
  const stay = duration * 0.75 ** endings * (ends.onUse ? 0.5 : 1);
  const value = ({ once = 0, lasting = 0, perTurn = 0 }, times) => once * times + perTurn + lasting * stay;
  const sum = (list, times) =>
    total(list.map((each) => value(worth(each), times) * ODDS[each.when ?? "hit"]));
  const times = area?.stays ? 2 : 1;
  const onTargets = value(own, times) + sum(changes.filter(isOnTarget), times);
  const onCaster = sum(
    changes.filter((each) => !isOnTarget(each)),
    1,
  );
  return onTargets * reach * (area?.who ? 1.1 : 1) * (only ? 0.75 : 1) + onCaster + (silent ? 1 : 0);
}

/** Works out a formula's steps, and the share of `dealt` that it takes, which leaves a plain sum. */
export const plain = (formula, steps = 0, dealt = 0) =>
  formula
    .replace(/(\d+)\*@steps/, (_, each) => each * steps)
    .replace(/@dealt(?:\/(\d+))?/, (_, share = 1) => dealt / share);

export const variantsOf = (spell) =>
  (spell.variants ?? []).map(({ name, system }) => ({
    ...spell,
    ...system,
    key: `${spell.key} (${name.en})`,
  }));

/** The spell with all its steps, and what they cost in all. */
export function fullyRaised(spell) {
  const { max, cost = 0, targets = 0, size = 0, duration = 0 } = spell.scaling;
  const raised = {
    ...spell,
    damage: spell.damage && plain(spell.damage, max),
    healing: spell.healing && plain(spell.healing, max),
    changes: spell.changes.map((each) =>
      each.value.includes("@steps") ? { ...each, value: plain(each.value, max) } : each,
    ),
    maxTargets: spell.maxTargets && spell.maxTargets + max * targets,
    area: spell.area && { ...spell.area, size: spell.area.size + max * size },
    duration: spell.duration && { ...spell.duration, value: spell.duration.value + max * duration },
  };
  return { raised, cost: max * cost };
}

/** Each rule set's list shows every one of these. */
export const MECHANICS = {
  steps: (spell) => spell.scaling,
  variants: (spell) => spell.variants,
  "effects on the caster": (spell) => !spell.changes.every(isOnTarget),
  "effects on a failure": (spell) => spell.changes.some(({ when }) => when === "failure"),
  "areas for allies": (spell) => spell.area?.who === "allies",
  "areas for foes": (spell) => spell.area?.who === "foes",
  "targets by tag": (spell) => spell.only?.tag,
  "targets by health": (spell) => spell.only?.maxHealth,
  "held spells": (spell) => spell.upkeep?.held,
  "endings on a wound": (spell) => spell.ends?.onWound,
  "endings on attacking": (spell) => spell.ends?.onAttack,
  "endings after one use": (spell) => spell.ends?.onUse,
  "breaking free": (spell) => spell.ends?.breakFree,
  zones: (spell) => spell.area?.stays && !spell.area.follows,
  auras: (spell) => spell.area?.follows,
  "reactions to an attack": (spell) => spell.reaction === "attacked",
  "reactions to a wound": (spell) => spell.reaction === "wounded",
  "reactions to a casting": (spell) => spell.reaction === "casting",
  "silent spells": (spell) => spell.silent,
};

export const mechanicsOf = (spell) => Object.keys(MECHANICS).filter((name) => MECHANICS[name](spell));

export const dealsDamage = (spell) =>
  spell.damage || spell.changes.some((each) => each.kind === "damagePerTurn" && isOnTarget(each));
