// Versions and ranges as Flux and Helm read them. npm's rules differ for `-0`, `!=`, commas and leading zeros.

const LABELS = String.raw`[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*`;
const shapeOf = (part: string): string =>
  String.raw`v?(${part})(?:\.(${part}))?(?:\.(${part}))?(?:-(${LABELS}))?(?:\+${LABELS})?`;
const VERSION = new RegExp(`^${shapeOf(String.raw`\d+`)}$`);
const BOUND = shapeOf(String.raw`\d+|[xX*]`);
const TERM = String.raw`(?:(!=|[<>]=?|=[<>]?|~>?|\^)\s*)?${BOUND}`;
const TERMS = new RegExp(String.raw`^${TERM}(?:\s*(?:,\s*|\s)${TERM})*$`);
const LONGEST_RANGE = 512;

interface Version {
  readonly numbers: readonly bigint[];
  readonly prerelease: readonly string[];
}

interface Term extends Version {
  readonly operator: string;
  /** How many numbers come before a wildcard or the end. */
  readonly given: number;
}

const isNumber = (text = ""): boolean => /^\d+$/.test(text);
const order = <T>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : 0);

function versionOf(numbers: readonly (string | undefined)[], labels: string | undefined): Version | undefined {
  const prerelease = labels?.split(".") ?? [];
  if (prerelease.some((label) => /^0\d+$/.test(label))) return undefined;
  return { numbers: [0, 1, 2].map((index) => BigInt(numbers[index] ?? 0)), prerelease };
}

function parse(text: string): Version | undefined {
  const match = VERSION.exec(text);
  return match ? versionOf(match.slice(1, 4), match[4]) : undefined;
}

function compareLabels(a: string | undefined, b: string | undefined): number {
  if (a === undefined || b === undefined) return order(a !== undefined, b !== undefined);
  return isNumber(a) && isNumber(b) ? order(BigInt(a), BigInt(b)) : order(isNumber(b), isNumber(a)) || order(a, b);
}

const compareNumbers = (a: Version, b: Version, count: number): number =>
  a.numbers
    .slice(0, count)
    .map((number, index) => order(number, b.numbers[index]))
    .find(Boolean) ?? 0;

const comparePrereleases = ({ prerelease: a }: Version, { prerelease: b }: Version): number =>
  order(a.length === 0, b.length === 0) ||
  ([...a, ...b].map((_, index) => compareLabels(a[index], b[index])).find(Boolean) ?? 0);

const compare = (a: Version, b: Version): number => compareNumbers(a, b, 3) || comparePrereleases(a, b);

function termsOf(text: string): Term[] | undefined {
  if (!TERMS.test(text)) return undefined;
  const terms = [...text.matchAll(new RegExp(TERM, "g"))].map(([, operator = "=", major, minor, patch, labels]) => {
    const parts = [major, minor, patch, "x"];
    const given = parts.findIndex((part) => !isNumber(part));
    const version = versionOf(parts.slice(0, given), labels);
    return version && { ...version, operator, given };
  });
  return terms.every((term) => term !== undefined) ? terms : undefined;
}

/** A range's alternatives, each with the terms that must all hold. */
function alternativesOf(range: string): Term[][] | undefined {
  if (range.length > LONGEST_RANGE) return undefined;
  const spans = new RegExp(String.raw`(?<from>${BOUND})\s+-\s+(?<to>${BOUND})`, "g");
  const alternatives = range
    .replace(spans, ">=$<from>, <=$<to> ")
    .split("||")
    .map((text) => termsOf(text.trim()));
  return alternatives.every((terms) => terms !== undefined) ? alternatives : undefined;
}

/** A bare wildcard is 0.0.0 to most operators, which gives `^*` and `<=*` their odd meanings. */
function holds(term: Term, version: Version): boolean {
  const { operator, given, numbers } = term;
  const whole = compare(version, term);
  const upTo = (count: number): number => compareNumbers(version, term, count);
  const isPartial = given === 1 || given === 2;
  const isNear = whole >= 0 && ((!isPartial && !numbers.some(Boolean)) || upTo(given === 1 ? 1 : 2) === 0);
  switch (operator) {
    case "=":
      return given === 3 ? whole === 0 : isNear;
    case "!=":
      return isPartial ? upTo(given) !== 0 || (given === 2 && comparePrereleases(version, term) !== 0) : whole !== 0;
    case ">":
      return (isPartial ? upTo(given) : whole) > 0;
    case "<":
      return whole < 0;
    case ">=":
    case "=>":
      return whole >= 0;
    case "<=":
    case "=<":
      return (given === 3 ? whole : upTo(given || 2)) <= 0;
    case "^":
      return whole >= 0 && upTo(Math.min(numbers.findIndex(Boolean) + 1 || 3, given || 3)) === 0;
    default:
      return isNear;
  }
}

/** A prerelease counts only for an alternative that names one. */
const admits = (alternatives: readonly Term[][], version: Version): boolean =>
  alternatives.some(
    (terms) =>
      (version.prerelease.length === 0 || terms.some(({ prerelease }) => prerelease.length > 0)) &&
      terms.every((term) => holds(term, version)),
  );

export const isRange = (range: string): boolean => alternativesOf(range) !== undefined;

/** Whether Flux reads a tag as a version. It needs all three numbers, whereas Helm also accepts `1.30`. */
export const isVersion = (tag: string): boolean => tag.split(".").length > 2 && parse(tag) !== undefined;

/** False too if either cannot be read. */
export function satisfies(range: string, version: string): boolean {
  const parsed = parse(version);
  return parsed !== undefined && admits(alternativesOf(range) ?? [], parsed);
}

/** The tag that Flux picks for a range. Of those that differ only in build metadata, it is the first. */
export function newestIn(range: string, tags: readonly string[]): string | undefined {
  const alternatives = alternativesOf(range) ?? [];
  return tags
    .filter(isVersion)
    .map((tag) => ({ tag, version: parse(tag) as Version }))
    .filter(({ version }) => admits(alternatives, version))
    .sort((a, b) => compare(b.version, a.version))[0]?.tag;
}

/** The first version in what a program prints. */
export const versionIn = (text: string): string | undefined => /\d+\.\d+\.\d+/.exec(text)?.[0];
