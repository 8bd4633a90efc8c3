// A Vite plugin that builds binary data into the bundle that imports it, so that Node, a browser and a user's bundler
// load it alike. `virtual:kernel/NAME` is an AssemblyScript kernel, compiled to WebAssembly, and `FILE?base64` is a
// file.

import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { hashFiles, ROOT } from './project.mjs';

const KERNEL_PREFIX = 'virtual:kernel/';
const FILE_SUFFIX = '?base64';
/** Without this, a kernel that can run out of memory would import a function to report that with. */
const TRAP_ON_ERROR = ['--use', 'abort='];

/**
 * @typedef {{ source: string, flags: string[] }} Kernel A folder of AssemblyScript, and the compiler's flags for it.
 */

/** @type {Record<string, Kernel>} */
const KERNELS = {
  'standard-solver': { source: 'src/bots/solver/kernel', flags: ['--use', 'IS_STANDARD=1'] },
  'general-solver': { source: 'src/bots/solver/kernel', flags: ['--use', 'IS_STANDARD=0'] },
  network: { source: 'src/bots/network/kernel', flags: ['--enable', 'simd'] },
  trainer: { source: 'training/net/kernel', flags: ['--enable', 'simd'] },
};

/**
 * @param {Kernel} kernel
 * @returns {Promise<Uint8Array>}
 */
export async function compileKernel({ source, flags }) {
  // The name is in a variable to hide it from TypeScript, since the compiler's types would replace Node's globals.
  const compiler = 'assemblyscript/asc';
  const { default: asc } = await import(compiler);
  const { default: binaryen } = await import('assemblyscript/binaryen');
  let bytes = new Uint8Array();
  const usualFlags = ['--baseDir', ROOT, '--outFile', 'kernel.wasm', '-O3', '--runtime', 'stub', '--noAssert'];
  const { error, stderr } = await asc.main([`${source}/index.ts`, ...usualFlags, ...TRAP_ON_ERROR, ...flags], {
    /** @type {(name: string, contents: Uint8Array) => void} */
    writeFile(_, contents) {
      bytes = Uint8Array.from(contents);
    },
  });
  if (error) throw new Error(`The kernel in ${source} does not compile.\n${stderr}`);

  // AssemblyScript inlines little without `@inline` decorators, which other tools cannot parse on a function. So
  // Binaryen optimizes the module once more, with generous limits for inlining.
  const module = binaryen.readBinary(bytes);
  const { BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt, SIMD128 } = binaryen.Features;
  module.setFeatures(
    BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt | (flags.includes('simd') ? SIMD128 : 0),
  );
  binaryen.setFlexibleInlineMaxSize(5000);
  binaryen.setOneCallerInlineMaxSize(5000);
  module.optimize();
  return module.emitBinary();
}

/**
 * Compiling takes seconds, and each bundle and test run needs the result, so it is kept.
 * @param {string} name
 * @returns {Promise<string>} The path of the WebAssembly.
 */
async function cachedKernel(name) {
  const kernel = KERNELS[name];
  if (!kernel) throw new Error(`There is no kernel "${name}".`);
  const hash = hashFiles([kernel.source, 'scripts/kernel.mjs', 'package-lock.json']);
  const path = join(ROOT, 'node_modules', '.cache', `twoply-${name}-${hash}.wasm`);
  if (!fs.existsSync(path)) {
    const bytes = await compileKernel(kernel);
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, bytes);
  }
  return path;
}

/**
 * Each of these modules has the data in base 64 as its default export.
 * @returns {import('vite').Plugin}
 */
export function binaryModules() {
  /** @param {string} path */
  const moduleOf = (path) => `export default ${JSON.stringify(fs.readFileSync(path, 'base64'))}`;
  return {
    name: 'binary-modules',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(KERNEL_PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (id.endsWith(FILE_SUFFIX)) return moduleOf(id.slice(0, -FILE_SUFFIX.length));
      const [, name] = id.split(`\0${KERNEL_PREFIX}`);
      return name === undefined ? undefined : moduleOf(await cachedKernel(name));
    },
  };
}
