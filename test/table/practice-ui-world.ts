import { fileURLToPath } from "node:url";
import { USER_IDS } from "./support/table.ts";

export const id = (name: string) => name.padEnd(16, "0");

const token = (name: string, actor: string, column: number, extra = {}) => ({
  _id: id(`token${name}`),
  name,
  actorId: id(actor),
  x: column * 100,
  y: 200,
  bar1: { attribute: "health" },
  ...extra,
});

/** For `test.use`: a toy system, and a world in which player 1 owns Ana and player 2 may look at her. */
export const toy = {
  systemDir: fileURLToPath(new URL("practice-ui-system", import.meta.url)),
  world: {
    actors: [
      {
        _id: id("Ana"),
        name: "Ana",
        type: "hero",
        ownership: { [USER_IDS.player1]: 3, [USER_IDS.player2]: 2 },
      },
      { _id: id("Wolf"), name: "Wolf", type: "beast" },
    ],
    items: [{ _id: id("Rope"), name: "Rope", type: "tool", ownership: { default: 2 } }],
    scenes: [
      {
        name: "Field",
        active: true,
        width: 1200,
        height: 700,
        padding: 0,
        flags: { world: { hint: { sk: "Klikni na Anu." } } },
        tokens: [
          token("Ana", "Ana", 1, { actorLink: true }),
          token("Wolf", "Wolf", 2),
          token("Lurker", "Wolf", 3, { hidden: true }),
        ],
      },
    ],
    packs: [
      {
        metadata: { name: "tools", label: "Tools", type: "Item" },
        folders: [{ _id: id("Sharp"), name: "Sharp", type: "Item" }],
        documents: [{ _id: id("Knife"), name: "Knife", type: "tool", folder: id("Sharp") }],
      },
      {
        metadata: { name: "guide", label: "Guide", type: "JournalEntry" },
        documents: [
          {
            name: "Rules",
            pages: [
              { name: "First", type: "text", text: { content: `<p>Take @UUID[Item.${id("Rope")}].</p>` } },
            ],
          },
        ],
      },
    ],
  },
};
