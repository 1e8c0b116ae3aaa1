import { gunzipSync } from "node:zlib";
import { cleanPath } from "../../model/paths.ts";

/** The plain files of a gzipped tarball, read in memory. It throws if they take more than `mostBytes`. */
export async function filesInArchive(archive: Uint8Array, mostBytes: number): Promise<Map<string, Buffer>> {
  const { Parser } = await import("tar/parse");
  const files = new Map<string, Buffer>();
  const parser = new Parser({
    strict: true,
    onReadEntry: (entry) => {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      if (/File$/.test(entry.type)) entry.on("end", () => files.set(cleanPath(entry.path), Buffer.concat(chunks)));
    },
  });
  await new Promise((resolve, reject) => {
    parser.on("end", resolve).on("error", reject);
    parser.end(gunzipSync(archive, { maxOutputLength: mostBytes }));
  });
  return files;
}
