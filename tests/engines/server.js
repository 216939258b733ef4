import { once } from "node:events";
import { createServer } from "node:http";
import { serveFiles } from "../../bin/files.js";
import { createRelay } from "../../bin/relay.js";

/** A build and its relay, on loopback. While cut off it drops every connection, which is offline in any engine. */
export async function startServer(folder) {
  const [files, relay] = [serveFiles(folder), createRelay()];
  let isCutOff = false;
  const server = createServer((request, response) =>
    request.url === "/relay" ? relay.describe(response, []) : files(request, response),
  );
  server.on("upgrade", relay.upgrade).on("connection", (socket) => isCutOff && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    cutOff(on) {
      isCutOff = on;
      server.closeAllConnections();
    },
    close() {
      relay.close();
      server.close().closeAllConnections();
    },
  };
}
