// The site's engine starts with the functions that the first view runs (web/bundle/engine-parts.ts).
// Each of the others is a placeholder, and the first to be called loads them all.
import type { Instantiate } from '../../core/engine/client.ts';
import restAddress from './rest-address.ts';

/** It is thrown from the middle of a call, so the engine's memory is in doubt. */
export class RestNotLoaded extends Error {}

/** The engine's call cannot return to wait, and a worker may block. */
function fetchRest(): WebAssembly.Module {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', restAddress, false);
    request.responseType = 'arraybuffer';
    request.send();
    return new WebAssembly.Module(request.response);
  } catch (cause) {
    throw new RestNotLoaded(restAddress, { cause });
  }
}

export const instantiateInParts: Instantiate = async (wasm, imports) => {
  let table: WebAssembly.Table | undefined;
  function loadRest(): WebAssembly.Table {
    new WebAssembly.Instance(fetchRest(), { primary: first.exports });
    return Object.values(first.exports).find((each) => each instanceof WebAssembly.Table)!;
  }
  // A placeholder is named by its place in the table, where the rest puts the real function.
  const standIn =
    (_: object, place: string) =>
    (...args: unknown[]) => {
      table ??= loadRest();
      return table.get(Number(place))(...args);
    };
  const placeholder = new Proxy({}, { get: standIn });
  const first = await WebAssembly.instantiate(wasm, { ...imports, placeholder });
  return first;
};
