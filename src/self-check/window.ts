import { notify, t } from "../foundry/i18n.ts";
import { isNewerWorld } from "../play/world/format.ts";
import { MagiaWindow, type Parts, templatePath } from "../ui/window.ts";
import { reportText, tally } from "./report.ts";
import { CHECK_COUNT, type Result, runChecks } from "./run.ts";

const ICONS = { passed: "fa-check", failed: "fa-xmark", skipped: "fa-minus" };
const FIRST = ["failed", "skipped", "passed"];

function row({ id, state, detail }: Result): object {
  return {
    id,
    state,
    icon: ICONS[state],
    name: t(`MAGIA.SelfCheck.Probe.${id}`),
    verdict: t(`MAGIA.SelfCheck.State.${state}`),
    detail: state === "skipped" ? t(`MAGIA.SelfCheck.Skip.${detail}`) : detail,
  };
}

class SelfCheck extends MagiaWindow {
  static override DEFAULT_OPTIONS = {
    id: "magia-self-check",
    classes: ["magia", "magia-self-check"],
    window: { title: "MAGIA.SelfCheck.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 560, height: 620 },
    actions: {
      start(this: SelfCheck): Promise<void> {
        return this.start();
      },
      async copy(this: SelfCheck): Promise<void> {
        await game.clipboard.copyPlainText(reportText(this.results));
        notify("info", t("MAGIA.SelfCheck.copied"));
      },
    },
  };

  static override PARTS: Parts = {
    body: { template: templatePath("self-check/body"), scrollable: [".magia-probes"] },
  };

  private results: Result[] = [];
  private running = false;

  private async start(): Promise<void> {
    if (this.running || isNewerWorld() || !game.user.isGM) return;
    this.running = true;
    this.results = [];
    void this.render();
    await runChecks((result) => {
      this.results.push(result);
      void this.render();
    });
    this.running = false;
    // It comes back if it was closed meanwhile, so that the report is not lost.
    await this.render({ force: true });
  }

  protected override _prepareContext(): Promise<object> {
    const { results, running } = this;
    const counts = tally(results);
    const finished = !running && results.length > 0;
    const rows = finished
      ? results.toSorted((a, b) => FIRST.indexOf(a.state) - FIRST.indexOf(b.state))
      : results;
    return Promise.resolve({
      running,
      newer: isNewerWorld(),
      blocked: running || isNewerWorld(),
      progress: t("MAGIA.SelfCheck.progress", { done: results.length, all: CHECK_COUNT }),
      fill: results.length / CHECK_COUNT,
      rows: rows.map(row),
      summary: finished && t("MAGIA.SelfCheck.summary", counts),
      failed: counts.failed > 0,
      report: finished && reportText(results),
    });
  }
}

let opened: SelfCheck | undefined;

export async function openSelfCheck(): Promise<void> {
  await (opened ??= new SelfCheck()).render({ force: true });
}
