import { isV14 } from "./release.ts";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export type Level = keyof typeof LEVELS | number;

export const levelOf = (level: Level): number => (typeof level === "number" ? level : LEVELS[level]);

/** An effect change's `type` in v14, at the index of its `mode` in v13. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
export const CHANGE_PRIORITIES: Record<string, number> = {
  ...Object.fromEntries(CHANGE_TYPES.map((type, mode) => [type, mode * 10])),
  subtract: 20,
};
export const DURATION_UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];
const EXPIRY_EVENTS = ["combatStart", "roundStart", "turnStart", "combatEnd", "roundEnd", "turnEnd"];

const numbered = (names: string, first = 0): Record<string, number> =>
  Object.fromEntries(names.split(" ").map((name, index) => [name, first + index]));

export function constants(): Record<string, unknown> {
  return {
    BASE_DOCUMENT_TYPE: "base",
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    SORT_INTEGER_DENSITY: 100_000,
    FOLDER_MAX_DEPTH: 4,
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    USER_ROLES: ROLES,
    CHAT_MESSAGE_STYLES: numbered("OTHER OOC IC EMOTE"),
    GRID_TYPES: numbered("GRIDLESS SQUARE HEXODDR HEXEVENR HEXODDQ HEXEVENQ"),
    GRID_DIAGONALS: numbered("EQUIDISTANT EXACT APPROXIMATE RECTILINEAR ALTERNATING_1 ALTERNATING_2 ILLEGAL"),
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    REGION_VISIBILITY: numbered("LAYER GAMEMASTER ALWAYS"),
    TOKEN_DISPOSITIONS: numbered("SECRET HOSTILE NEUTRAL FRIENDLY", -2),
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    WALL_DOOR_STATES: numbered("CLOSED OPEN LOCKED"),
    WALL_DOOR_TYPES: numbered("NONE DOOR SECRET"),
    WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
    ...(isV14()
      ? {
          ACTIVE_EFFECT_CHANGE_TYPES: CHANGE_PRIORITIES,
          ACTIVE_EFFECT_DURATION_UNITS: DURATION_UNITS,
          ACTIVE_EFFECT_EXPIRY_EVENTS: EXPIRY_EVENTS,
          ACTIVE_EFFECT_SHOW_ICON: numbered("NEVER CONDITIONAL ALWAYS"),
        }
      : {
          ACTIVE_EFFECT_MODES: numbered(CHANGE_TYPES.join(" ").toUpperCase()),
          DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
          MEASURED_TEMPLATE_TYPES: { CIRCLE: "circle", CONE: "cone", RECTANGLE: "rect", RAY: "ray" },
        }),
  };
}
