import { request as plain } from "node:http";
import { type RequestOptions, request as secure } from "node:https";
import { GuardError } from "../model/errors.ts";
import { LIMITS, mebibytes } from "../model/limits.ts";
import { messageOf } from "./secrets.ts";

export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: Buffer;
}

/** One request, within bounds on time and size. Unlike `fetch`, it takes a CA and a client certificate. It follows no redirect. */
export function send(url: URL, options: RequestOptions, seconds: number, body?: string): Promise<Reply> {
  return new Promise<Reply>((resolve, reject) => {
    const request = (url.protocol === "https:" ? secure : plain)(url, options, (response) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      response.on("error", reject).on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > LIMITS.sourceBytes)
          request.destroy(new Error(`its answer is larger than ${mebibytes(LIMITS.sourceBytes)}`));
        else chunks.push(chunk);
      });
      response.on("end", () =>
        resolve({ status: response.statusCode ?? 0, headers: response.headers, body: Buffer.concat(chunks) }),
      );
    });
    const timer = setTimeout(() => request.destroy(new Error(`no answer in ${seconds} seconds`)), seconds * 1000);
    request
      .on("error", reject)
      .on("close", () => clearTimeout(timer))
      .end(body);
  }).catch((error: unknown) => {
    throw new GuardError(`${url.host} cannot be reached: ${messageOf(error)}.`);
  });
}
