// The people and things that tests put on the table.

export interface Figure {
  name: string;
  type: string;
  system?: object;
  items?: object[];
  owner?: "player1" | "player2";
  /** Its tokens, in grid squares. By default one, in the next free column. A character's are linked. */
  tokens?: {
    name?: string;
    x: number;
    y: number;
    hidden?: boolean;
    elevation?: number;
    width?: number;
    height?: number;
    actorLink?: boolean;
  }[];
}

export const at = (x: number, y: number) => ({ tokens: [{ x, y }] });

/** MAGIA 2D + INT 4; Power 17, Salud 20, Agilidad 4, 5 proezas. */
export const mage = (items: object[] = [], more: Partial<Figure> = {}): Figure => ({
  name: "Mage",
  type: "ysystemCharacter",
  owner: "player1",
  system: {
    attributes: { car: 6, des: 1, fue: 0, int: 4, per: 2 },
    casting: { dice: 2 },
    health: { value: 20, max: 20 },
  },
  items,
  ...more,
});

/** The usual mage, with some values replaced. */
export const mageWith = (system: object, items: object[] = [], more: Partial<Figure> = {}) =>
  mage(items, { system: { ...mage().system, ...system }, ...more });

/** Agilidad 3 and Salud 100, far above every threshold. */
export const ogre = (name = "Ogre", system: object = {}, more: Partial<Figure> = {}): Figure => ({
  name,
  type: "ysystemNpc",
  system: { health: { value: 100, max: 100 }, ...system },
  ...more,
});

/** int +3, dex +2, str −1, con +1; Concentration +3; 30 hit points, defence 10. */
export const wizard = (items: object[] = [], more: Partial<Figure> = {}): Figure => ({
  name: "Wizard",
  type: "d20Character",
  owner: "player1",
  system: {
    attributes: { str: 8, dex: 14, con: 12, int: 17, wis: 10, cha: 10 },
    concentration: { trained: true, points: 2 },
    health: { value: 30, max: 30 },
  },
  items,
  ...more,
});

/** Defence 10 and 40 hit points. */
export const orc = (name = "Orc", system: object = {}, more: Partial<Figure> = {}): Figure => ({
  name,
  type: "d20Npc",
  system: { health: { value: 40, max: 40 }, ...system },
  ...more,
});

export const ysystemSpell = (name: string, system: object = {}, more: object = {}) => ({
  name,
  type: "ysystemSpell",
  system,
  ...more,
});

export const d20Spell = (name: string, system: object = {}) => ({ name, type: "d20Spell", system });

export const d20Armour = (defence: number) => ({ name: "Zbroj", type: "d20Armour", system: { defence } });

export const dose = (name: string, expiresAt: number | null) => ({
  name,
  type: "ysystemDose",
  system: { expiresAt },
});

export const rounds = (value: number) => ({ value, unit: "rounds" });

export const changes = (values: Record<string, string>) =>
  Object.entries(values).map(([kind, value]) => ({ kind, value }));

/** Difficulty 8 for 2 Power, 5 damage against Agilidad. */
export const BOLT = ysystemSpell("Bolt", { against: "agility", damage: "5" });

export const ward = (name: string, values: Record<string, string>, more: object = {}) =>
  d20Spell(name, {
    category: "defensive",
    duration: { value: 10, unit: "minutes" },
    changes: changes(values),
    ...more,
  });

export const RITUAL = d20Spell("Ritual", { rounds: 3, damage: "7" });
export const DART = d20Spell("Dart", { damage: "4" });
export const COUNTER = d20Spell("Counter", { category: "defensive", disrupts: true });
export const DISPEL = d20Spell("Dispel", { category: "defensive", dispels: true });

export const MARKUP = `<img src=x onerror="alert(1)"> & <b>"bold"</b>`;
export const LONG = "Najneobhospodarovávateľnejšie zaklínadlo deviatich podtatranských černokňažníkov";
/** Markup, quotes and the placeholders of each kind of template. */
export const NASTY = `<b class="injected">"a" 'b' \`c\` {{d}} \${e} {name} $&</b>`;
