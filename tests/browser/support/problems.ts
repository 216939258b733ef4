import type { BrowserContext } from "@playwright/test";

export type Problems = ReturnType<typeof problemLog>;

/** Collects page errors, console errors, policy violations and requests to other origins. */
export function problemLog(appUrl: string) {
  const found: string[] = [];
  const allowed: RegExp[] = [];
  return {
    /** For a test that causes an error on purpose. */
    allow: (pattern: RegExp) => void allowed.push(pattern),
    unexpected: () => found.filter((problem) => !allowed.some((pattern) => pattern.test(problem))),
    async watch(context: BrowserContext) {
      context.on("weberror", (event) => found.push(`Page error: ${event.error().stack ?? event.error()}`));
      context.on("console", (message) => {
        if (message.type() === "error")
          found.push(`Console error: ${message.text()} (${message.location().url})`);
      });
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(appUrl).origin)
          found.push(`Request to another origin: ${request.url()}`);
      });
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) =>
          console.error(`CSP violation: ${event.violatedDirective} blocked ${event.blockedURI}`),
        ),
      );
    },
  };
}
