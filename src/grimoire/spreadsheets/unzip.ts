import { Inflate, unzipSync } from "fflate";
import { MAX_BYTES, type Session } from "./session.ts";

/** Deflate packs about a thousand to one at most, so one step overshoots the limit by 4 MB at most. */
const STEP = 4096;
const DIRECTORY_END = 0x06054b50;
const ENTRY = 0x02014b50;
const ENTRY_HEADER = 46;

function join(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
  return whole;
}

/** Each file's bytes as they are stored. fflate would unpack into a buffer of the size that the archive claims. */
function storedFiles(archive: Uint8Array): { name: string; deflated: boolean; bytes: Uint8Array }[] {
  const copy = new Uint8Array(archive);
  const view = new DataView(copy.buffer);
  let end = copy.length - 22;
  while (view.getUint32(end, true) !== DIRECTORY_END) end--;
  const deflated = new Set<string>();
  let at = view.getUint32(end + 16, true);
  // A Zip64 archive keeps the directory's place in a record of its own.
  if (at === 0xffffffff) at = view.getUint32(view.getUint32(end - 12, true) + 48, true);
  while (view.getUint32(at, true) === ENTRY) {
    const [name = 0, extra = 0, comment = 0] = [28, 30, 32].map((offset) =>
      view.getUint16(at + offset, true),
    );
    const path = new TextDecoder().decode(copy.subarray(at + ENTRY_HEADER, at + ENTRY_HEADER + name));
    if (view.getUint16(at + 10, true) !== 0) deflated.add(path);
    view.setUint16(at + 10, 0, true);
    at += ENTRY_HEADER + name + extra + comment;
  }
  let room = copy.length;
  // Entries that overlap add up to more than the archive holds.
  const files = unzipSync(copy, { filter: ({ size }) => (room -= size) >= 0 });
  if (room < 0) throw new RangeError("The archive's entries overlap.");
  return Object.entries(files).map(([name, bytes]) => ({ name, bytes, deflated: deflated.has(name) }));
}

/** Unpacks a zip archive, counting the bytes that really come out. Throws if it is damaged or too large. */
export function unzip(archive: Uint8Array, session: Session): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let total = 0;
  for (const { name, bytes, deflated } of storedFiles(archive)) {
    const chunks: Uint8Array[] = [];
    const take = (chunk: Uint8Array): void => {
      total += chunk.length;
      if (total > MAX_BYTES) throw session.tooLarge();
      chunks.push(chunk);
    };
    if (deflated) {
      const inflate = new Inflate(take);
      for (let at = 0; at < bytes.length; at += STEP) {
        inflate.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
      }
    } else take(bytes);
    files.set(name, join(chunks));
  }
  return files;
}
