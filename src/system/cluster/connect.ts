import type { ObjectReader } from "./reader.ts";

/** The cluster of a kubeconfig. Its client is large, so it loads only here. */
export const connect = async (context: string | undefined, seconds: number): Promise<ObjectReader> =>
  new (await import("./api-server.ts")).ApiServer(context, seconds);
