import { type Data, getProperty, isPlain, objectsEqual, setProperty } from "../common/objects.ts";
import { indexFields, type Manifest, type PackMetadata, type PackSummary } from "../common/protocol.ts";
import { type Documents, keyed, type WorldPack } from "./world.ts";

export class Pack {
  metadata: PackMetadata;
  locked: boolean;
  documents: Documents;
  folders: Documents;

  constructor(saved: WorldPack, packageType: "system" | "world", system: Manifest) {
    const { name, type } = saved.metadata;
    this.metadata = {
      label: name,
      ownership: { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
      flags: {},
      ...saved.metadata,
      id: `${packageType === "world" ? "world" : system.id}.${name}`,
      packageType,
      packageName: packageType === "world" ? "practice" : system.id,
    };
    this.locked = saved.locked ?? packageType === "system";
    this.documents = keyed(type, saved.documents ?? [], system);
    this.folders = keyed("Folder", saved.folders ?? [], system);
  }

  /** Index entries hold stored data: nothing is migrated, and no default is filled in. */
  index(fields: string[] = []): Data[] {
    const paths = [...indexFields(this.metadata.type), ...fields];
    return [...this.documents.values()].map((source) => {
      const entry: Data = {};
      for (const path of paths) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, value);
      }
      return entry;
    });
  }

  find(query: Data): Data[] {
    const tests = Object.entries(query).map(([key, wanted]): ((source: Data) => boolean) => {
      if (key.endsWith("__in")) {
        const values = new Set(wanted as unknown[]);
        return (source) => values.has(getProperty(source, key.slice(0, -4)));
      }
      return (source) => matches(getProperty(source, key), wanted);
    });
    return [...this.documents.values()].filter((source) => tests.every((test) => test(source)));
  }

  summary(): PackSummary {
    const { metadata, locked } = this;
    return { metadata, locked, index: this.index(), folders: [...this.folders.values()] };
  }

  toSaved(): WorldPack {
    const { metadata, locked } = this;
    return { metadata, locked, documents: [...this.documents.values()], folders: [...this.folders.values()] };
  }
}

function matches(value: unknown, wanted: unknown): boolean {
  if (!isPlain(wanted) || !isPlain(value)) return objectsEqual(value, wanted);
  return Object.entries(wanted).every(([key, inner]) => matches(value[key], inner));
}
