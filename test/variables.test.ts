import fc from "fast-check";
import { expect, test } from "vitest";
import { expanded, placeholderFor, revealPlaceholders, textAroundVariables } from "../src/model/placeholders.ts";
import { secretValuesIn } from "../src/model/secret-values.ts";
import { substitutionsIn } from "../src/model/substitutions.ts";
import { withPlaceholders } from "../src/render/kustomization/variables.ts";
import { keepSubstitutions, keepWritten, quote, withoutSecrets } from "../src/system/secrets.ts";
import { inSession } from "../src/system/session.ts";
import { secret, yaml } from "./support/manifests.ts";

const SEEDED = { seed: 11, numRuns: 2000 };
const name = fc.stringMatching(/^[_a-zA-Z]\w{0,12}$/);
const noise = fc
  .array(
    fc.oneof(
      fc.string({ unit: "binary" }),
      name,
      fc.constantFrom("${", "}", "$$", ":=", ":-", "unknown", "41x", "__proto__", "\n"),
    ),
  )
  .map((pieces) => pieces.join(""));

test("a placeholder shows as its variable again, whatever stands beside it", () => {
  const beside = fc.stringMatching(/^[a-z0-9-]{0,6}$/);
  const property = fc.property(beside, name, name, beside, (before, one, other, after) => {
    const text = before + placeholderFor(one) + placeholderFor(other) + after;
    expect(revealPlaceholders(text)).toBe(`${before}\${${one}}\${${other}}${after}`);
  });
  fc.assert(property, SEEDED);
});

test.for([
  ["db", ["db"]],
  ["db-${NAME}", ["db-", ""]],
  ["${A}-${B:=x}-data", ["", "-", "-data"]],
  ["pre-${A:=${B:-${C}}-x}-post", ["pre-", "-post"]],
  ["open-${A:=${B}", ["open-", ""]],
  ["shut}", ["shut}"]],
])("the plain text of %s", ([text, parts]) => {
  expect(textAroundVariables(text)).toEqual(parts);
});

test("an unknown variable gets a placeholder wherever it is used, unless it has a default", () => {
  const property = fc.property(noise, name, fc.constantFrom("}", ":0:3}", "/a/b}", "^^}"), (text, each, end) => {
    const open = { values: {}, open: true };
    expect(Object.hasOwn(withPlaceholders(open, [`${text} \${${each}${end}`]), each)).toBe(true);
    expect(withPlaceholders(open, [`\${${each}:=a} \${${each}-b}`])).toEqual({});
  });
  fc.assert(property, SEEDED);
});

test("no text crashes a reader of variables", () => {
  const property = fc.property(noise, (text) =>
    [expanded(text, {}), revealPlaceholders(text)].every((each) => typeof each === "string"),
  );
  fc.assert(property, SEEDED);
});

test("a Secret's value is masked in any spelling, even where its file is damaged", () => {
  const value = fc.stringMatching(/^[ -~]{0,10}$/).map((text) => `correct-horse${text}`);
  const property = fc.property(value, fc.constantFrom("", "[", "  a: b: c", "\t"), (each, damage) => {
    const secrets = secretValuesIn(yaml(secret("db", { password: each })) + damage);
    expect(quote(`${each} ${JSON.stringify(each)} [${[...Buffer.from(each)].join(" ")}]`, 900, secrets)).not.toMatch(
      /horse|111 114/,
    );
  });
  fc.assert(property, SEEDED);
});

test.for([
  ["namespace: ${V}", "prod", "Secret/prod/prod-notes in clusters/prod", "Secret/${V}/prod-notes in clusters/prod"],
  ["name: ${V}", "secret", "Secret/shop/secret-0 is a secret", "Secret/shop/${V}-0 is a secret"],
  ["instance: ${V}", "swordfish", "Secret/shop/dbswordfish", "Secret/shop/db${V}"],
  ["replicas: ${V}", "1", "1 object: Secret/shop/old-1", "1 object: Secret/shop/old-1"],
  ["path: ./apps/${V}", "blue", "its path ./apps/blue is", "its path ./apps/${V} is"],
  ["name: a-${V,,}", "TOKEN9F3A", "a-token9f3a-db", "a-${V}-db"],
  ["name: a-${V:0:5}", "token9f3a", "a-token", "a-${V}"],
  ["name: ${V/./-}-tls", "acme.example", "acme-example-tls", "${V}-tls"],
])("after %s, %s is masked where it was put and nowhere else", ([text, value, message, shown]) =>
  inSession({}, async () => {
    keepSubstitutions(substitutionsIn(text, new Map([["V", value]])));
    keepWritten("notes.yaml", () => ["prod-notes"]);
    expect(withoutSecrets({ message })).toEqual({ message: shown });
  }),
);
