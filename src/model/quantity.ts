const QUANTITY = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:([KMGTPE])i|([numkKMGTPE])|[eE]([+-]?\d+))?$/;

const POWERS: Readonly<Record<string, number>> = { n: -3, u: -2, m: -1, k: 1, K: 1, M: 2, G: 3, T: 4, P: 5, E: 6 };

/** The number that a Kubernetes quantity such as `10Gi` or `500m` stands for, or NaN if the text is none. */
export function quantity(text: string): number {
  const [, amount, binary, decimal = "", exponent] = QUANTITY.exec(text) ?? [];
  if (binary) return Number(amount) * 1024 ** (POWERS[binary] ?? 0);
  // Parsing rounds once, so `700m` equals `0.7`. A product of two floats would not.
  return Number(`${amount}e${exponent ?? 3 * (POWERS[decimal] ?? 0)}`);
}
