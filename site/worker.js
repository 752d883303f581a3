// Runs the engine off the page's thread. `src/worker.rs` is its other half.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} board_buffer
 * @property {() => number} board_length
 * @property {(routeLength: number) => number} board_respond
 */

/** @type {Promise<Engine> | undefined} */
let loading;

/** @param {string} file */
async function load(file) {
  const response = await fetch(file);
  // Not every host knows the type that compiling a stream asks for.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const instance = await WebAssembly.instantiate(module, stubImports(module));
  return /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
}

/**
 * The PDF crates declare bindings to JavaScript, which nothing here calls.
 * @param {WebAssembly.Module} module
 */
function stubImports(module) {
  /** @type {Record<string, Record<string, () => void>>} */
  const imports = {};
  for (const wanted of WebAssembly.Module.imports(module)) {
    imports[wanted.module] ??= {};
    imports[wanted.module][wanted.name] = missingBinding;
  }
  return imports;
}

function missingBinding() {
  throw new Error("The engine called a binding that it does not have.");
}

/**
 * It is loaded once. If that fails this gives null, and the next request tries again.
 * @param {string} file
 */
async function engineOf(file) {
  loading ??= load(file);
  try {
    return await loading;
  } catch {
    loading = undefined;
    return null;
  }
}

/**
 * The engine's buffer, at this length. Memory may move whenever the engine is called, so ask again after each call.
 * @param {Engine} engine
 * @param {number} length
 */
function bufferOf(engine, length) {
  // The address comes as a signed number.
  const start = engine.board_buffer(length) >>> 0;
  return new Uint8Array(engine.memory.buffer, start, length);
}

/**
 * A Blob is read through another process, which would hold up every move. So only a picture goes that way.
 * @param {string} route
 * @param {string | Blob} body
 */
async function requestBytes(route, body) {
  if (typeof body === "string") return new TextEncoder().encode(route + body);
  return new Uint8Array(await new Blob([route, body]).arrayBuffer());
}

/**
 * @param {Engine} engine
 * @param {string} route
 * @param {string | Blob} body
 */
async function respond(engine, route, body) {
  try {
    const request = await requestBytes(route, body);
    bufferOf(engine, request.length).set(request);
    const status = engine.board_respond(route.length);
    const reply = bufferOf(engine, engine.board_length());
    return { status, body: reply.slice().buffer };
  } catch (error) {
    // Its memory cannot be trusted after a trap.
    loading = undefined;
    return {
      status: 500,
      body: new TextEncoder().encode(String(error)).buffer,
    };
  }
}

onmessage = async (event) => {
  const { file, route, body } = event.data;
  const [port] = event.ports;
  const engine = await engineOf(file);
  port.postMessage(engine ? await respond(engine, route, body) : null);
};
