// Stand-ins for the modules that Magia works with. Each behaves as that module's public source does.
import type { Tab } from "./tab.ts";

export const ROLLING_MS = 3000;

/**
 * Dice So Nice throws the dice of each new message. As in its older versions, waiting on a message that is not
 * rolling never ends. With `hangs`, no dice ever land.
 */
export function diceSoNice(tab: Tab, { hangs = false } = {}) {
  const { Hooks, setTimeout } = tab.globals;
  const land = (then: () => void) => hangs || setTimeout(then, ROLLING_MS);
  const shown: object[] = [];
  Hooks.on("createChatMessage", ({ id, isRoll }: any) => {
    if (isRoll) land(() => Hooks.callAll("diceSoNiceRollComplete", id));
  });
  tab.game.dice3d = {
    waitFor3DAnimationByMessageID: (wanted: string) =>
      new Promise((resolve) =>
        Hooks.on("diceSoNiceRollComplete", (id: string) => void (id === wanted && resolve(true))),
      ),
    showForRoll(
      roll: any,
      _user: unknown,
      synchronize: boolean,
      users: string[] | null,
      blind: boolean,
      id: string,
    ) {
      shown.push({ total: roll.total, synchronize, users: users && [...users], blind, id });
      return new Promise((resolve) => land(() => resolve(true)));
    },
  };
  Hooks.call("diceSoNiceInit", tab.game.dice3d);
  return shown;
}

/**
 * Automated Animations plays on the user's targets unless it is given others, and plays each Active Effect that this
 * user creates. A listener can stop it. `menus` gives the kind of animation by an item's name.
 */
export function automatedAnimations(tab: Tab, menus: Record<string, string> = {}) {
  const { Hooks } = tab.globals;
  const played: string[] = [];
  async function playAnimation(token: any, item: any, options: object = {}) {
    const data: any = { token, targets: [...tab.game.user.targets], item, ...options };
    Hooks.callAll("AutomatedAnimations-WorkflowStart", data, { menu: menus[item.name] ?? "range" });
    const names = data.targets.map((target: any) => target.document.name).join(", ");
    if (!data.stopWorkflow) played.push(`${item.name}: ${token.document.name} > ${names}`);
  }
  Hooks.on("createActiveEffect", (effect: any, _options: object, user: string) => {
    const [token] = effect.parent.getActiveTokens();
    if (user === tab.game.user.id)
      void playAnimation(token, effect, { targets: [token], activeEffect: true });
  });
  tab.globals.AutomatedAnimations = { playAnimation };
  Hooks.callAll("aa.initialize");
  return played;
}

const TEXT_SETTINGS = ["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"];

/** Item Piles checks the settings that a system gives it, and then sorts items by them. */
export function itemPiles(tab: Tab) {
  const { getProperty } = tab.globals.foundry.utils;
  let settings: any;
  function addSystemIntegration(given: any) {
    const texts = [...TEXT_SETTINGS.map((key) => given[key]), ...given.ITEM_FILTERS.flatMap(Object.values)];
    if (texts.some((text) => typeof text !== "string")) throw new Error("A setting must be of type string");
    settings = given;
  }
  tab.game.itempiles = { API: { addSystemIntegration } };
  tab.globals.Hooks.callAll("item-piles-ready");
  return {
    settings,
    isLoot: (item: object) =>
      !settings.ITEM_FILTERS.some(({ path, filters }: any) =>
        filters.split(",").includes(getProperty(item, path)),
      ),
    stackOf: (item: any) =>
      settings.UNSTACKABLE_ITEM_TYPES.includes(item.type)
        ? null
        : getProperty(item, settings.ITEM_QUANTITY_ATTRIBUTE),
  };
}
