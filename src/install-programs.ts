// For the image: copies the pinned, checksummed programs into a directory.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { install } from "./system/programs/install.ts";
import { FLUX, FLUX_OPERATOR, HELM } from "./system/programs/releases.ts";

const [, , directory = "."] = process.argv;
mkdirSync(directory, { recursive: true });
for (const release of [FLUX, HELM, FLUX_OPERATOR]) copyFileSync(await install(release), join(directory, release.name));
