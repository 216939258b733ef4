#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { serveFiles } from "./files.js";
import { readOptions, usage } from "./options.js";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

function fail(message, status = 1) {
  console.error(`muster: ${message}`);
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

function announce({ address, port }, host) {
  const url = (name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
  const everywhere = address === "0.0.0.0" || address === "::";
  const lines = [`Muster is at ${url(everywhere ? "127.0.0.1" : host)}`];
  if (everywhere)
    for (const card of Object.values(networkInterfaces()).flat())
      if (card.family === "IPv4" && !card.internal) lines.push(`On your network: ${url(card.address)}`);
  if (!address.startsWith("127.") && address !== "::1")
    lines.push("Other devices can use the sheets, but need an HTTPS host to install Muster or work offline.");
  console.log([...lines, "Press Ctrl+C to stop."].join("\n"));
}

function serve(options) {
  if (!existsSync(inPackage("dist/index.html"))) fail('The app is not built. Run "npm run build" first.');
  const server = createServer(serveFiles(inPackage("dist")));
  server.on("error", (error) => fail(explain(error, options)));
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
else serve(options);
