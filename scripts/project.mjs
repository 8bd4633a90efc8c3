// What the npm scripts share: installing dependencies, running tools, and building when the source has changed. The
// scripts are plain JavaScript because they run before anything is installed or compiled.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const IS_CI = ['true', '1'].includes(process.env.CI ?? '');

const BUILD_INPUTS = [
  'src',
  'package-lock.json',
  'scripts/kernel.mjs',
  'tsconfig.base.json',
  'tsconfig.node.json',
  'vite.config.ts',
  'vite.league.config.ts',
  'vite.node.config.ts',
  'vite.table.config.ts',
];
const VITE_BUILDS = [
  [],
  ['--config', 'vite.node.config.ts'],
  ['--config', 'vite.node.config.ts', '--mode', 'c4'],
  ['--config', 'vite.table.config.ts'],
  ['--config', 'vite.league.config.ts'],
];
const BUILD_STAMP = join(ROOT, 'node_modules', '.twoply-built');

/**
 * Runs a program and returns whether it succeeded. Its output is progress, so it goes to standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/**
 * Runs an installed package's command with this Node, so that no shell is involved.
 * @param {string} packageName
 * @param {string[]} args The command's name, then its arguments.
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function runTool(packageName, [command = '', ...args], options) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(fs.readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, bin[command]), ...args], options);
}

/**
 * @param {string} reason
 * @returns {never}
 */
export function exitWithError(reason) {
  console.error(reason);
  process.exit(1);
}

/**
 * Installs a folder's packages, unless each one that it names is there in its locked version.
 * @param {string} [folder]
 * @returns {void}
 */
export function ensureInstalled(folder = ROOT) {
  /** @param {string} path */
  const readJson = (path) => (fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')) : {});
  const { packages } = readJson(join(folder, 'package-lock.json'));
  const isCurrent = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(
    (name) =>
      readJson(join(folder, 'node_modules', name, 'package.json')).version === packages[`node_modules/${name}`].version,
  );
  if (isCurrent) return;

  console.error('Installing dependencies...');
  // During a global install from git, npm's own settings would send these elsewhere.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--global=false', '--location=project', '--dry-run=false'];
  const npm = process.env.npm_execpath;
  const installed = npm?.endsWith('npm-cli.js')
    ? run(process.execPath, [npm, ...args], { cwd: folder })
    : run('npm', args, { cwd: folder, shell: process.platform === 'win32' });
  if (!installed) exitWithError('The dependencies could not be installed.');
}

/**
 * Installs Debian packages, if this process is root and the system has apt. Returns whether it succeeded.
 * @param {string} title
 * @param {string[]} packages
 * @returns {boolean}
 */
export function installWithApt(title, packages) {
  if (process.getuid?.() !== 0) return false;
  console.error(`Installing ${title} with apt...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], {
    env,
    stdio: ['ignore', 'ignore', 2],
  });
}

/** @returns {void} */
export function build() {
  console.error('Building...');
  const inputs = hashFiles(BUILD_INPUTS);
  fs.rmSync(BUILD_STAMP, { force: true });
  fs.rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  const built =
    runTool('typescript', ['tsc', '-p', 'tsconfig.node.json']) &&
    VITE_BUILDS.every((flags) => runTool('vite', ['vite', 'build', '--logLevel', 'warn', ...flags])) &&
    runTool('typescript', ['tsc', '-p', 'src/web/embed']);
  if (!built) exitWithError('The build failed.');
  for (const command of ['twoply', 'c4']) fs.chmodSync(join(ROOT, 'dist', 'cli', `${command}.js`), 0o755);
  fs.writeFileSync(BUILD_STAMP, inputs);
}

/**
 * Installs and builds whatever is missing or out of date.
 * @returns {void}
 */
export function ensureBuilt() {
  ensureInstalled();
  const isPresent = [BUILD_STAMP, join(ROOT, 'dist', 'web', 'index.html')].every((path) => fs.existsSync(path));
  if (!isPresent || fs.readFileSync(BUILD_STAMP, 'utf8') !== hashFiles(BUILD_INPUTS)) build();
}

/**
 * @param {string[]} inputs Files and folders, from the root. Tests in them do not count.
 * @returns {string}
 */
export function hashFiles(inputs) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    if (fs.statSync(path).isDirectory()) for (const name of fs.readdirSync(path).sort()) add(join(path, name));
    else if (!path.endsWith('.test.ts')) hash.update(path).update(fs.readFileSync(path));
  };
  for (const input of inputs) add(join(ROOT, input));
  return hash.digest('hex');
}
