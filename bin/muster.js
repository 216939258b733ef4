#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { serveFiles } from "./files.js";
import { isLoopback, LIMITS } from "./limits.js";
import { readOptions, usage } from "./options.js";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const warn = (message) => console.error(`muster: ${message}`);

function fail(message, status = 1) {
  warn(message);
  process.exit(status);
}

function explain(error, { port, host }) {
  if (error.code === "EADDRINUSE")
    return `Port ${port} is already in use. Stop what is using it, or pass --port.`;
  if (error.code === "EACCES") return `You may not listen on port ${port}. Pass a --port above 1023.`;
  if (error.code === "EADDRNOTAVAIL" || error.syscall === "getaddrinfo")
    return `"${host}" is not an address of this computer. Check --host.`;
  return `Cannot listen on ${host}, port ${port}: ${error.message}`;
}

const originOf = (name, port) => `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
const isEverywhere = (address) => address === "0.0.0.0" || address === "::";

/** Where other devices reach this server. Read each time, since a laptop changes networks. */
function networkOrigins({ address, port }, host) {
  if (!isEverywhere(address)) return isLoopback(address) ? [] : [originOf(host, port)];
  const cards = Object.values(networkInterfaces()).flat();
  const addresses = cards
    .filter((card) => card.family === "IPv4" && !card.internal)
    .map((card) => card.address);
  // Invitations carry the first, and a home network is a likelier way in than a VPN or a container's bridge.
  const rank = (each) => (each.startsWith("192.168.") ? 0 : each.startsWith("10.") ? 1 : 2);
  return addresses.sort((a, b) => rank(a) - rank(b)).map((each) => originOf(each, port));
}

function announce({ address, port }, host) {
  const lines = [`Muster is at ${originOf(isEverywhere(address) ? "127.0.0.1" : host, port)}/`];
  if (isEverywhere(address))
    for (const origin of networkOrigins({ address, port }, host)) lines.push(`On your network: ${origin}/`);
  if (!isLoopback(address))
    lines.push("Other devices can use the sheets, but need an HTTPS host to install Muster or work offline.");
  console.log([...lines, "Press Ctrl+C to stop."].join("\n"));
}

async function startRelay({ redis }) {
  // A rush of connections would swell V8's young generation to 32 MB, which letters then fill with short-lived garbage.
  setFlagsFromString("--semi-space-growth-factor=1");
  const { createRelay } = await import("./relay.js");
  if (!redis) return createRelay();
  const { shareThrough } = await import("./redis.js");
  return createRelay({ share: await shareThrough(redis, warn).catch((error) => fail(error.message)) });
}

async function serve(options) {
  if (!existsSync(inPackage("dist/index.html"))) fail('The app is not built. Run "npm run build" first.');
  const files = serveFiles(inPackage("dist"));
  const relay = options["no-relay"] ? undefined : await startRelay(options);
  const server = createServer((request, response) => {
    if (!relay || request.url.split("?")[0] !== "/relay") return files(request, response);
    relay.describe(response, networkOrigins(server.address(), options.host));
  });
  if (relay) server.on("upgrade", relay.upgrade);
  // A full relay must still serve the app, and say that it is full.
  server.maxConnections = 2 * LIMITS.connections;
  // Once it listens, an error is one connection that could not be accepted.
  server.on("error", (error) => (server.listening ? warn(error.message) : fail(explain(error, options))));
  server.listen(options.port, options.host, () => announce(server.address(), options.host));
}

let options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  fail(`${error.message} See "muster --help".`, 2);
}

if (options.help) console.log(usage);
else if (options.version) console.log(JSON.parse(readFileSync(inPackage("package.json"), "utf8")).version);
else await serve(options);
