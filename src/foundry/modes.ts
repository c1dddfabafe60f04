import { isV14 } from "./version.ts";

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

/** The mode selected under the chat log. v13 calls them `gmroll` and so on; v14's `ic` is public. */
export function selectedMode(): Mode {
  const stored = String(game.settings.get("core", (isV14() ? "messageMode" : "rollMode") as "rollMode"));
  return (["gm", "blind", "self"] as const).find((mode) => stored.startsWith(mode)) ?? "public";
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Who sees a message. These two fields are the same in both versions, unlike the methods that set them. */
export function audience(mode: Mode): { whisper: string[]; blind: boolean } {
  const whisper = { public: [], gm: gmIds(), blind: gmIds(), self: [game.user.id] }[mode];
  return { whisper, blind: mode === "blind" };
}
