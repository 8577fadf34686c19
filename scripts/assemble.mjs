import asc from 'assemblyscript/asc';
import { ROOT } from './run.mjs';

const FLAGS = '-O3 --converge --enable simd --runtime stub --importMemory --noAssert'.split(' ');

/**
 * Compiles a file of the folder wasm.
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
export async function assemble(name) {
  let binary = new Uint8Array();
  const { error, stderr } = await asc.main(
    [`wasm/${name}.ts`, '--baseDir', ROOT, '--outFile', 'binary', ...FLAGS],
    {
      writeFile(_, contents) {
        if (typeof contents !== 'string') binary = Uint8Array.from(contents);
      },
    },
  );
  if (error) throw new Error(String(stderr));
  return binary;
}
