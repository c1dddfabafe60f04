// Plain JavaScript, since launch.js needs it before anything is installed.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Whether node_modules holds what the lockfile asks for. It compares contents, since a checkout resets dates.
 * @param {string} root
 */
export function isInstalled(root) {
  const packagesOf = (file) => JSON.parse(readFileSync(join(root, file), "utf8")).packages;
  const wanted = packagesOf("package-lock.json");
  let present;
  try {
    // npm writes this record last, so an interrupted install has none.
    present = packagesOf("node_modules/.package-lock.json");
  } catch {
    return false;
  }
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    if (!path || (optional && !present[path])) return true;
    return present[path]?.version === version && existsSync(join(root, path));
  });
}
