import { effectFields } from "../../foundry/effects.ts";
import { actorAt } from "../../play/world/actors.ts";
import { derivedId } from "../../rules/text.ts";
import { present, type Probe, read, same, Skip } from "../probe.ts";

/** What a card creates has an id that derives from the card. */
export const keepId: Probe = async (scratch) => {
  const actor = await scratch.actor("d20Npc");
  const _id = derivedId(actor.uuid, "probe");
  await actor.createEmbeddedDocuments("Item", [{ _id, name: scratch.name, type: "gear" }], { keepId: true });
  await actor.createEmbeddedDocuments("ActiveEffect", [{ _id, name: scratch.name }], { keepId: true });
  same("The item and the effect keep their id", [actor.items.has(_id), actor.effects.has(_id)], [true, true]);
  const message = await ChatMessage.create(
    { ...scratch.quiet, _id, content: scratch.name },
    { keepId: true },
  );
  same("The message's id", message?.id, _id);
};

/** Magia tells its own writes by an option, and adds a wound's consequences to the update that brings it. */
export const hooks: Probe = async (scratch) => {
  const base = await scratch.actor("d20Npc");
  const { actor: synthetic } = await scratch.token(base);
  for (const actor of [base, synthetic]) {
    const heard: unknown[] = [];
    scratch.on("preUpdateActor", ({ uuid }: Actor.Implementation, changes: object) => {
      if (uuid === actor.uuid) foundry.utils.setProperty(changes, "system.marks", [uuid]);
    });
    scratch.on("updateActor", ({ uuid }: Actor.Implementation, _: object, options: object, user: string) => {
      if (uuid === actor.uuid) heard.push(read(options, "magia"), user);
    });
    await actor.update({ system: { health: { value: actor === base ? 5 : 4 } } }, {
      magia: "play",
    } as object);
    scratch.stopListening();
    same(`The option and user that updateActor got for ${actor.uuid}`, heard, ["play", game.user.id]);
    same("What preUpdateActor added", actor.system.marks, [actor.uuid]);
  }
};

/** Lists are replaced whole, objects merge, and an object can be emptied and filled again. */
export const updates: Probe = async (scratch) => {
  const actor = await scratch.actor("d20Npc", {
    marks: ["a", "b"],
    skills: [{ name: "a", points: 5 }, { name: "b" }],
  });
  const stored = (key: string): unknown => read(actor.toObject(), `system.${key}`);
  await actor.update({ system: { marks: ["c"], skills: [{ name: "c" }] } });
  const replaced = [["c"], [{ name: "c", points: 1, attribute: "int" }]];
  same("Lists after an update", [stored("marks"), stored("skills")], replaced);
  await actor.update({ system: { ongoing: { end: "abandoned", round: 1 } } });
  await actor.update({ system: { ongoing: { round: 2 } } });
  same("An object after two updates", [stored("ongoing.end"), stored("ongoing.round")], ["abandoned", 2]);
  await actor.update({ system: { ongoing: null, health: { value: null, max: 7 } } });
  same("An emptied object and number", [stored("ongoing"), stored("health.value")], [null, null]);
  same("An empty pool is full", actor.system.health.value, 7);
};

/** A migration tells a saved update from a refused one by what it resolves to. */
export const refusals: Probe = async (scratch) => {
  const base = await scratch.actor("d20Npc", { health: { value: 5, max: 5 } });
  const { actor: synthetic } = await scratch.token(base);
  for (const actor of [base, synthetic]) {
    const saved = await actor.update({ system: { health: { value: 5 } } }, { diff: false });
    same(`An update of ${actor.uuid} with diff: false is saved`, Boolean(saved), true);
  }
  scratch.on("preUpdateActor", ({ uuid }: Actor.Implementation) => uuid !== base.uuid);
  const refused = await base.update({ system: { health: { value: 1 } } });
  same("A refused update and the value after it", [Boolean(refused), base.system.health.value], [false, 5]);
};

/** An effect adds to a number before derived values follow, and has nothing that Foundry could expire. */
export const effects: Probe = async (scratch) => {
  const actor = await scratch.actor("d20Npc", { bonuses: { defence: 1 } });
  const defence = (): number => Number(read(actor, "system.defence"));
  const before = defence();
  const additions = [{ key: "system.bonuses.defence", value: 2 }];
  const data = { name: scratch.name, origin: actor.uuid, transfer: false };
  const fields = effectFields({ additions, statuses: ["charm"], shown: true });
  const [created] = await actor.createEmbeddedDocuments("ActiveEffect", [{ ...data, ...fields }]);
  const effect = present("A new effect", created);
  same("The bonus and the defence", [actor.system.bonuses.defence, defence()], [3, before + 2]);
  same("The stored bonus", read(actor.toObject(), "system.bonuses.defence"), 1);
  same("The actor has the status", actor.statuses.has("charm"), true);
  same("The status is registered", CONFIG.statusEffects.filter(({ id }) => id === "charm").length, 1);
  const limits = ["seconds", "rounds", "turns", "value", "expiry"].filter((key) => {
    const limit = Object.entries(effect.toObject().duration).find(([name]) => name === key)?.[1];
    return typeof limit === "string" || Number.isFinite(limit);
  });
  same("The effect's own limits", limits, []);
  await effect.delete();
  same("The defence afterwards", defence(), before);
};

/** Each unlinked token has an actor, a UUID and values of its own, and inherits the rest. */
export const tokens: Probe = async (scratch) => {
  const base = await scratch.actor("d20Npc", { health: { value: 9, max: 9 } });
  const [hurt, other] = [await scratch.token(base), await scratch.token(base)];
  same("The UUID of a token's actor", hurt.actor.uuid, `${hurt.uuid}.Actor.${base.id}`);
  same("That UUID leads to it", actorAt(hurt.actor.uuid) === hurt.actor, true);
  await hurt.actor.update({ system: { health: { value: 4 } } });
  await hurt.actor.createEmbeddedDocuments("ActiveEffect", [{ name: scratch.name }]);
  await base.update({ system: { health: { max: 12 } } });
  const states = [base, hurt.actor, other.actor].map(
    ({ system: { health }, effects }) => `${health.value}/${health.max}, ${effects.size}`,
  );
  same("Health and effects of the actor and two tokens", states, ["9/12, 0", "4/12, 1", "9/12, 0"]);
  same("What the token stores", read(hurt.toObject(), "delta.system.health"), { value: 4 });
  same("The token's bar", read(hurt.getBarAttribute("bar1", { alternative: "health" }) ?? {}, "value"), 4);
};

/** A summoned creature belongs to its summoner's players, and its base actor does not. */
export const ownership: Probe = async (scratch) => {
  const player = game.users.find((user) => !user.isGM && user.hasRole("PLAYER"));
  if (!player) throw new Skip("noPlayer");
  const base = await scratch.actor("d20Npc");
  const delta = { ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } };
  const token = await scratch.token(base, { delta });
  const owned = [
    token.testUserPermission(player, "OWNER"),
    ...[token.actor, base].map((actor) => actor.testUserPermission(player, "OWNER")),
  ];
  same("A player owns the token, its actor and the base actor", owned, [true, true, false]);
};
