import { chatLog } from "../../foundry/chat.ts";
import { effectFields } from "../../foundry/effects.ts";
import { descriptionHTML } from "../../ui/cards/description.ts";
import { present, type Probe, read, same } from "../probe.ts";

/* What Magia assumes of the chat log, of enriched text and of the conventions that all systems share. */

/** Foundry draws a new message in its own time. */
async function isLoggedSoon(message: ChatMessage.Implementation): Promise<boolean> {
  for (let tries = 0; tries < 50 && !message.logged; tries++)
    await new Promise((resolve) => setTimeout(resolve, 100));
  return message.logged;
}

/** Only a card that is `logged` is ever redrawn. */
export const chat: Probe = async (scratch) => {
  const message = present(
    "A new message",
    await ChatMessage.create({ ...scratch.quiet, content: scratch.name }),
  );
  same("A new message is logged", await isLoggedSoon(message), true);
  const found = [typeof chatLog()?.notify, typeof chatLog()?.active, typeof read(ui, "sidebar.expanded")];
  same("The chat's notify and active, and the sidebar's expanded", found, ["function", "boolean", "boolean"]);
  present("The pane of chat notices", document.getElementById("chat-notifications"));
};

export const descriptions: Probe = async (scratch) => {
  const actor = await scratch.actor("d20Npc", { attributes: { int: 16 } });
  same("@int in a roll", Roll.replaceFormulaData("@int", actor.getRollData()), "3");
  const raw = `<p onclick="void 0"><b>@UUID[${actor.uuid}]</b> [[1d6 + @int]]</p><section class="secret">x</section>`;
  const html = await descriptionHTML(raw, { rollData: actor.system.formulaValues });
  const { body } = new DOMParser().parseFromString(html, "text/html");
  same("Scripts and secrets left", body.querySelectorAll("[onclick], .secret").length, 0);
  same("The link", body.querySelector<HTMLElement>("b a")?.dataset.uuid, actor.uuid);
  same("The inline roll", body.querySelector<HTMLElement>(".inline-roll")?.dataset.formula, "1d6 + 3");
};

export const preparation: Probe = async (scratch) => {
  const actor = await scratch.actor("d20Npc");
  const fields = effectFields({
    additions: [{ key: "system.bonuses.defence", value: 2 }],
    statuses: [],
    shown: false,
  });
  const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: scratch.name, ...fields }]);
  actor.prepareData();
  same("A bonus of 2, prepared twice", actor.system.bonuses.defence, 2);
  await present("A new effect", effect).update({ disabled: true });
  same("The bonus, switched off", actor.system.bonuses.defence, 0);
  same(
    "The effect's sheet is a window",
    effect?.sheet instanceof foundry.applications.api.ApplicationV2,
    true,
  );
};

export const calendar: Probe = () => {
  const { year, day, hour, minute, second } = game.time.components;
  same("The parts of the date are numbers", [year, day, hour, minute, second].every(Number.isFinite), true);
  same("A round has a length", CONFIG.time.roundTime > 0, true);
};

/** Magia's text is sized in rem, and so follows the font size setting if Foundry's own text is. */
export const fonts: Probe = () => {
  const sizes = ["1rem", "var(--font-size-16, 1px)"].map((fontSize) => {
    const sample = document.body.appendChild(document.createElement("span"));
    sample.style.fontSize = fontSize;
    const size = getComputedStyle(sample).fontSize;
    sample.remove();
    return size;
  });
  same("Foundry's 16-point text, beside 1rem", sizes[1], sizes[0]);
};
