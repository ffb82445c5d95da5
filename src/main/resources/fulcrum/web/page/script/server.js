// Talks to fulcrum.web.Api. Every reply is lines of JSON.

const NO_COOKIE = 401;
const UNREACHABLE = {
  refusal: "The workbench is not running. Start Fulcrum again; your changes are still here.",
  offline: true,
};

const posting = (body) => ({ method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** The values of a reply, as they arrive. A failure arrives as a refusal, with `offline` if the same request may work later. */
export async function* stream(request, body, signal) {
  try {
    const response = await fetch(`api/${request}`, { ...posting(body), signal });
    if (response.status === NO_COOKIE) return yield { ...(await response.json()), offline: true };
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop();
      yield* lines.map((line) => JSON.parse(line));
    }
  } catch {
    if (!signal?.aborted) yield UNREACHABLE;
  }
}

/** The one value of a reply, which has a `refusal` if it failed. */
export async function request(name, body = {}) {
  let reply = UNREACHABLE;
  for await (const value of stream(name, body)) reply = value;
  return reply;
}

/** A file's `blob` and `name`, or else a `refusal`. */
export async function fetchFile(address, body) {
  try {
    const response = await fetch(address, body && posting(body));
    if (!response.ok) return await response.json();
    return { blob: await response.blob(), name: response.headers.get("Content-Disposition").split("filename=")[1] };
  } catch {
    return UNREACHABLE;
  }
}
