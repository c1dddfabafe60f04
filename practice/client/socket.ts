import { Fault, report } from "../common/faults.ts";
import type { Envelope, News, Request, Welcome } from "../common/protocol.ts";
import { page } from "./state.ts";

type Listener = (news: News) => unknown;

const waiting = new Map<number, (envelope: Envelope, outcome: unknown) => void>();
const backlog: Envelope[] = [];
let socket: WebSocket;
let listener: Listener | undefined;
let lastId = 0;

/** The news is handled first, so hooks have fired by the time that a write's promise resolves. */
function deliver(envelope: Envelope): void {
  let outcome = envelope.result;
  try {
    if (envelope.news) outcome = listener?.(envelope.news);
  } catch (error) {
    report(error);
  }
  waiting.get(envelope.id ?? 0)?.(envelope, outcome);
  waiting.delete(envelope.id ?? 0);
}

export function connect(query: URLSearchParams): Promise<Welcome> {
  socket = new WebSocket(`ws://${location.host}/socket?${query}`);
  addEventListener("pagehide", () => socket.close());
  return new Promise((resolve, reject) => {
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const envelope = JSON.parse(data) as Envelope;
      if (envelope.news?.kind === "welcome") resolve(envelope.news.welcome);
      else if (listener) deliver(envelope);
      else backlog.push(envelope);
    };
    socket.onclose = ({ reason }) => {
      reject(new Error(reason || "The practice table's server does not answer."));
      if (listener)
        page.frontend.notify("error", "The connection to the server is lost. Reload the page.", {
          permanent: true,
        });
    };
  });
}

/** Starts to handle news, beginning with what came while the page was loading. */
export function listen(handler: Listener): void {
  listener = handler;
  for (const envelope of backlog.splice(0)) deliver(envelope);
}

export function request<T>(message: Request): Promise<T> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    // Foundry's socket holds a request silently while it is disconnected.
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ ...message, id }));
    waiting.set(id, ({ error, mistake }, outcome) => {
      if (error === undefined) return resolve(outcome as T);
      if (mistake) report(error);
      if (message.kind !== "query") page.frontend.notify("error", error);
      reject(mistake ? new Fault(error) : new Error(error));
    });
  });
}
