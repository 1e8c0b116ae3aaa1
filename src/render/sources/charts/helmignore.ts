import picomatch from "picomatch";
import { GO_GLOB } from "../../../model/glob.ts";
import { baseNameOf, directoriesOf } from "../../../model/paths.ts";
import { decode } from "../../../model/text.ts";
import type { Chart } from "./chart.ts";

/** One line of a .helmignore. Helm does not read `!` as Git does: `!foo` ignores everything that is not `foo`. */
function ruleOf(line: string): (path: string, isDirectory: boolean) => boolean {
  const glob = line.replace(/^!|\/$/g, "");
  const matches = picomatch(glob.replace(/^\//, "") || "\0", GO_GLOB);
  return (path, isDirectory) =>
    ((isDirectory || !line.endsWith("/")) && matches(glob.includes("/") ? path : baseNameOf(path))) !==
    line.startsWith("!");
}

/**
 * Drops the files that the chart's `.helmignore` lists. We do this before we add the chart's dependencies to `charts/`,
 * since helm would apply the patterns to those too.
 */
export function withoutIgnored(chart: Chart): Chart {
  const lines = decode(chart.get(".helmignore") ?? new Uint8Array())
    .split("\n")
    .map((line) => line.trim());
  const rules = lines.filter((line) => line && !line.startsWith("#")).map(ruleOf);
  const isIgnored = (file: string): boolean =>
    [file, ...directoriesOf([file])].some((path) => path !== "" && rules.some((rule) => rule(path, path !== file)));
  return new Map([...chart].filter(([path]) => !isIgnored(path)));
}
