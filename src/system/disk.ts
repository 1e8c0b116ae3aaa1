import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { writingTo } from "../model/errors.ts";

export const isDirectory = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The plain files below a directory, by their paths from there. Links are left out. */
export const filesOnDisk = (directory: string): string[] =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)));

/**
 * Creates a directory of a cache. It is filled under another name and then renamed, so that a job which shares the
 * cache never reads half of it. If that job has stored it meanwhile, ours is dropped.
 */
export function storeOnce(path: string, fill: (directory: string) => void): void {
  writingTo(`The cache directory ${dirname(path)}`, "Give --chart-cache a writable directory.", () => {
    mkdirSync(dirname(path), { recursive: true });
    const partial = mkdtempSync(`${path}.`);
    fill(partial);
    if (existsSync(path)) rmSync(partial, { recursive: true });
    else renameSync(partial, path);
  });
}
