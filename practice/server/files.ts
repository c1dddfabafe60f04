import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Another site in the same browser can reach loopback, but cannot fake these two headers. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const hosts = ["localhost", "127.0.0.1"].map((name) => `${name}:${socket.localPort}`);
  const { host = "", origin = `http://${host}` } = headers;
  return hosts.includes(host) && origin === `http://${host}`;
}

/** `mounts` maps the start of a path to a folder; the first that fits wins. */
export async function serveFile(
  mounts: [string, string][],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!isLocal(request))
    return void response.writeHead(403).end("The practice table serves this computer only");
  try {
    const asked = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
    const path = asked === "/" ? "/index.html" : asked;
    if (path === "/favicon.ico") return void response.writeHead(204).end();
    const [prefix, folder] = mounts.find(([start]) => path.startsWith(start)) ?? [];
    const file = join(folder ?? "", path.slice(prefix?.length));
    if (!folder || !file.startsWith(folder + sep)) throw new Error("Outside the served folders");
    const body = await readFile(file);
    const type = TYPES[extname(file)] ?? "text/plain; charset=utf-8";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
}
