// Builds dist/, which is committed because `go install` runs no bundler.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

process.chdir(import.meta.dirname);
const entryPoints = Object.entries({
  background: "src/background/index.ts",
  content: "src/content/index.ts",
  hooks: "src/content/hooks/index.ts",
  lists: "src/lists/index.ts",
  recorder: "src/record/index.ts",
  popup: "src/popup/index.tsx",
  panel: "src/panel/index.tsx",
})
  .filter(([, path]) => existsSync(path))
  .map(([out, path]) => ({ out, in: path }));

rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
buildSync({
  absWorkingDir: process.cwd(),
  entryPoints,
  outdir: "dist",
  bundle: true,
  target: "chrome128",
  charset: "utf8",
  preserveSymlinks: true,
});

// The worker and the host compare this id to notice a worker from before an upgrade.
const hash = createHash("sha256");
for (const name of readdirSync("dist", { recursive: true }).sort()) {
  const path = join("dist", name);
  if (statSync(path).isFile()) hash.update(readFileSync(path));
}
const id = hash.digest("hex").slice(0, 16);
writeFileSync("dist/build.txt", id);
writeFileSync("dist/background.js", readFileSync("dist/background.js", "utf8").replaceAll("@BUILD@", id));
