import sirv from "sirv";

/** A request handler for a built app. */
export function serveFiles(folder) {
  return sirv(folder, {
    // In dev mode sirv looks at the disk on each request, so a rebuild shows without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Only assets have a hash in their names. A cached sw.js or index.html would hide updates.
      const lasting = path.startsWith("/assets/");
      response.setHeader("Cache-Control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
}
