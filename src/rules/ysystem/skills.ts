import type { Attribute, Defence } from "./values.ts";

/** Each skill's attribute, and the defence that it is usually rolled against. */
export const SKILLS = {
  conversation: ["car", "composure"],
  intimidation: ["car", "composure"],
  seduction: ["car", "composure"],
  deception: ["car", "insight"],
  athletics: ["des", "agility"],
  driving: ["des", "agility"],
  fighting: ["des", "agility"],
  concealment: ["des", "insight"],
  stealth: ["des", "insight"],
  might: ["fue", "agility"],
  firstAid: ["int", null],
  culture: ["int", null],
  language1: ["int", null],
  language2: ["int", null],
  research: ["int", null],
  mechanics: ["int", null],
  memory: ["int", null],
  observation: ["per", "agility"],
  hearing: ["per", "agility"],
  marksmanship: ["per", "agility"],
  psychology: ["per", "composure"],
  surroundings: ["per", null],
  tracking: ["per", null],
  survival: ["per", null],
} as const satisfies Record<string, readonly [Attribute, Defence | null]>;

export type Skill = keyof typeof SKILLS;

export function isSkill(key: string): key is Skill {
  return Object.hasOwn(SKILLS, key);
}
