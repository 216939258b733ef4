import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { serveFiles } from "../../../bin/files.js";
import { createRelay } from "../../../bin/relay.js";

const SUB_PATH = "/table/muster";

export const dist = resolve(process.env.MUSTER_DIST || "dist");

export type AppServer = Awaited<ReturnType<typeof startServer>>;

/** Each running server's way to let its service worker through, by origin. */
const workerGates = new Map<string, () => void>();

export const serveWorker = (url: string) => workerGates.get(new URL(url).origin)?.();

/**
 * Serves the built app on a free loopback port, under a sub-path as a static host might.
 * Storing every file costs more than most tests do, so a request for the service worker waits for `serveWorker`,
 * as on a slow first visit.
 */
export async function startServer() {
  if (!existsSync(join(dist, "index.html"))) throw new Error(`No app in ${dist}. Run "npm run build" first.`);
  let files = serveFiles(dist);
  const relay = createRelay();
  const answered: { file: string; status: number }[] = [];
  let openGate: () => void;
  const gate = new Promise<void>((resolve) => {
    openGate = resolve;
  });
  const server = createServer(async (request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (request.url === "/relay") return relay.describe(response, []);
    if (request.url === "/sw.js") await gate;
    const file = request.url.slice(1) || "index.html";
    response.on("finish", () => answered.push({ file, status: response.statusCode }));
    files(request, response);
  });
  server.on("upgrade", relay.upgrade);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  workerGates.set(origin, openGate);

  return {
    url: `${origin}${SUB_PATH}/`,
    /** Every request for a file so far. */
    answered,
    /** Serves another build at the same address. */
    deploy(folder: string) {
      files = serveFiles(folder);
    },
    async stop() {
      if (!server.listening) return;
      workerGates.delete(origin);
      const closed = once(server.close(), "close");
      relay.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
