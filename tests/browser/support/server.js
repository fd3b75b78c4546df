// A static host on the loopback address, with the site under a sub-path, that can act as real hosts do.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const SUB_PATH = "/some/where";

/** Each answers a request for a file in its own way and returns true, or leaves it to the next. */
export const quirks = {
  /** itch.io marks a file that holds gzip as compressed for the journey, so the browser unpacks it. */
  marksGzip: (request, response, bytes) => {
    if (bytes[0] === 0x1f && bytes[1] === 0x8b)
      return response.writeHead(200, { "Content-Encoding": "gzip" }).end(bytes);
  },
  /** As Cloudflare Pages and Netlify do. */
  redirectsIndex: (request, response) =>
    request.url.endsWith("/index.html") && response.writeHead(308, { Location: "./" }).end(),
  /** Sends half of each file that matches, and then nothing. */
  stalls: (pattern) => (request, response, bytes) => {
    if (!pattern.test(request.url)) return false;
    response.writeHead(200, { "Content-Length": bytes.length }).write(bytes.subarray(0, bytes.length / 2));
    return true;
  },
  /** Sends half of each file that matches as if that were all, and lets the browser cache it. */
  cutsShort: (pattern) => (request, response, bytes) =>
    pattern.test(request.url) &&
    response.writeHead(200, { "Cache-Control": "max-age=3600" }).end(bytes.subarray(0, bytes.length / 2)),
};

/**
 * `intercept` may answer any request itself, and then returns true. The host's `quirks` can be changed while it runs.
 * Its `neighbour` is another project's page on the same origin, as on GitHub Pages.
 */
export async function serve({ folder = DIST, intercept, setHeaders, quirks = [] } = {}) {
  const files = sirv(folder, { dev: true, setHeaders });
  const server = createServer((request, response) => {
    if (intercept?.(request, response)) return;
    if (request.url === "/neighbour/") return response.writeHead(200, { "Content-Type": "text/html" }).end("Next door");
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    const file = join(folder, request.url.replace(/\/$/, "/index.html"));
    if (existsSync(file) && host.quirks.some((quirk) => quirk(request, response, readFileSync(file)))) return;
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = {
    url: `${origin}${SUB_PATH}/`,
    neighbour: `${origin}/neighbour/`,
    quirks,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
