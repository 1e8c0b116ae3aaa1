// What a Helm release is rendered from.

import type { BlindSpot } from "../../model/blind-spots.ts";
import type { Fields } from "../../model/fields.ts";
import type { Chart } from "../sources/charts/chart.ts";

export interface SecretValue {
  /** In the syntax of helm's `--set`. */
  readonly path: string;
  /** What a report shows in its place: the last key of the path. */
  readonly variable: string;
  readonly value: string | number;
}

export interface Values {
  /** The documents in order, as they are written: helm reads `no` and `off` as false, and we would not. */
  readonly layers: readonly (string | Fields)[];
  /** What the layers say, whatever their layout and comments. */
  readonly merged: Fields;
  /**
   * One entry for each document that cannot be read: its text or a seal of its ciphertext, so that an edit is noticed.
   */
  readonly unread: readonly unknown[];
  /** The `targetPath` entries that nothing overrides, for helm's own `--set` parser. */
  readonly sets: readonly { readonly path: string; readonly flag: string }[];
  /** Why some values may be missing. */
  readonly hidden: readonly BlindSpot[];
  /** Every text of a Secret that an error could quote. */
  readonly secrets: readonly string[];
  readonly fromSecrets: readonly SecretValue[];
}

/** What a release is rendered from, which `preserveValues` hands on to the next. */
export interface ReleaseInputs {
  readonly values: Values;
  readonly chart: (() => Promise<Chart>) | BlindSpot;
  /** A digest of all that was read to find the chart. Equal keys mean the same chart. */
  readonly chartKey: string;
}
