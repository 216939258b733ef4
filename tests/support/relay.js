// Relay processes and bare sockets, for the tests and the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebSocket } from "ws";

export const roomName = (number) => number.toString(16).padStart(32, "0");

/** Starts `muster` with Node's arguments, and waits until it has printed its address. */
export async function startMuster(args, options = {}) {
  const child = spawn(process.execPath, args, options);
  const muster = { child, errors: "" };
  child.stderr.on("data", (text) => {
    muster.errors += text;
  });
  const [output] = await Promise.race([once(child.stdout, "data"), once(child, "close")]);
  const address = String(output).match(/http\S+/)?.[0];
  if (!address) throw new Error(`muster did not start. ${muster.errors}`);
  return Object.assign(muster, { url: new URL(address), port: Number(new URL(address).port) });
}

/** One end of a room, once the relay has welcomed or refused it. */
export async function enter(port, room, end, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/relay?room=${roomName(room)}&end=${end}`, options);
  const member = { socket, state: undefined, letters: [] };
  socket.on("message", (data, binary) => {
    if (binary) member.letters.push(data);
    else member.state = String(data);
  });
  member.closed = new Promise((resolve) =>
    socket.on("close", (code, reason) => resolve({ code, reason: String(reason) })),
  );
  await Promise.race([once(socket, "message"), member.closed]);
  return member;
}
