import { WebSocket, WebSocketServer } from "ws";
import { addressOf, allowance, LIMITS, REFUSALS } from "./limits.js";
import { createRooms } from "./rooms.js";

const PLACE = /\/relay\?room=([\da-f]{32})&end=([01])$/;
const BAD_REQUEST = "HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

const joined = (fragments) => (fragments.length === 1 ? fragments[0] : Buffer.concat(fragments));

/** ws closes on a bad frame with a code alone, and the app shows the reason. */
class ExplainedSocket extends WebSocket {
  close(code, reason) {
    if (code === undefined || reason !== undefined) super.close(code, reason);
    else super.close(code, (code === REFUSALS.size[0] ? REFUSALS.size : REFUSALS.malformed)[1]);
  }
}

/** Passes letters between the two ends of each room. It keeps none, and can read none. See src/table/relay.ts. */
export function createRelay({ share = undefined, limits = LIMITS } = {}) {
  const server = new WebSocketServer({
    noServer: true,
    WebSocket: ExplainedSocket,
    maxPayload: limits.letterBytes,
    closeTimeout: 5000,
  });
  const rooms = createRooms(share);
  const perAddress = new Map();
  const unanswered = new WeakSet();

  const pinging = setInterval(() => {
    for (const socket of server.clients) {
      if (unanswered.has(socket)) socket.terminate();
      else socket.ping();
      unanswered.add(socket);
    }
  }, limits.pingMs).unref();

  function count(address, step) {
    const open = (perAddress.get(address) ?? 0) + step;
    if (open) perAddress.set(address, open);
    else perAddress.delete(address);
  }

  /** The bytes that each slow reader had yet to take when last looked at, and their sum. */
  const backlogs = new Map();
  let backlog = 0;

  function weigh(socket, bytes = socket.bufferedAmount) {
    backlog += bytes - (backlogs.get(socket) ?? 0);
    if (bytes) backlogs.set(socket, bytes);
    else backlogs.delete(socket);
  }

  /** Drops the readers that are furthest behind. A close frame would only wait behind the rest. */
  function shed() {
    for (const socket of backlogs.keys()) weigh(socket);
    for (const [socket] of [...backlogs].sort((a, b) => b[1] - a[1])) {
      // Some room is made, so that the next letter does not start this again.
      if (backlog <= 0.9 * limits.totalBacklogBytes) return;
      weigh(socket, 0);
      socket.terminate();
    }
  }

  let connections = 0;
  function refusalOf(name, end, address) {
    const room = rooms.find(name);
    if (perAddress.get(address) >= limits.perAddress) return REFUSALS.address;
    if (connections >= limits.connections || (!room && rooms.count() >= limits.rooms)) return REFUSALS.full;
    if (room?.ends[end].size >= limits.perEnd) return REFUSALS.end;
  }

  function admit(socket, name, end, address) {
    const messages = allowance(limits.messagesPerSecond, limits.burstSeconds);
    const bytes = allowance(limits.bytesPerSecond, limits.burstSeconds);
    const isOpen = () => socket.readyState === WebSocket.OPEN;

    function send(message) {
      if (!isOpen()) return;
      if (socket.bufferedAmount > limits.backlogBytes) socket.close(...REFUSALS.backlog);
      else socket.send(message);
      weigh(socket);
      if (backlog > limits.totalBacklogBytes) shed();
    }

    function allows(data) {
      if (isOpen() && !(messages(1) && bytes(data.length))) socket.close(...REFUSALS.rate);
      return isOpen();
    }

    connections++;
    count(address, 1);
    const place = rooms.enter(name, end, { send });
    // ws makes a message's list of fragments when the last one ends, so the list is old by the time that it is filled.
    // Unless it is emptied, it keeps each letter in memory until the next full collection.
    socket.binaryType = "fragments";
    socket.on("message", (read, binary) => {
      const data = binary ? joined(read.splice(0)) : read;
      if (!allows(data)) return;
      if (binary) place.post(data);
      else if (String(data) === "?") send(place.state());
      else socket.close(...REFUSALS.malformed);
    });
    socket.on("ping", allows);
    socket.on("pong", (data) => allows(data) && unanswered.delete(socket));
    socket.on("close", () => {
      connections--;
      weigh(socket, 0);
      count(address, -1);
      place.leave();
    });
  }

  return {
    /** Answers `GET /relay`, by which the app learns that there is a relay, and where guests can reach it. */
    describe(response, origins) {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
      response.end(JSON.stringify({ relay: true, origins }));
    },
    upgrade(request, stream, head) {
      const [, name, end] = PLACE.exec(request.url) ?? [];
      // Node takes its own error listener off a stream that it hands over.
      if (!name) return void stream.on("error", () => {}).end(BAD_REQUEST, () => stream.destroy());
      const address = addressOf(request);
      server.handleUpgrade(request, stream, head, (socket) => {
        // ws has closed the socket by the time that it reports an error.
        socket.on("error", () => {});
        // A page cannot read why a handshake failed, so a refusal comes after it.
        const refusal = refusalOf(name, Number(end), address);
        if (refusal) socket.close(...refusal);
        else admit(socket, name, Number(end), address);
      });
    },
    load: () => ({ rooms: rooms.count(), connections, addresses: perAddress.size }),
    close() {
      clearInterval(pinging);
      for (const socket of server.clients) socket.terminate();
    },
  };
}
