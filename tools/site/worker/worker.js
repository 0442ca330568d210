// Runs the engine. The build puts Pyodide's two scripts in front of this one, and the page sends all else that it
// needs, so a worker starts without the network.

const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));

/** An archive is a line of JSON with the path and the size of each file, and then their contents. */
async function unpack(archive, FS) {
  const stream = archive.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const folders = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}

async function startPython({ module, archives, address, lock, library, modules }) {
  // Pyodide has no setting for a module that is compiled already, and only logs a failure to instantiate it.
  // All that it would fetch is that module and its standard library, which is among the archives.
  self.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports).catch(die) });
  const pyodide = await loadPyodide({
    indexURL: address,
    lockFileContents: lock,
    fsInit: (FS) => Promise.all(archives.map((archive) => unpack(archive, FS))).catch(die),
  });
  return { pyodide, answer: pyodide.pyimport("boot").start(library, modules.join(" ")) };
}

function die(error) {
  console.error(error);
  postMessage({ hasDied: true });
  close();
}

let python;

self.onmessage = async ({ data }) => {
  try {
    if (!python) {
      python = await startPython(data);
      return postMessage({});
    }
    const text = python.answer(data.path, data.body, data.language);
    postMessage({ ok: text.startsWith("200"), json: text.slice(4), bytes: python.pyodide._module.HEAPU8.length });
  } catch (error) {
    die(error);
  }
};
