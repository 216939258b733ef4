import sirv from "sirv";

/** A request handler for a built app. */
export function serveFiles(folder) {
  const serve = sirv(folder, {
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
  return (request, response) => {
    // sirv throws on a backward range and misreads others. No file is large, and a server may send the whole.
    delete request.headers.range;
    try {
      serve(request, response);
    } catch {
      // A rebuild can take a file away as it is looked up, and that must not end the server.
      if (!response.headersSent) response.writeHead(500);
      response.end();
    }
  };
}
