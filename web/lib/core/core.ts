import createCore, { type MainModule } from '../generated/core.mjs';
import { errorFrom } from '../values/error.js';
import type { CoreError } from './results.js';

export type Core = MainModule;

/** `create` is the default export of the glue that Emscripten wrote for the module. */
export function startModule<Module>(
  create: (options: unknown) => Promise<Module>,
  module: WebAssembly.Module,
): Promise<Module> {
  // Emscripten's hook has no way to report a failure, so it rejects from out here.
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports: WebAssembly.Imports, done: (ready: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
      },
    }).then(resolve, reject);
  });
}

export const startCore = (module: WebAssembly.Module): Promise<Core> =>
  startModule(createCore, module);

/** The core returns bad input as a value, and a custom generator's error too. This throws them. */
export function unwrap<Value extends object>(result: Value | CoreError): Value {
  if (result instanceof Error) throw result;
  if ('field' in result) throw errorFrom(result);
  return result;
}
