import { type Fields, fieldsAt, isFields } from "../../model/fields.ts";

/** About 6,000 tokens. */
const MOST_BYTES = 24_000;

/**
 * Cuts every list to `items` entries. Lists are sorted worst first, so the mildest entries go. A string longer than
 * `characters` is replaced as a whole, because an agent might apply half a diff or run half a command.
 */
function cutTo(report: Fields, items: number, characters: number): Fields {
  const omitted: Record<string, number> = {};
  // `key` is the top-level field that the value lies under. What is left out is counted under that name.
  const cut = (value: unknown, key: string): unknown => {
    const count = (amount: number): void => {
      omitted[key] = (omitted[key] ?? 0) + amount;
    };
    if (isFields(value))
      return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, cut(each, key || name)]));
    if (Array.isArray(value)) {
      if (value.length > items) count(value.length - items);
      return value.slice(0, items).map((each) => cut(each, key));
    }
    if (typeof value !== "string" || value.length <= characters) return value;
    // This lists the field in `omitted`, with no items lost.
    count(0);
    return "(too long to show here: the command line prints it)";
  };
  return { ...fieldsAt(cut(report, "")), omitted };
}

/** A report that fits a model's context. Totals stay whole, and `omitted` says how many items each list has lost. */
export function shortened(report: Fields): Fields {
  const fits = (each: Fields): boolean => JSON.stringify(each).length <= MOST_BYTES;
  if (fits(report)) return report;
  for (const items of [40, 20, 10, 5]) {
    const short = cutTo(report, items, MOST_BYTES / 3);
    if (fits(short)) return short;
  }
  return cutTo(report, 5, MOST_BYTES / 12);
}
