import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UnseenError } from "../../../model/blind-spots.ts";
import { type Fields, fieldsAt } from "../../../model/fields.ts";
import { LIMITS, mebibytes } from "../../../model/limits.ts";
import { decode } from "../../../model/text.ts";
import { parseDocuments } from "../../../model/yaml.ts";
import { filesOnDisk } from "../../../system/disk.ts";
import { filesInArchive } from "../../../system/programs/archive.ts";

/** A chart's files, by their paths in the chart. */
export type Chart = ReadonlyMap<string, Uint8Array>;

/** The chart cannot be loaded or rendered. */
export class ChartError extends UnseenError {}

/** The chart was loaded, but helm or a post-renderer refused it. */
export class RenderError extends ChartError {}

export function fieldsOfFile(bytes: Uint8Array | undefined, name: string): Fields {
  return bytes ? fieldsAt(parseDocuments(decode(bytes), name, "helm")[0]) : {};
}

export const metadataOf = (chart: Chart): Fields => fieldsOfFile(chart.get("Chart.yaml"), "Chart.yaml");

/** The one chart that was unpacked into a directory. */
export const readUnpacked = (directory: string): Chart =>
  new Map(filesOnDisk(directory).map((path) => [path.replace(/^[^/]+\//, ""), readFileSync(join(directory, path))]));

export async function unpack(archive: Uint8Array): Promise<Chart> {
  if (archive.length > LIMITS.chartBytes)
    throw new ChartError(`its chart is larger than the limit of ${mebibytes(LIMITS.chartBytes)}`);
  const files = await filesInArchive(archive, LIMITS.outputBytes).catch(() => {
    throw new ChartError(`its chart is not a gzip archive of at most ${mebibytes(LIMITS.outputBytes)}`);
  });
  return new Map([...files].map(([path, bytes]) => [path.replace(/^[^/]+\//, ""), bytes]));
}

/** Unpacks each `charts/*.tgz`, so that we can read and edit a subchart's templates. helm renders both forms alike. */
export async function withSubchartsUnpacked(chart: Chart, depth = 0): Promise<Chart> {
  const files = new Map(chart);
  for (const [path, bytes] of chart) {
    if (!/^(charts\/[^/]+\/)*charts\/[^/._][^/]*\.tgz$/.test(path) || depth > 4) continue;
    files.delete(path);
    for (const [inner, content] of await withSubchartsUnpacked(await unpack(bytes), depth + 1))
      files.set(`${path.slice(0, -4)}/${inner}`, content);
  }
  return files;
}
