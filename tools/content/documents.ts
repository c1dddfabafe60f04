import { escapeHTML } from "../../practice/common/helpers.ts";
import { asData, type Data, deepClone, setProperty } from "../../practice/common/objects.ts";
import { tokenDefaults } from "../../src/data/token-defaults.ts";
import type { Language } from "../../src/rules/languages.ts";
import { derivedId } from "../../src/rules/text.ts";
import { type Entry, FORMS, type Kind } from "./entries.ts";
import { folderId } from "./folders.ts";
import { iconPath } from "./icons.ts";
import { models, throughModel } from "./models.ts";
import type { Report } from "./report.ts";
import { type Source, SORT_STEP, stats } from "./source.ts";

const LINKED: Record<string, Kind> = { spell: "spells", item: "gear", actor: "actors" };

export function uuidOf({ kind, id }: Entry, language: Language): string {
  return `Compendium.magia.${kind}-${language}.${FORMS[kind].documentName}.${id}`;
}

function paragraphs(text: string): string {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => `<p>${escapeHTML(paragraph.replace(/\s*\n\s*/g, " ")).replaceAll("&#x27;", "'")}</p>`)
    .join("");
}

function prototypeToken({ type, folder, size, icon }: Entry, name: string, system: Data): Data {
  const isCharacter = type.endsWith("Character");
  return {
    name,
    texture: { src: iconPath(icon) },
    width: size,
    height: size,
    ...tokenDefaults({
      isCharacter,
      hasPower: Boolean(asData(system.casting).dice),
      isFriendly: isCharacter || folder === "summoned",
    }),
  };
}

/** Turns entries into the documents of one language, which link only to each other. */
export class Edition {
  constructor(
    readonly report: Report,
    readonly entries: Entry[],
    readonly language: Language,
  ) {}

  document(entry: Entry): Source {
    const name = entry.text[this.language].name ?? "";
    const system = this.#system(entry);
    const document = {
      _id: entry.id,
      name,
      type: entry.type,
      img: iconPath(entry.icon),
      folder: folderId(entry.kind, entry.ruleSet, entry.folder),
      system,
      effects: [],
      _stats: stats(),
    };
    if (entry.kind !== "actors") return document;
    return { ...document, items: this.#items(entry), prototypeToken: prototypeToken(entry, name, system) };
  }

  #system(entry: Entry): Data {
    const { documentName, texts } = FORMS[entry.kind];
    const given = deepClone(entry.system);
    Object.entries(texts).forEach(([key, path], index) => {
      const text = entry.text[this.language][key];
      if (text) setProperty(given, path, index === 0 ? paragraphs(text) : text);
    });
    // A variant's name is given in each language. The model refuses one that is missing.
    for (const variant of Array.isArray(given.variants) ? given.variants.map(asData) : []) {
      variant.name = asData(variant.name)[this.language] ?? "";
    }
    if (entry.kind === "spells") Object.assign(given, { key: entry.key, summons: this.#summons(entry) });
    const Model = models[documentName][entry.type];
    if (!Model) return given;
    const { system, reasons } = throughModel(Model, given);
    this.report.add(entry.file, ...reasons);
    return system;
  }

  #summons(spell: Entry): Data[] {
    return spell.summons.flatMap(({ count = 1, ...link }) =>
      this.#follow(spell, link, ["actor", "item"]).map((found) => ({
        uuid: uuidOf(found, this.language),
        name: found.text[this.language].name ?? "",
        count,
      })),
    );
  }

  #items(actor: Entry): Source[] {
    const carried = actor.items.flatMap((link) => this.#follow(actor, link, ["spell", "item"]));
    return carried.map((item, index) => {
      if (carried.indexOf(item) < index)
        this.report.add(actor.file, `duplicate id: ${item.key} is listed twice`);
      return {
        ...this.document(item),
        _id: derivedId(actor.id, item.id),
        folder: null,
        sort: (index + 1) * SORT_STEP,
        _stats: stats(uuidOf(item, this.language)),
      };
    });
  }

  #follow(from: Entry, link: Data, allowed: string[]): Entry[] {
    const refuse = (reason: string): Entry[] => (this.report.add(from.file, reason), []);
    const [word = "", ...others] = Object.keys(link);
    if (!allowed.includes(word) || others.length > 0) {
      return refuse(`${JSON.stringify(link)} must name one ${allowed.join(" or one ")}`);
    }
    const found = this.entries.find(({ kind, key }) => kind === LINKED[word] && key === link[word]);
    if (!found) return refuse(`dead link: packs/${LINKED[word]} has no "${String(link[word])}"`);
    if ([from.ruleSet, "common"].includes(found.ruleSet)) return [found];
    return refuse(`the ${word} "${found.key}" belongs to the other rule set`);
  }
}
