import { expect, test } from "vitest";
import { textWith } from "../../src/commands/protect/files.ts";

const mark = (document = 0) => ({ document, path: ["metadata", "annotations", "keep"], value: "always" });
const patch = (name) => ({ document: 0, path: ["patches", "-"], value: { name } });

test.for([
  [
    "a comment on an empty map",
    "metadata:\n  annotations: # none yet\n  name: a\n",
    "metadata:\n  annotations: # none yet\n    keep: always\n  name: a\n",
  ],
  [
    "a comment within an empty map",
    "metadata:\r\n  annotations:\r\n    # old: one\r\n  name: a\r\n# End\r\n",
    "metadata:\r\n  annotations:\r\n    keep: always\r\n    # old: one\r\n  name: a\r\n# End\r\n",
  ],
  [
    "a comment on empty braces",
    "metadata:\n  annotations: {} # none\n",
    "metadata:\n  annotations: {keep: always} # none\n",
  ],
  [
    "a comment in flow style",
    "metadata: {\n  name: a # short\n  }\n",
    "metadata: {\n  name: a,\n  annotations: {keep: always} # short\n  }\n",
  ],
  [
    "JSON",
    '{\n  "metadata": {\n    "name": "a"\n  }\n}\n',
    '{\n  "metadata": {\n    "name": "a",\n    "annotations":{"keep":"always"}\n  }\n}\n',
  ],
  [
    "a block of text",
    "metadata:\n  annotations:\n    note: |\n      # text\n\nspec: {}\n",
    "metadata:\n  annotations:\n    note: |\n      # text\n    keep: always\n\nspec: {}\n",
  ],
  [
    "an anchor on a name",
    "metadata:\n  name: &app a\nspec: {name: *app}\n",
    "metadata:\n  name: &app a\n  annotations:\n    keep: always\nspec: {name: *app}\n",
  ],
])("an edit and its undo keep %s", ([, before, after]) => {
  expect(textWith(before, [mark()], false)).toBe(after);
  expect(textWith(after, [mark()], true)).toBe(before);
});

test.for([
  "metadata:\n  annotations: &all\n    a: b\nspec: {annotations: *all}\n",
  "spec: &all {a: b}\nmetadata:\n  annotations: *all\n",
  "spec: &all {annotations: {a: b}}\nmetadata:\n  <<: *all\n",
])("what an alias shares is left alone, and the next document is not: %j", (shared) => {
  expect(textWith(`${shared}---\nmetadata: {}\n`, [mark(0), mark(1)], false)).toBe(
    `${shared}---\nmetadata: {annotations: {keep: always}}\n`,
  );
});

test.for(["kind: K\n", "patches: # none\nkind: K\n", "patches:\n- name: z\n", "patches: [{name: z}]\n"])(
  "many patches go into one list, and come out again: %j",
  (before) => {
    const patches = ["a", "b", "c"].map(patch);
    const after = textWith(before, patches, false);
    expect(after).toMatch(/name: a.*name: b.*name: c/s);
    expect(textWith(after, patches, true)).toBe(before);
  },
);
