import { WebSocketServer } from "ws";

/** Passes letters between the two ends of each room. It keeps none, and can read none. See src/table/relay.ts. */
export function createRelay() {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 200_000 });
  const rooms = new Map();

  function seat(socket, name, end) {
    const ends = rooms.get(name) ?? [new Set(), new Set()];
    rooms.set(name, ends);
    const [own, other] = [ends[end], ends[1 - end]];
    const state = () => (own.size && other.size ? "joined" : "waiting");
    const tellAll = () => {
      for (const each of [...own, ...other]) each.send(state());
    };
    own.add(socket);
    tellAll();
    socket.on("error", () => {});
    socket.on("message", (data, binary) => {
      if (binary) for (const each of other) each.send(data);
      else socket.send(state());
    });
    socket.on("close", () => {
      own.delete(socket);
      tellAll();
      if (!own.size && !other.size) rooms.delete(name);
    });
  }

  return {
    /** Answers `GET /relay`, by which the app learns that there is a relay, and where guests can reach it. */
    describe(response, origins) {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
      response.end(JSON.stringify({ relay: true, origins }));
    },
    upgrade(request, socket, head) {
      const [, name, end] = /\/relay\?room=([\da-f]{32})&end=([01])$/.exec(request.url) ?? [];
      if (!name) return socket.destroy();
      sockets.handleUpgrade(request, socket, head, (opened) => seat(opened, name, Number(end)));
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
