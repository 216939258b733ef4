import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { files, version } from "../../package.json";
import { scratch } from "./scratch";

const built = { "dist/index.html": "<h1>Muster</h1>", "dist/sw.js": "", "dist/assets/app-1a2b.js": "" };

/** The command, in a package that holds only what is published. */
function command(app = built) {
  const folder = scratch(app, ["package.json", ...files.filter((path) => path !== "dist")]);
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return join(folder, "bin/muster.js");
}

const run = (args, app = built) =>
  spawnSync(process.execPath, [command(app), ...args], { encoding: "utf8", timeout: 20_000 });

async function serve() {
  const child = spawn(process.execPath, [command(), "--port", "0"]);
  onTestFinished(() => void child.kill());
  const [output] = await once(child.stdout, "data");
  return new URL(String(output).match(/http\S+/)[0]);
}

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
