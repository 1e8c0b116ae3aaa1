import { createContext, runInContext } from "node:vm";
import type * as Cel from "@marcbachmann/cel-js";
import { once } from "es-toolkit";
import { cached } from "../collections.ts";
import { type Fields, isFields } from "../fields.ts";
import { withQuantities } from "./cel-quantity.ts";

const MOST_MILLISECONDS = 3000;

const environment = once(() => {
  // Loaded late: most checks evaluate nothing.
  const { Environment }: typeof Cel = require("@marcbachmann/cel-js");
  const plain = new Environment({
    enableOptionalTypes: true,
    homogeneousAggregateLiterals: false,
    limits: { maxAstNodes: 2000 },
  });
  return withQuantities(plain).registerVariable("object", "dyn").registerVariable("oldObject", "dyn");
});

const firstLine = (error: unknown): string => String((error as Error).message).replace(/\.?(\n.*)?$/s, "");

/** Why the expression does not compile to a bool, if it does not. */
export function compileError(expression: string): string | undefined {
  const { valid, type, error } = environment().check(expression);
  if (!valid) return firstLine(error);
  return type === "bool" || type === "dyn" ? undefined : `it gives ${type}, not bool`;
}

/** A scalar that an expression read. */
export interface Read {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** A value as the API server would give it to CEL, with whole numbers as `int` and no null fields. */
function watched(value: unknown, path: readonly string[], reads: Read[]): unknown {
  if (!Array.isArray(value) && !isFields(value)) {
    reads.push({ path, value });
    return Number.isInteger(value) ? BigInt(value as number) : value;
  }
  const view = Array.isArray(value) ? [] : {};
  for (const [key, item] of Object.entries(value)) {
    if (item === null && isFields(value)) continue;
    Object.defineProperty(view, key, { enumerable: true, get: once(() => watched(item, [...path, key], reads)) });
  }
  return view;
}

const programs = new Map<string, (variables: Fields) => unknown>();
const tooSlow = new Set<string>();
const timed = once(() => createContext());

export interface Result {
  readonly value?: unknown;
  readonly error?: string;
  readonly reads: readonly Read[];
}

export function evaluate(expression: string, variables: Fields): Result {
  const reads: Read[] = [];
  if (tooSlow.has(expression)) return { error: "it takes too long", reads };
  try {
    const program = cached(programs, expression, () => environment().parse(expression));
    const views = Object.entries(variables).map(([name, body]) => [name, body && watched(body, [name], reads)]);
    // The library counts no cost, and only a script's timeout stops a loop or a regular expression.
    timed().run = () => program(Object.fromEntries(views));
    return { value: runInContext("run()", timed(), { timeout: MOST_MILLISECONDS }), reads };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT")
      return { error: firstLine(error), reads };
    tooSlow.add(expression);
    return evaluate(expression, variables);
  }
}
