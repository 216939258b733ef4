import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const KEYS = { Tab: "\uE004", Enter: "\uE006", Escape: "\uE00C" };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, over plain WebDriver on a virtual display. */
export async function webkit() {
  const port = await freePort();
  // Its own process group, so that one signal ends the display, the driver and the browser.
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  driver.unref();
  process.once("SIGINT", () => process.exit(130));
  process.once("exit", () => driver.exitCode === null && process.kill(-driver.pid));

  async function ask(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  for (let tries = 0; !(await ask("status").catch(() => false)); tries++) {
    if (tries > 150) throw new Error("WebKitWebDriver did not start. Install webkit2gtk-driver and xvfb.");
    await pause(200);
  }
  const { sessionId, capabilities } = await ask("session", {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000, pageLoad: 30_000 } } },
  });
  const session = `session/${sessionId}`;
  await ask(`${session}/window/rect`, { width: 360, height: 800 });
  const act = (type, ...actions) => ask(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => ask(`${session}/url`, { url }),
    reload: () => ask(`${session}/refresh`, {}),
    run: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    press: (key) => act("key", { type: "keyDown", value: KEYS[key] }, { type: "keyUp", value: KEYS[key] }),
    screenshot: async () => Buffer.from(await ask(`${session}/screenshot`), "base64"),
    quit: () => ask(session, undefined, "DELETE"),
  };
}
