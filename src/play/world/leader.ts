import { isNewerWorld } from "./format.ts";

/*
 * Which client writes. The active GM keeps every actor; with no GM online, whoever set the thing off does.
 * A user's tabs agree through flags on that user, which the server puts in one order for them all:
 * the last tab to claim `tab` leads, and another takes over when an `ask` gets no `answer`.
 */

const ANSWER_MS = 3000;

let thisTab = "";
/** A claim or a question that is under way. */
let settling: Promise<unknown> | null = null;

function leads(): boolean {
  return game.user.flags.magia?.tab === thisTab;
}

function settle(work: Promise<unknown>): Promise<unknown> {
  return (settling = work.finally(() => (settling = null)));
}

function claim(tab: string = thisTab): Promise<unknown> {
  return game.user.update({ flags: { magia: { tab } } });
}

/** Waits for a sign of life from the leading tab, and takes its place if none comes. */
async function challenge(): Promise<void> {
  const answered = new Promise<boolean>((resolve) => {
    const finish = (alive: boolean): void => {
      clearTimeout(timeout);
      Hooks.off("updateUser", hook);
      resolve(alive);
    };
    const timeout = setTimeout(finish, ANSWER_MS, false);
    const hook = Hooks.on("updateUser", (user, changes) => {
      const heard = ["answer", "tab"].some((key) => foundry.utils.hasProperty(changes, `flags.magia.${key}`));
      if (user.isSelf && heard) finish(true);
    });
  });
  await game.user.update({ flags: { magia: { ask: foundry.utils.randomID() } } });
  if (!(await answered) || !game.user.flags.magia?.tab) await claim();
}

export function startLeading(): void {
  thisTab = foundry.utils.randomID();
  Hooks.on("updateUser", (user, changes) => {
    const answer = foundry.utils.getProperty(changes, "flags.magia.ask");
    if (user.isSelf && typeof answer === "string" && leads())
      void user.update({ flags: { magia: { answer } } });
  });
  // A tab that gets to say goodbye spares the next one the wait.
  window.addEventListener("beforeunload", () => void (leads() && claim("")));
  if (!isNewerWorld()) void settle(claim());
}

/** Whether this is the one tab that acts for this user. */
export async function isLeadingTab(): Promise<boolean> {
  if (!thisTab || isNewerWorld()) return false;
  if (!leads()) await (settling ?? settle(game.user.flags.magia?.tab ? challenge() : claim()));
  return leads();
}

/** Whether this client writes what follows from something that `initiator` did. */
export async function isKeeper(initiator: string | null | undefined): Promise<boolean> {
  return (game.users.activeGM?.id ?? initiator) === game.user.id && isLeadingTab();
}
