/** What one relay allows. docs/table.md states these. */
export const LIMITS = {
  /** As MAX_SEALED in src/table/envelope.ts. */
  letterBytes: 200_000,
  messagesPerSecond: 50,
  bytesPerSecond: 500_000,
  /** A connection may spend this many seconds' allowance at once. */
  burstSeconds: 4,
  /** What may wait for a connection that reads slowly. */
  backlogBytes: 1_000_000,
  /** What may wait for all of them together. */
  totalBacklogBytes: 64_000_000,
  rooms: 2000,
  connections: 4000,
  /** A full table takes 24, and several may share a router or a proxy. */
  perAddress: 250,
  /** One is in use. The rest are for sockets that died unnoticed when a phone slept. */
  perEnd: 4,
  pingMs: 15_000,
};

/** Close codes, and reasons that the app shows as they are. A reason may have 123 bytes. */
export const REFUSALS = {
  malformed: [1002, "The relay could not read a message. Update Muster on this phone."],
  size: [1009, "A message was too large for the relay."],
  rate: [1008, "This phone sent too much too fast for the relay. Muster will try again."],
  backlog: [1008, "This phone's connection is too slow to keep up. Muster will try again."],
  full: [1013, "The relay is full. Muster keeps trying."],
  address: [1013, "The relay has too many connections from your network. Muster keeps trying."],
  end: [1013, "This seat is open in too many places. Close the others."],
};

/** Returns a function that spends an amount, and says whether the allowance covered it. */
export function allowance(perSecond, seconds) {
  let left = perSecond * seconds;
  let then = performance.now();
  return (amount) => {
    const now = performance.now();
    left = Math.min(perSecond * seconds, left + ((now - then) * perSecond) / 1000) - amount;
    then = now;
    return left >= 0;
  };
}

export const isLoopback = (address) => /^(::ffff:)?127\.|^::1$/.test(address);

/** Whom a connection counts against. Only a proxy on this computer is believed, and only in what it added last. */
export function addressOf({ socket: { remoteAddress }, headers }) {
  const forwarded = headers["x-forwarded-for"]?.split(",").at(-1).trim();
  return forwarded && isLoopback(remoteAddress) ? forwarded : remoteAddress;
}
