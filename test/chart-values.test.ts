import { expect, test } from "vitest";
import { volumeIn } from "../src/model/chart-values.ts";

test.each([
  [{ primary: { persistence: { size: "8Gi" } } }, "primary.persistence"],
  [{ persistence: { enabled: true } }, "persistence"],
  [{ persistence: { config: { accessMode: "ReadWriteOnce", size: "1Gi" } } }, "persistence.config"],
  [{ storageSpec: { volumeClaimTemplate: { spec: {} } } }, "storageSpec"],
  [{ persistence: { enabled: false, size: "8Gi" } }, undefined],
  [{ persistence: { config: { existingClaim: "data" }, tmp: { type: "emptyDir", size: "1Gi" } } }, undefined],
  [{ redis: { enabled: false, persistence: { enabled: true } } }, undefined],
  [{ volumes: [{ ephemeral: { volumeClaimTemplate: { spec: {} } } }] }, undefined],
  [{ pool: { size: 4 } }, undefined],
])("%j asks for a volume in %s", (values, path) => expect(volumeIn(values)).toBe(path));
