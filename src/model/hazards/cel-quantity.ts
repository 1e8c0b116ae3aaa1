// Kubernetes's quantity library for CEL. Without it a size is text, and `10Gi` sorts before `9Gi`.

import type { Environment } from "@marcbachmann/cel-js";
import { quantity } from "../quantity.ts";

class Quantity {
  readonly amount: number;

  constructor(amount: number) {
    this.amount = amount;
  }
}

/** A manifest can give a quantity as a bare number, so this takes one too. */
function parse(value: unknown): Quantity {
  const amount = quantity(String(value));
  if (Number.isNaN(amount)) throw new Error("quantity() was given something that is no quantity");
  return new Quantity(amount);
}

const signOf = (amount: number): bigint => BigInt(Math.sign(amount));

export const withQuantities = (environment: Environment): Environment =>
  environment
    .registerType("Quantity", Quantity)
    .registerFunction("quantity(dyn): Quantity", parse)
    .registerFunction("isQuantity(dyn): bool", (value: unknown) => !Number.isNaN(quantity(String(value))))
    .registerOperator("Quantity == Quantity", (a: Quantity, b: Quantity) => a.amount === b.amount)
    .registerFunction("Quantity.isLessThan(Quantity): bool", (a: Quantity, b: Quantity) => a.amount < b.amount)
    .registerFunction("Quantity.isGreaterThan(Quantity): bool", (a: Quantity, b: Quantity) => a.amount > b.amount)
    .registerFunction("Quantity.compareTo(Quantity): int", (a: Quantity, b: Quantity) => signOf(a.amount - b.amount))
    .registerFunction(
      "Quantity.add(Quantity): Quantity",
      (a: Quantity, b: Quantity) => new Quantity(a.amount + b.amount),
    )
    .registerFunction("Quantity.add(int): Quantity", (a: Quantity, b: bigint) => new Quantity(a.amount + Number(b)))
    .registerFunction(
      "Quantity.sub(Quantity): Quantity",
      (a: Quantity, b: Quantity) => new Quantity(a.amount - b.amount),
    )
    .registerFunction("Quantity.sub(int): Quantity", (a: Quantity, b: bigint) => new Quantity(a.amount - Number(b)))
    .registerFunction("Quantity.sign(): int", (a: Quantity) => signOf(a.amount))
    .registerFunction("Quantity.isInteger(): bool", (a: Quantity) => Number.isInteger(a.amount))
    .registerFunction("Quantity.asInteger(): int", (a: Quantity) => BigInt(a.amount))
    .registerFunction("Quantity.asApproximateFloat(): double", (a: Quantity) => a.amount);
