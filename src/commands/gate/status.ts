import { createServer, type Server } from "node:http";
import { GuardError } from "../../model/errors.ts";
import type { Report } from "../../verdict/verdict.ts";

/** The result of one pass over one source. */
export interface PassResult {
  readonly source: string;
  /** `failing`: the pass could not be made, so the pin stays where it is, or Flux does not serve the pin. */
  readonly state: "following" | "stepping" | "held" | "failing" | "released";
  readonly message: string;
  readonly warning?: string;
  readonly pin?: string;
  readonly served?: string;
  readonly tip?: string;
  /** Flux does not serve the pin, whether or not a later revision is held. */
  readonly unserved?: boolean;
  readonly report?: Report;
  /** A revision is held, and the Event or the alert about it could not be sent. */
  readonly unannounced?: boolean;
}

/** What the gate has done so far, for Prometheus and for the kubelet. */
export class Status {
  readonly #sources = new Map<
    string,
    { held: number; failing: number; holds: number; succeeded: number; unannounced: number; tip?: string }
  >();
  #lastPass = Date.now();

  record({ source, state, unserved, tip, unannounced = false }: PassResult): void {
    const old = this.#sources.get(source) ?? { held: 0, failing: 0, holds: 0, succeeded: 0, unannounced: 0 };
    const held = Number(state === "held");
    const isNewHold = held && (!old.held || old.tip !== tip);
    const holds = old.holds + Number(isNewHold);
    if (state === "failing" && !tip) {
      // The pass was cut short by an error, and cannot say whether a hold has ended. So keep the other values.
      this.#sources.set(source, { ...old, failing: 1 });
    } else {
      const succeeded = Math.floor(Date.now() / 1000);
      const failing = unserved ? 1 : 0;
      this.#sources.set(source, { held, failing, holds, succeeded, unannounced: Number(unannounced), tip });
    }
    this.#lastPass = Date.now();
  }

  #metrics(): string {
    const series = [
      ["held", "held", "gauge", "1 while a revision is held."],
      [
        "failing",
        "failing",
        "gauge",
        "1 while the source cannot be judged or its pin is not served, so that nothing new arrives.",
      ],
      ["unannounced", "unannounced", "gauge", "1 while the Event or the alert of a hold cannot be sent."],
      ["holds", "holds_total", "counter", "Revisions held since the gate started."],
      ["succeeded", "last_pass_timestamp_seconds", "gauge", "When a pass last succeeded."],
    ] as const;
    return series
      .flatMap(([key, name, type, help]) => [
        `# HELP flux_prune_guard_${name} ${help}\n# TYPE flux_prune_guard_${name} ${type}\n`,
        ...[...this.#sources].map(
          ([source, values]) => `flux_prune_guard_${name}{source="${source}"} ${values[key]}\n`,
        ),
      ])
      .join("");
  }

  /**
   * Serves the metrics and probes. /healthz fails only when no pass has finished for a long time. A pass that fails
   * because Git or the API server is down keeps it healthy, since restarting the pod would not help.
   */
  serve(address: URL, stallSeconds: () => number): Promise<Server> {
    const server = createServer(({ url }, response) => {
      const healthy = {
        "/metrics": true,
        "/healthz": Date.now() - this.#lastPass < stallSeconds() * 1000,
        "/readyz": this.#sources.size > 0,
      }[url ?? ""];
      response.writeHead(healthy === undefined ? 404 : healthy ? 200 : 503, {
        "content-type": "text/plain; version=0.0.4",
      });
      response.end(url === "/metrics" ? this.#metrics() : "");
    });
    return new Promise((resolve, reject) => {
      server.on("error", (error) =>
        reject(
          new GuardError(
            `The gate cannot listen on ${address.host} (${error.message}). Give --listen another address or port.`,
          ),
        ),
      );
      server.listen(Number(address.port || 80), address.hostname, () => resolve(server));
    });
  }
}
