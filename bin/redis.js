import { randomBytes } from "node:crypto";
import { Redis } from "ioredis";

// Each room is a channel, and nothing is stored. A message is the sending relay's id, a type, and a body.
// Types 0 and 1 are a letter for that end. PRESENCE says which ends the relay holds, with a stamp that changes
// whenever its members may have missed a letter. It is repeated, and a relay that falls silent is forgotten.

const PREFIX = "muster:1:";
const ID_BYTES = 8;
const PRESENCE = 2;
const BEAT_MS = 2000;
const SILENT_MS = 3 * BEAT_MS;

const SETTINGS = {
  lazyConnect: true,
  // Nothing is queued or replayed: after a break, every room is subscribed to and every letter is sent afresh.
  enableOfflineQueue: false,
  autoResubscribe: false,
  autoResendUnfulfilledCommands: false,
  connectTimeout: 5000,
  socketTimeout: SILENT_MS,
  retryStrategy: (tries) => Math.min(100 * tries, 2000),
};

const ignore = () => {};

async function connect(url) {
  const [speaker, listener] = [new Redis(url, SETTINGS), new Redis(url, SETTINGS)];
  // connect() rejects with "Connection is closed", and the cause comes as an event.
  let cause;
  for (const client of [speaker, listener])
    client.on("error", (error) => {
      cause ??= error;
    });
  try {
    await Promise.all([speaker.connect(), listener.connect()]);
    // An account may be allowed in and still be denied these.
    await Promise.all([listener.subscribe(PREFIX), speaker.publish(PREFIX, "")]);
    return { speaker, listener };
  } catch (error) {
    for (const client of [speaker, listener]) client.disconnect();
    const { message, code } = cause ?? error;
    throw new Error(`Cannot use Redis at ${new URL(url).host} (${message || code}). Check --redis.`);
  }
}

/** Connects to Redis or Valkey, and returns the `share` that createRooms takes. `warn` hears of each break. */
export async function shareThrough(url, warn) {
  const { speaker, listener } = await connect(url);
  const id = randomBytes(ID_BYTES);
  let stamps = 0;

  const publish = ({ name }, type, body) =>
    speaker.publish(PREFIX + name, Buffer.concat([id, Buffer.of(type), body])).catch(ignore);

  function announce(room) {
    const held = room.ends.map(({ size }) => Math.min(size, 1)).join("");
    publish(room, PRESENCE, Buffer.from(`${held}${room.stamp ?? 0}`));
  }

  return ({ rooms, deliver, tell }) => {
    /** The new stamp goes out only once the answers to it can be heard. */
    const entered = (room) =>
      listener.subscribe(PREFIX + room.name).then(() => {
        if (rooms.get(room.name) !== room) return;
        room.stamp = ++stamps;
        announce(room);
      }, ignore);

    function hearPresence(room, relay, said) {
      const before = room.elsewhere.get(relay)?.said;
      const ends = [said[0] === "1", said[1] === "1"];
      const holds = ends.includes(true);
      if (holds) room.elsewhere.set(relay, { said, ends, heard: performance.now() });
      else room.elsewhere.delete(relay);
      if (said === before) return;
      if (holds) announce(room);
      tell(room);
    }

    listener.on("messageBuffer", (channel, message) => {
      const room = rooms.get(String(channel).slice(PREFIX.length));
      const [from, type, body] = [
        message.subarray(0, ID_BYTES),
        message[ID_BYTES],
        message.subarray(ID_BYTES + 1),
      ];
      if (!room || from.equals(id)) return;
      if (type === PRESENCE) hearPresence(room, from.toString("hex"), String(body));
      else if (type < PRESENCE) deliver(room, type, body);
    });

    let whole = true;
    for (const client of [speaker, listener]) {
      client.on("close", () => {
        if (whole) warn("Lost Redis. Until it is back, only phones on this relay reach each other.");
        whole = false;
      });
      client.on("ready", () => {
        if (speaker.status !== "ready" || listener.status !== "ready") return;
        whole = true;
        warn("Redis is back.");
        for (const room of rooms.values()) entered(room).then(() => tell(room));
      });
    }

    setInterval(() => {
      // socketTimeout notices a dead connection only while an answer is due.
      for (const client of [speaker, listener]) client.ping().catch(ignore);
      for (const room of rooms.values()) {
        announce(room);
        for (const [relay, { heard }] of room.elsewhere) {
          if (performance.now() - heard < SILENT_MS) continue;
          room.elsewhere.delete(relay);
          tell(room);
        }
      }
    }, BEAT_MS).unref();

    return {
      entered,
      post: publish,
      left(room) {
        announce(room);
        if (!rooms.has(room.name)) listener.unsubscribe(PREFIX + room.name).catch(ignore);
      },
    };
  };
}
