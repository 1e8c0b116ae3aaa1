import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** An idle process allocates too little for V8 ever to give back what a judgement took, so it is told to. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")({ type: "major", execution: "sync", flavor: "last-resort" });
}
