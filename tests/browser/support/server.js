// A plain static host on the loopback address, with the site under a sub-path and no special headers.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const SUB_PATH = "/some/where";

/** `intercept` may answer a request itself, and then returns true. */
export async function serve({ folder = DIST, intercept, setHeaders } = {}) {
  const files = sirv(folder, { dev: true, setHeaders });
  const server = createServer((request, response) => {
    if (intercept?.(request, response)) return;
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
