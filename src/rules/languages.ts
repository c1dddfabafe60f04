export const LANGUAGES = ["en", "es", "sk"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Values = Record<string, string | number>;

/** Puts a value in the place of each `{name}`. What a value holds is never read as a placeholder. */
export function fillIn(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
