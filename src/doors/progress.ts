import { quote, withoutSecrets } from "../system/secrets.ts";
import { session } from "../system/session.ts";
import { inert } from "../verdict/formats/terminal.ts";

const QUIET_SECONDS = 3;

/**
 * Masks a step's label. That may hold a name or a path into which a Secret's value was substituted. `withoutSecrets`
 * tells names from paths by their key, so the label is passed once as each.
 */
function shown(label: string): string {
  const { name } = withoutSecrets({ name: label });
  return inert(quote(withoutSecrets({ path: name }, session().secrets).path, 200));
}

/**
 * Once the work has taken a few seconds, calls `show` at this interval with the current step. Returns a function that
 * stops it.
 */
export function watchProgress(everySeconds: number, show: (line: string) => void): () => void {
  const started = Date.now();
  let step = "Reading the repository";
  let stage = "";
  let due = QUIET_SECONDS;
  session().progress = (message, isStage) => {
    if (isStage) stage = `${message}: `;
    else step = message;
  };
  const timer = setInterval(() => {
    const seconds = Math.round((Date.now() - started) / 1000);
    if (seconds < due) return;
    due = seconds + everySeconds;
    show(`[${seconds}s] ${shown(stage + step)}`);
  }, 1000).unref();
  return () => clearInterval(timer);
}

/** Keeps one line on the terminal while the work lasts. */
export async function withProgress<T>(work: () => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return work();
  // A line that wraps could not be erased.
  const stop = watchProgress(1, (line) => stderr.write(`\r\x1b[K${line.slice(0, (stderr.columns || 80) - 1)}`));
  const end = (): void => {
    stop();
    eraseProgress();
    session().cleanups.delete(end);
  };
  session().cleanups.add(end);
  return work().finally(end);
}

export function eraseProgress(): void {
  if (process.stderr.isTTY && process.env.TERM !== "dumb") process.stderr.write("\r\x1b[K");
}
