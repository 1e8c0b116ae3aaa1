import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { secretValuesIn } from "../../model/secret-values.ts";
import { withoutSecrets } from "../../system/secrets.ts";

export interface FileEdit {
  readonly file: string;
  readonly before: string;
  readonly after: string;
}

/**
 * The edit as a diff for `git apply`. Context lines are dropped until none shows a Secret's value. Undefined if even
 * one line of context would show one.
 */
export function diffOf({ file, before, after }: FileEdit): string | undefined {
  const secrets = secretValuesIn(before).filter((value) => value !== "");
  const showsSecret = (line: string): boolean =>
    secrets.some((value) => (value.length < 4 ? line.trimEnd().endsWith(` ${value}`) : line.includes(value)));
  for (const context of [3, 2, 1]) {
    const diff = createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, {
      context,
      headerOptions: FILE_HEADERS_ONLY,
    });
    const lines = diff.split("\n").slice(2);
    if (!lines.some((line) => (line.startsWith("+") ? withoutSecrets(line) !== line : showsSecret(line)))) return diff;
  }
  return undefined;
}
