import { DungeonError } from './error.js';
import createCore, { type MainModule } from './generated/core.mjs';
import wasmUrl from './generated/core.wasm?url';

export type Core = MainModule;

export async function loadCore(): Promise<Core> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`The WebAssembly core did not download (${response.status}).`);
  // Not streamed, because that needs a MIME type that some static hosts do not send.
  const module = await WebAssembly.compile(await response.arrayBuffer());

  // Emscripten's hook has no way to report a failure, so it rejects from out here.
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm(imports: WebAssembly.Imports, done: (ready: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
      },
    }).then(resolve, reject);
  });
}

interface CoreError {
  field: string;
  message: string;
}

/** The core returns bad input as a value; this throws it. */
export function unwrap<Value extends object>(result: Value | CoreError): Value {
  if ('field' in result) throw new DungeonError(result.field, result.message);
  return result;
}
