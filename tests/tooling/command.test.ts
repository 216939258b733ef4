import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { expect, test } from "vitest";
import { dependencies, version } from "../../package.json";
import { enter } from "../support/relay";
import { built, command, serveCommand } from "./command";

const run = (args, app = built) =>
  spawnSync(process.execPath, [command(app), ...args], { encoding: "utf8", timeout: 20_000 });

const serve = async (...args) => (await serveCommand(...args)).url;

test("serves the app on loopback, and lets browsers keep only hashed files", async () => {
  const url = await serve();
  const get = (path) => fetch(new URL(path, url));
  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await get("/")).text()).toBe("<h1>Muster</h1>");
  for (const path of ["/", "/index.html", "/sw.js"])
    expect((await get(path)).headers.get("cache-control")).toBe("no-cache");
  expect((await get("/assets/app-1a2b.js")).headers.get("cache-control")).toContain("immutable");
  for (const path of ["/assets/gone.js", "/package.json", "/..%2fpackage.json", "/%"]) {
    const response = await get(path);
    expect([response.status, response.headers.get("cache-control")]).toEqual([404, null]);
  }
});

test("answers any range with the whole file, and goes on serving", async () => {
  const url = await serve();
  for (const range of ["bytes=9-2", "bytes=-3", "bytes=0-0", "bytes=99-", "pages"]) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, "<h1>Muster</h1>"]);
  }
});

test("names a busy port", async () => {
  const { port } = await serve();
  expect(run(["--port", port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test.each([
  ["--port abc", 'from 0 to 65535, not "abc"'],
  ["--port 65536", 'not "65536"'],
  ["--port -1", 'not "-1"'],
  ["--port=80.5", 'not "80.5"'],
  ["--port", "--port needs a value"],
  ["--host=", "--host needs a value"],
  ["--host --port 0", "--host needs a value"],
  ["--prot 80", 'Unknown option "--prot"'],
  ["--no-relay=false", "--no-relay takes no value"],
  ["--no-relay --redis redis://127.0.0.1", "which --no-relay turns off"],
  ["--redis", "--redis needs a value"],
  ["--redis 127.0.0.1:6379", "needs a URL like redis://"],
  ["--redis http://127.0.0.1", "needs a URL like redis://"],
  ["--redis redis://127.0.0.1/rooms", "needs a URL like redis://"],
  ["8080", 'Unexpected argument "8080"'],
])("refuses %s", (line, message) => {
  expect(run(line.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("says when the app is not built", () => {
  expect(run([], {})).toMatchObject({ status: 1, stderr: expect.stringContaining("npm run build") });
});

test("prints its help and version", () => {
  expect(run(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("[--port N] [--host H]"),
  });
  expect(run(["--version"]).stdout.trim()).toBe(version);
});

test("serves the relay on the app's port, and offers no network address from loopback", async () => {
  const url = await serve();
  expect(await (await fetch(new URL("relay", url))).json()).toEqual({ relay: true, origins: [] });
  expect((await enter(url.port, 1, 0)).state).toBe("waiting");
});

test("offers its network addresses when it listens on them", async () => {
  const url = await serve("--host", "0.0.0.0");
  const cards = Object.values(networkInterfaces()).flat();
  const own = cards.filter(({ family, internal }) => family === "IPv4" && !internal);
  const { origins } = await (await fetch(new URL("relay", url))).json();
  expect(origins.sort()).toEqual(own.map(({ address }) => `http://${address}:${url.port}`).sort());
});

test("serves the app alone with --no-relay", async () => {
  const url = await serve("--no-relay");
  expect(await (await enter(url.port, 1, 0)).closed).toEqual({ code: 1006, reason: "" });
  expect([(await fetch(url)).status, (await fetch(new URL("relay", url))).status]).toEqual([200, 404]);
});

test("depends on exactly the packages that it imports", () => {
  const source = readdirSync("bin").map((name) => readFileSync(`bin/${name}`, "utf8"));
  const imported = new Set(source.join("").match(/(?<=from "|import\(")(?!node:|\.\/)[^"]+/g));
  expect([...imported].sort()).toEqual(Object.keys(dependencies));
});
