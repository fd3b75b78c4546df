// For the page and the service worker alike.

/** A slow download may take as long as it needs, but not one that has gone silent. */
const SILENCE_MS = 15_000;

/**
 * Like `fetch`, but the answer or its body fails once nothing has arrived for a while.
 * @param {string} address
 * @param {RequestCache} cache
 */
export async function fetchUnlessStalled(address, cache) {
  const stop = new AbortController();
  /** @type {<T>(step: Promise<T>) => Promise<T>} */
  const inTime = (step) => {
    const timer = setTimeout(() => stop.abort(), SILENCE_MS);
    return step.finally(() => clearTimeout(timer));
  };
  const response = await inTime(fetch(address, { cache, signal: stop.signal }));
  const reader = response.body?.getReader();
  const body = new ReadableStream({
    async pull(controller) {
      const chunk = reader && (await inTime(reader.read())).value;
      if (chunk) controller.enqueue(chunk);
      else controller.close();
    },
    cancel: () => stop.abort(),
  });
  // The body is unpacked by now, so the host's other headers no longer describe it.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "application/octet-stream" };
  return new Response(body, { status: response.status, headers });
}
