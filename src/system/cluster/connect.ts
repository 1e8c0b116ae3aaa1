import type { ObjectReader } from "./reader.ts";

/**
 * Opens the cluster of a kubeconfig context. The Kubernetes client is large, so it is loaded only when it is needed.
 */
export const connect = async (context: string | undefined, seconds: number): Promise<ObjectReader> =>
  new (await import("./api-server.ts")).ApiServer(context, seconds);
