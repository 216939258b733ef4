import { parseArgs } from "node:util";

const DEFAULT_PORT = "1978";
const DEFAULT_HOST = "127.0.0.1";

export const usage = `Usage: muster [--port N] [--host H] [--no-relay | --redis URL]

Serves Muster, the character sheet and record keeper, and prints its address.

  --port N      Port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  --host H      Address to listen on (default ${DEFAULT_HOST}; 0.0.0.0 serves your network)
  --no-relay    Serve the app alone, with no relay for live tables
  --redis URL   Share rooms with other relays through Redis or Valkey (redis://host:6379)
  --version     Print the version
  --help        Print this help

Browsers keep records apart for each address, so use the same one every time.`;

const options = {
  port: { type: "string", default: DEFAULT_PORT },
  host: { type: "string", default: DEFAULT_HOST },
  "no-relay": { type: "boolean" },
  redis: { type: "string" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
};

/** The error leaves the URL out, since it may hold a password. */
function checkRedisUrl(text) {
  const url = URL.canParse(text) && new URL(text);
  if (!url || !/^rediss?:\/\//.test(text) || !url.hostname || !/^(\/\d*)?$/.test(url.pathname))
    throw new Error("--redis needs a URL like redis://host:6379 or rediss://user:password@host:6380.");
}

/** Reads the command line, or throws an error that says what is wrong with it. */
export function readOptions(args) {
  // parseArgs is not strict here, since its own messages are written for programmers.
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const { kind, name, rawName, value } of tokens) {
    if (kind === "positional") throw new Error(`Unexpected argument "${value}".`);
    if (kind !== "option") continue;
    if (!Object.hasOwn(options, name)) throw new Error(`Unknown option "${rawName}".`);
    if (options[name].type === "string" && (!value?.trim() || value.startsWith("--")))
      throw new Error(`${rawName} needs a value.`);
    if (name === "no-relay" && value !== undefined) throw new Error(`${rawName} takes no value.`);
  }
  if (values.redis && values["no-relay"])
    throw new Error("--redis is for the relay, which --no-relay turns off.");
  if (values.redis) checkRedisUrl(values.redis);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535)
    throw new Error(`The port must be a whole number from 0 to 65535, not "${values.port}".`);
  return { ...values, port: Number(values.port), host: values.host.replace(/^\[(.+)\]$/, "$1") };
}
