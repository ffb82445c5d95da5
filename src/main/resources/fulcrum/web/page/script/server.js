// Talks to fulcrum.web.Api. Every reply is lines of JSON.

const UNREACHABLE = "The workbench is not running. Start it again with `fulcrum serve`; your changes are still here.";

/** The values of a reply, as they arrive. A failure arrives as a refusal. */
export async function* stream(request, body, signal) {
  try {
    const response = await fetch(`api/${request}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal,
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop();
      yield* lines.map((line) => JSON.parse(line));
    }
  } catch {
    if (!signal?.aborted) yield { refusal: UNREACHABLE };
  }
}

/** The one value of a reply, which has a `refusal` if it failed. */
export async function request(name, body = {}) {
  let reply = { refusal: UNREACHABLE };
  for await (const value of stream(name, body)) reply = value;
  return reply;
}
