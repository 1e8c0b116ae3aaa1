import { uniq } from "es-toolkit";
import { secondsIn } from "../../model/duration.ts";
import { GuardError } from "../../model/errors.ts";
import type { ObjectRef } from "../../model/objects.ts";
import type { RawOptions } from "../options.ts";
import { sourceRefFrom } from "./source.ts";

export interface GateSettings {
  readonly sources: readonly ObjectRef[];
  /** Without it, each source is looked at as often as its own interval says. */
  readonly seconds?: number;
  readonly release: boolean;
  readonly listen?: URL;
  readonly eventsAddress?: string;
}

export const DAY_SECONDS = 86_400;

function intervalIn(text: string): number {
  const seconds = secondsIn(text);
  if (seconds > 0 && seconds <= DAY_SECONDS) return seconds;
  throw new GuardError(`--interval takes a duration of up to a day, such as 30s or 1m, not "${text}".`);
}

export function gateSettingsOf(flags: RawOptions): GateSettings {
  const { source = [], interval, once, release, manifests, listen, eventsAddr } = flags;
  const address = listen === undefined ? undefined : URL.parse(`http://${listen.replace(/^:/, "0.0.0.0:")}`);
  if (source.length === 0)
    throw new GuardError("Name the source to hold, such as --source GitRepository/flux-system/flux-system.");
  if ([once, release, manifests].filter(Boolean).length > 1)
    throw new GuardError("Give only one of --once, --release and --manifests.");
  if (manifests && listen)
    throw new GuardError("--manifests takes no --listen: the pod listens on 8080, where its probes look.");
  if (address === null || (address && !/:\d+$/.test(listen ?? "")))
    throw new GuardError(`--listen takes [HOST]:PORT, not "${listen}".`);
  if (eventsAddr !== undefined && !/^https?:$/.test(URL.parse(eventsAddr)?.protocol ?? ""))
    throw new GuardError(`--events-addr takes an http URL, not "${eventsAddr}".`);
  return {
    sources: uniq(source).map(sourceRefFrom),
    seconds: interval === undefined ? undefined : intervalIn(interval),
    release: release === true,
    listen: address,
    eventsAddress: eventsAddr,
  };
}
