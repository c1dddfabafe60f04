import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { applyChanges, effectiveChanges, mergeObject } from "../../practice/common/changes.ts";
import { faults } from "../../practice/common/faults.ts";
import { isNewerVersion } from "../../practice/common/helpers.ts";
import { installCommon } from "../../practice/common/index.ts";

let api: any;

function install(generation: 13 | 14) {
  installCommon((api = {}), { generation });
  const f = api.foundry.data.fields;
  return class extends api.foundry.abstract.TypeDataModel {
    static defineSchema() {
      return {
        level: new f.NumberField({
          required: true,
          nullable: false,
          integer: true,
          min: 1,
          max: 9,
          initial: 1,
        }),
        bonus: new f.NumberField({ required: true }),
        school: new f.StringField({ required: true, choices: ["fire", "ice"], initial: "fire" }),
        tags: new f.SetField(new f.StringField()),
        marks: new f.TypedObjectField(new f.SchemaField({ n: new f.NumberField({ initial: 0 }) })),
        source: new f.DocumentUUIDField({ type: "Actor" }),
      };
    }

    static validateJoint({ level, school }: any) {
      if (level === 9 && school === "ice") throw new Error("too cold");
    }
  } as any;
}

beforeEach(() => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  faults().length = 0;
});

describe("a data model", () => {
  test("cleans before it validates", () => {
    const Model = install(13);
    const model = new Model({
      level: "12.4",
      bonus: "",
      school: " fire ",
      tags: ["a"],
      marks: { x: {} },
      odd: 1,
    });
    const clean = {
      level: 9,
      bonus: null,
      school: "fire",
      tags: ["a"],
      marks: { x: { n: 0 } },
      source: null,
    };
    expect(model.toObject()).toEqual(clean);
    expect(model.tags).toEqual(new Set(["a"]));
  });

  test.each([
    [{ level: "many" }, /level: must be a finite number/],
    [{ school: "mud" }, /mud is not a valid choice/],
    [{ source: "Item.aaaaaaaaaaaaaaaa" }, /UUID of a Actor/],
    [{ level: 9, school: "ice" }, /too cold/],
  ])("refuses %j and stays as it was", (data, message) => {
    const Model = install(13);
    const model = new Model();
    expect(() => new Model({ ...data })).toThrow(message);
    expect(() => model.updateSource(data)).toThrow(message);
    expect(model.toObject()).toEqual(new Model().toObject());
  });

  test("falls back on initial values when it is not strict", () => {
    expect(install(13).fromSource({ level: "many", bonus: 2 })).toMatchObject({ level: 1, bonus: 2 });
  });

  test("merges objects, replaces arrays, and reports only what differs", () => {
    const model = new (install(13))({ tags: ["a", "b"], marks: { x: { n: 1 }, y: { n: 2 } } });
    const diff = model.updateSource({ level: 1, tags: ["c"], "marks.-=x": null, "marks.z": {} });
    expect(diff).toEqual({ tags: ["c"], marks: { "-=x": null, z: { n: 0 } } });
    expect(model.marks).toEqual({ y: { n: 2 }, z: { n: 0 } });
  });

  test("takes operators in v14, and refuses v13's keys", () => {
    const model = new (install(14))({ marks: { x: { n: 1 } } });
    model.updateSource({ marks: api._replace({ y: { n: 2 }, z: { n: 3 } }) });
    model.updateSource({ "marks.y": api._del });
    expect(model.marks).toEqual({ z: { n: 3 } });
    expect(() => model.updateSource({ "==marks": {} })).toThrow(/deprecated/);
    expect(faults()).toHaveLength(1);
  });
});

test("the difference that is sent has the effect of the whole change", () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.dictionary(fc.constantFrom("a", "b", "c"), fc.oneof({ maxDepth: 3 }, fc.nat(2), tie("tree"))),
  }));
  const property = fc.property(tree, tree, fc.constantFrom("a", "b", "c"), (before, merged, removed) => {
    const changes = { ...merged, [`-=${removed}`]: null };
    const after = applyChanges(structuredClone(before), changes);
    const diff = effectiveChanges(changes, before, after, true);
    expect(applyChanges(structuredClone(before), diff)).toEqual(after);
  });
  fc.assert(property, { seed: 13 });
});

test("mergeObject honours its options, and each version's name for deletions", () => {
  install(13);
  expect(mergeObject({ a: { b: 1 } }, { "a.c": 2, d: 3 }, { insertKeys: false })).toEqual({
    a: { b: 1, c: 2 },
  });
  expect(mergeObject({ a: 1, b: 1 }, { "-=a": null }, { performDeletions: true })).toEqual({ b: 1 });
  install(14);
  expect(() => mergeObject({}, {}, { performDeletions: true })).toThrow(/applyOperators/);
});

test("a namespace refuses what it lacks, and tolerates probes", () => {
  install(14);
  expect(api.foundry.then).toBeUndefined();
  expect(() => api.foundry.utils.objectsEqual).toThrow(/foundry.utils.objectsEqual/);
});

test("versions compare part by part", () => {
  expect([isNewerVersion("13.10", "13.9"), isNewerVersion("13", "13.1")]).toEqual([true, false]);
});
