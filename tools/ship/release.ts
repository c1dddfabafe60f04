import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesIn, write } from "../build/files.ts";
import { type Manifest, readManifest } from "../build/manifest.ts";

export const ZIP = "magia.zip";

/** A fixed date makes the same build give the same zip. */
const ZIP_DATE = new Date(2020, 0, 1);

export interface Addresses {
  download?: string;
  manifest?: string;
}

function checked(name: string, address: string): string {
  if (URL.canParse(address) && /^https?:$/.test(new URL(address).protocol)) return address;
  throw new Error(`The ${name} address must be a whole http or https URL, not "${address}".`);
}

/** Foundry looks for updates at the manifest address, so on GitHub it must be that of the latest release. */
function manifestBeside(download: string): string {
  const beside = new URL("system.json", download).href;
  return beside.replace(
    /\/releases\/download\/[^/]+\/system\.json$/,
    "/releases/latest/download/system.json",
  );
}

export function addressesFor({ download, manifest }: Addresses): Addresses {
  const addresses: Addresses = {};
  if (download)
    Object.assign(addresses, { download, manifest: manifestBeside(checked("download", download)) });
  if (manifest) addresses.manifest = checked("manifest", manifest);
  return addresses;
}

/** Where users read about the system and report bugs. Only a release's address says where its repository is. */
export function linksFor(download = ""): Pick<Manifest, "url" | "bugs" | "readme" | "media"> {
  const [, url, tag] = /^(.+)\/releases\/download\/([^/]+)\/[^/]+$/.exec(download) ?? [];
  if (!url) return {};
  const picture = (name: string): string => `${url}/raw/${tag}/docs/images/${name}.png`;
  return {
    url,
    bugs: `${url}/issues`,
    readme: `${url}/blob/${tag}/README.md`,
    media: [
      { type: "setup", url: picture("cast"), thumbnail: picture("cast") },
      ...["sheet", "panel"].map((name) => ({ type: "screenshot", url: picture(name) })),
    ],
  };
}

/** Writes the zip and the manifest that Foundry installs from. The zip holds the same manifest. */
export function writeRelease(dist: string, out: string, given: Addresses): void {
  const published = { ...addressesFor(given), ...linksFor(given.download) };
  const manifest = `${JSON.stringify({ ...readManifest(dist), ...published }, null, 2)}\n`;
  const files = Object.fromEntries(filesIn(dist).map((file) => [file, readFileSync(join(dist, file))]));
  const zip = zipSync({ ...files, "system.json": Buffer.from(manifest) }, { level: 9, mtime: ZIP_DATE });
  write(join(out, ZIP), zip);
  write(join(out, "system.json"), manifest);
}

/** Throws unless the tag, system.json and package.json name one version. */
export function checkTag(tag: string, root: string): void {
  const { version } = readManifest(root);
  const npm = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };
  if (tag !== `v${version}`)
    throw new Error(`The tag "${tag}" disagrees with system.json, which needs v${version}.`);
  if (npm.version !== version)
    throw new Error(`package.json has ${npm.version}, but system.json has ${version}.`);
}
