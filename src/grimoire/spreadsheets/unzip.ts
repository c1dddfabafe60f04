import { type UnzipFileInfo, unzipSync } from "fflate";
import { MAX_BYTES, type Session } from "./session.ts";

/** The most that deflate can make of one byte. */
const MAX_RATIO = 1032;

/** Packing never doubles a file, so one that claims as much counts as the most that it could hold. */
function unpackedSize({ size, originalSize }: UnzipFileInfo): number {
  return size > originalSize * 2 ? size * MAX_RATIO : Math.max(size, originalSize);
}

/** The XML files of a zip archive. fflate cuts each off at the size that it claims, so none can outgrow the limit. */
export function unzipXml(archive: Uint8Array, session: Session): Map<string, Uint8Array> {
  let total = 0;
  const filter = (file: UnzipFileInfo): boolean => {
    total += unpackedSize(file);
    if (total > MAX_BYTES) throw session.tooLarge();
    return /\.(?:xml|rels)$/.test(file.name);
  };
  return new Map(Object.entries(unzipSync(archive, { filter })));
}
