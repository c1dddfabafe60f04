import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

export interface Computer {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Where Foundry keeps its user data unless it is told otherwise. */
function usualFolders({ platform, home, env }: Computer): string[] {
  const parents: Record<string, string[]> = {
    win32: [env.LOCALAPPDATA || join(home, "AppData", "Local")],
    darwin: [join(home, "Library", "Application Support")],
  };
  const onLinux = [env.XDG_DATA_HOME || join(home, ".local", "share"), home, "/local"];
  const usual = (parents[platform] ?? onLinux).map((parent) => join(parent, "FoundryVTT"));
  return env.FOUNDRY_VTT_DATA_PATH ? [env.FOUNDRY_VTT_DATA_PATH] : usual;
}

/** A user who moves their data leaves its new place in the usual folder's options. */
function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  try {
    const { dataPath } = JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")) as {
      dataPath?: unknown;
    };
    return typeof dataPath === "string" && dataPath ? resolve(folder, dataPath) : undefined;
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

/** `given` is the user data folder, its Data folder or Data/systems, and is taken at its word. */
function dataFolderAt(given: string): string {
  if (isFolder(join(given, "Data"))) return join(given, "Data");
  if (isFolder(given) && basename(given) === "systems") return dirname(given);
  if (isFolder(join(given, "systems")) || (isFolder(given) && basename(given) === "Data")) return given;
  const moved = movedTo(given);
  if (moved && isFolder(join(moved, "Data"))) return join(moved, "Data");
  throw new Error(`${given} is not Foundry's user data folder, which holds a folder named Data.`);
}

/** Foundry's Data folder: the one that `given` names, or else this computer's. */
export function findDataFolder(given: string | undefined, computer: Computer): string {
  if (given !== undefined) return dataFolderAt(resolve(given));
  const usual = usualFolders(computer);
  for (const folder of usual) {
    const moved = movedTo(folder);
    if (isFolder(join(moved ?? folder, "Data"))) return join(moved ?? folder, "Data");
    if (moved) throw new Error(`Foundry's options in ${folder} name ${moved}, which holds no Data folder.`);
  }
  const advice =
    'Name it with "magia install DIR". Foundry shows it as User Data Path, in its configuration.';
  throw new Error(
    ["Foundry's user data folder is not in:", ...usual.map((each) => `  ${each}`), advice].join("\n"),
  );
}
