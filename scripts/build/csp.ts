import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { browserCheck } from "./browsers.ts";

const policy = [
  "default-src 'none'",
  // The one inline script is allowed by its hash.
  `script-src 'self' 'sha256-${createHash("sha256").update(browserCheck).digest("base64")}'`,
  "style-src 'self'",
  "img-src 'self'",
  // A relay may be on another origin. Nothing but a socket may.
  "connect-src 'self' ws: wss:",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The policy is a meta tag, so it holds on any static host. Only builds get it: hot reload needs inline styles. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "muster:csp",
    apply: "build",
    transformIndexHtml(html) {
      const charset = /<meta charset[^>]*>/;
      if (!charset.test(html)) throw new Error("index.html needs a <meta charset> for the policy to follow.");
      return html.replace(
        charset,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
      );
    },
  };
}
