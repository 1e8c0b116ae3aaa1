import { expect, test } from "vitest";
import { joinPlans } from "../src/engine/plan/types.ts";
import { COMMENT_BYTES, renderMarkdown, SUMMARY_BYTES } from "../src/verdict/formats/markdown.ts";
import { painter } from "../src/verdict/formats/terminal.ts";
import { renderText } from "../src/verdict/formats/text.ts";
import { judge } from "../src/verdict/verdict.ts";
import { range } from "./support/manifests.ts";

const removal = (name, cluster = "prod", owner = "apps") => ({
  group: "",
  kind: "PersistentVolumeClaim",
  namespace: "shop",
  name,
  cluster,
  owner: { kind: "Kustomization", namespace: "flux-system", name: owner },
  fate: "deleted",
  cause: "pruned",
  declaredAt: { file: `apps/${name}.yaml`, line: 1 },
});
const reportOf = (plan, policy = {}) => judge(joinPlans(plan), policy, { declarations: [] });

test.for([COMMENT_BYTES, SUMMARY_BYTES])(
  "20,000 removals with long names fit in %d bytes, and keep their total",
  (bytes) => {
    const removals = range(20_000).map((n) => removal(`${"é".repeat(240)}-${n}`, "prod", `app-${n % 400}`));
    const markdown = renderMarkdown(reportOf({ removals }, { requireScope: true }), bytes, {
      base: "https://example.com/a",
      head: "https://example.com/b",
    });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(bytes);
    expect(markdown).toContain("20000 objects (20000 irreplaceable)");
    expect(markdown).toMatch(/and \d+ more/);
  },
);

test("a removal that is the same in several clusters is one row, and counts in each", () => {
  const clusters = ["eu", "us", "ap"];
  const text = renderText(
    reportOf({ clusters, removals: clusters.map((cluster) => removal("data", cluster)) }),
    painter(false),
  );
  expect(text).toMatch(/^Blocked: this change deletes 3 objects/);
  expect(text.match(/^ {2}deleted .*/gm)).toEqual([expect.stringContaining("all 3 clusters")]);
});

test("a name cannot move the cursor or forge a line", () => {
  const text = renderText(reportOf({ removals: [removal("a\x1b[2J\rPass\u202e")] }), painter(false));
  expect(["\x1b", "\r", "\u202e"].filter((character) => text.includes(character))).toEqual([]);
});
