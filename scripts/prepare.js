// The root package's `prepare`. In a checkout, pnpm only has to build. From a git URL, npm runs it in a clone whose
// workspace it cannot install, so pnpm is fetched to do that and to bundle the commands that `bin` names.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * With `--global`, npm's preparation of a git dependency also links the temporary clone into the place that it is
 * about to unpack to, and then deletes the clone, leaving no commands. This puts the empty folder back.
 */
function undoLinkToClone({ _PACOTE_NO_PREPARE_: isPreparingClone, npm_config_global_prefix: prefix }) {
  if (!isPreparingClone) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync(".")) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (process.env.npm_config_user_agent.startsWith("pnpm")) {
  execSync("pnpm build", { stdio: "inherit" });
} else {
  undoLinkToClone(process.env);
  // pnpm reads npm's variables too, and these describe the user's install, not this one.
  const inherited = Object.entries(process.env).filter(([key]) => !/^npm_config_(global|force|prefix)$/i.test(key));
  for (const command of ["install --frozen-lockfile --ignore-scripts --prod=false", "run bundle"]) {
    execSync(`npx --yes ${packageManager} ${command}`, { stdio: "inherit", env: Object.fromEntries(inherited) });
  }
}
