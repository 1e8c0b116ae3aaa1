// A stand-in for notification-controller.

import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { listen } from "./programs.ts";

/** Gives the flag that points the gate at it, and every post so far. It refuses the first `refusals` of them. */
export async function receiveAlerts(refusals = 0) {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push(await json(request));
    response.writeHead(posts.length > refusals ? 202 : 503).end();
  });
  onTestFinished(() => void server.close());
  return { flag: `--events-addr=http://127.0.0.1:${await listen(server)}/`, posts };
}
