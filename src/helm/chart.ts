import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gunzipSync } from "node:zlib";
import { GuardError } from "../errors.ts";
import { LIMITS, mebibytes } from "../limits.ts";
import { type Fields, fieldsAt } from "../model/fields.ts";
import { parseDocuments } from "../model/yaml.ts";
import { withScratch, writeFiles } from "../scratch.ts";
import { decode } from "../text.ts";
import { run } from "../tools/run.ts";

/** A chart's files, by their paths in the chart. */
export type Chart = ReadonlyMap<string, Uint8Array>;

/** The chart cannot be had or rendered. That makes its release unseen; it never fails the check. */
export class ChartError extends GuardError {}

/** The chart was had, and helm or a post-renderer refused it. */
export class RenderError extends ChartError {}

export function fieldsOfFile(bytes: Uint8Array | undefined, name: string): Fields {
  return bytes ? fieldsAt(parseDocuments(decode(bytes), name, "helm")[0]) : {};
}

export const metadataOf = (chart: Chart): Fields => fieldsOfFile(chart.get("Chart.yaml"), "Chart.yaml");

/** The one chart that was unpacked into a directory. Symlinks are left out. */
export function readUnpacked(directory: string): Chart {
  const below = (parent: string): string[] =>
    readdirSync(parent, { withFileTypes: true }).flatMap((entry) => {
      const path = join(parent, entry.name);
      return entry.isDirectory() ? below(path) : entry.isFile() ? [path] : [];
    });
  return new Map(
    below(directory).map((path) => [relative(directory, path).replace(/^[^/]+\//, ""), readFileSync(path)]),
  );
}

function inflate(archive: Uint8Array): Buffer {
  if (archive.length > LIMITS.chartBytes)
    throw new ChartError(`its chart is larger than the limit of ${mebibytes(LIMITS.chartBytes)}`);
  try {
    return gunzipSync(archive, { maxOutputLength: LIMITS.outputBytes });
  } catch {
    throw new ChartError(`its chart is not a gzip archive of at most ${mebibytes(LIMITS.outputBytes)}`);
  }
}

export function unpack(archive: Uint8Array): Promise<Chart> {
  return withScratch("chart", async (cwd) => {
    writeFiles(cwd, [["chart.tar", inflate(archive)]]);
    mkdirSync(join(cwd, "files"));
    const { exitCode } = await run("tar", ["-xf", "chart.tar", "-C", "files"], {
      label: "tar",
      seconds: LIMITS.pullSeconds,
      cwd,
    });
    if (exitCode !== 0) throw new ChartError("its chart's archive cannot be unpacked");
    return readUnpacked(join(cwd, "files"));
  });
}
