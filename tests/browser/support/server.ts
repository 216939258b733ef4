import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { serveFiles } from "../../../bin/files.js";

const SUB_PATH = "/table/muster";

export const dist = resolve(process.env.MUSTER_DIST || "dist");

export type AppServer = Awaited<ReturnType<typeof startServer>>;

/** Serves the built app on a free loopback port, under a sub-path as a static host might. */
export async function startServer() {
  if (!existsSync(join(dist, "index.html"))) throw new Error(`No app in ${dist}. Run "npm run build" first.`);
  let files = serveFiles(dist);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    /** Serves another build at the same address. */
    deploy(folder: string) {
      files = serveFiles(folder);
    },
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
