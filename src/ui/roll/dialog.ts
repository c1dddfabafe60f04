import { pickPoint } from "../../foundry/canvas.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { MODES } from "../../foundry/modes.ts";
import type { Aim } from "../../play/rolls/aim.ts";
import type { Attempt } from "../../play/rolls/attempt.ts";
import { CastAttempt } from "../../play/rolls/cast.ts";
import type { ChoiceValue, OptionInput } from "../../play/rolls/options.ts";
import { previewArea } from "../../play/targeting/drawings.ts";
import { targetedTokens, toTargets } from "../../play/targeting/targets.ts";
import { tokenAt } from "../../play/world/actors.ts";
import { orRefuse } from "../../play/world/refusal.ts";
import { follow } from "../follow.ts";
import { besideSidebar, isTag, MagiaWindow, type Parts, templatePath, type WindowShape } from "../window.ts";
import { oddsView, targetOddsText } from "./odds-view.ts";
import * as view from "./view.ts";

type Control = HTMLInputElement | HTMLSelectElement;

const WIDTH = 420;

const open = new Map<string, RollDialog>();

function chosenValue(input: OptionInput, typed: string, ticked: boolean): ChoiceValue {
  if (input.type !== "number") return input.type === "tick" ? ticked : typed;
  return typed === "" && input.canBeBlank ? null : Number(typed);
}

/** Shows what a roll will cost and its odds, as the choices change. Typing redraws only the odds. */
export class RollDialog extends MagiaWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["magia", "magia-roll"],
    form: { handler: RollDialog.submit },
    actions: { point: RollDialog.point },
  };

  static override PARTS: Parts = Object.fromEntries(
    ["header", "targets", "choices", "odds", "footer"].map((part) => [
      part,
      { template: templatePath(`roll/${part}`) },
    ]),
  );

  private readonly closing = new AbortController();
  private readonly opener = document.activeElement;
  private obstacle = "";
  private drawn = "null";

  private constructor(
    private readonly attempt: Attempt,
    private readonly aim: Aim,
    private readonly answer: (confirmed: boolean) => void,
  ) {
    super({
      classes: [`magia-${attempt.actor.system.rules.id}`],
      position: { width: WIDTH, left: besideSidebar(WIDTH), top: 24 },
    });
  }

  /** Resolves true once the user confirms. An actor has one roll under way, so an earlier dialog is cancelled. */
  static async ask(attempt: Attempt, aim: Aim): Promise<boolean> {
    await open.get(attempt.actor.uuid)?.close();
    return new Promise((resolve, reject) => {
      const dialog = new RollDialog(attempt, aim, resolve);
      open.set(attempt.actor.uuid, dialog);
      dialog.render({ force: true }).catch(reject);
    });
  }

  override get title(): string {
    return view.titleOf(this.attempt);
  }

  protected override _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const { attempt, aim } = this;
    this.obstacle = view.obstacleTo(attempt, aim);
    const context = {
      id: this.id,
      header: view.headerView(attempt),
      targets: view.targetsView(attempt, aim),
      choices: view.choicesView(attempt),
      odds: oddsView(attempt, aim, this.obstacle),
      footer: view.footerView(attempt),
    };
    return Promise.resolve(context as foundry.applications.api.ApplicationV2.RenderContext);
  }

  protected override async _onFirstRender(...args: Parameters<WindowShape["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input", "select")) this.onInput(target);
    });
    follow(this, ["targetToken"], ({ isSelf }: User.Implementation) => void (isSelf && this.retarget()));
    follow(this, ["updateActor"], ({ uuid }: Actor.Implementation) => {
      if (uuid === this.attempt.actor.uuid) this.onActorChange();
    });
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  /** The rows and the button are patched in place, so that no control is replaced under the user's hand. */
  protected override async _onRender(...args: Parameters<WindowShape["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const { attempt, aim } = this;
    const odds = attempt.isDecidedNow && attempt.odds(aim.candidates);
    this.element.querySelectorAll("[data-odds]").forEach((cell, index) => {
      const row = odds && odds.targets[index];
      cell.textContent = row ? targetOddsText(row, attempt.roll, odds.outcomes) : "";
    });
    this.element.querySelector("[type=submit]")?.setAttribute("aria-disabled", String(this.obstacle !== ""));
    // Its height has changed with its content, and it must stay on the screen.
    this.setPosition();
    this.draw();
  }

  protected override _onClose(...args: Parameters<WindowShape["_onClose"]>): void {
    super._onClose(...args);
    this.closing.abort();
    if (open.get(this.attempt.actor.uuid) === this) open.delete(this.attempt.actor.uuid);
    this.draw();
    this.answer(false);
    if (isTag(this.opener, "button")) this.opener.focus({ preventScroll: true });
  }

  private redraw(...parts: string[]): void {
    if (!this.closing.signal.aborted)
      void this.render({
        parts: [...parts, "odds"],
      } as foundry.applications.api.ApplicationV2.RenderOptions);
  }

  private retarget(): void {
    void orRefuse(() => {
      const tokens = targetedTokens();
      toTargets(tokens);
      this.aim.tokens = tokens;
      this.aim.point = null;
      this.redraw("targets");
    });
  }

  /** There is nothing left to finish once the long casting has ended. */
  private onActorChange(): void {
    const { attempt } = this;
    const finishes = attempt instanceof CastAttempt ? attempt.finishes : null;
    if (finishes && attempt.actor.system.activeCasting?.card !== finishes.card) void this.close();
    else this.redraw();
  }

  /** Everyone sees a drawing, so only a public roll has one. */
  private draw(): void {
    const { scene } = this.aim;
    const isShown = !this.closing.signal.aborted && this.attempt.mode === "public";
    const placement = (isShown && this.aim.placed?.placement) || null;
    if (!scene || JSON.stringify(placement) === this.drawn) return;
    this.drawn = JSON.stringify(placement);
    previewArea(scene, placement, this.title);
  }

  private onInput(control: Control): void {
    const { attempt, aim } = this;
    const { name, value, dataset } = control;
    const ticked = isTag(control, "input") && control.checked;
    const uuid = dataset.actor ?? "";
    const option = attempt.offered.find(({ id }) => id === name);
    if (option) attempt.choices[name] = chosenValue(option.input, value, ticked);
    else if (name === "mode") attempt.mode = MODES.find((mode) => mode === value) ?? "public";
    else if (name.startsWith("modifier")) aim.modifiers.set(uuid, Number(value));
    else if (name.startsWith("target")) aim.unticked[ticked ? "delete" : "add"](uuid);
    else if (name === "add") aim.added.push(...[tokenAt(value) ?? []].flat());
    const hasList = attempt.offered.some(({ input }) => input.type === "list");
    const listChanged = name === "add" || (name.startsWith("target") && hasList);
    this.redraw(...(listChanged ? ["targets"] : []));
  }

  private static async point(this: RollDialog): Promise<void> {
    notify("info", t("MAGIA.Roll.clickMap"));
    // The sheet and this dialog cover much of the map, so they fade until the click.
    document.body.classList.add("magia-picking");
    this.aim.point = (await pickPoint(this.closing.signal)) ?? this.aim.point;
    document.body.classList.remove("magia-picking");
    this.redraw("targets");
  }

  private static async submit(this: RollDialog): Promise<void> {
    const obstacle = view.obstacleTo(this.attempt, this.aim);
    if (obstacle) return notify("warn", obstacle);
    this.answer(true);
    await this.close({ animate: false });
  }
}
