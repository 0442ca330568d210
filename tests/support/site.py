"""The static site, for the tests in real Chromium."""

import os
from pathlib import Path

SITE = Path(os.environ["OUTPLAY_SITE"]).resolve() if os.environ.get("OUTPLAY_SITE") else None
"""The folder of a built site. If there is one, the tests of the page use it in place of a server."""

# Starts the site's own worker, with a few lines at its end that run a program in place of a job.
_RUN_PYTHON = """async ([program, argument]) => {
  const folder = new URL(document.querySelector("[data-main]").dataset.main, location);
  const { release } = await import(new URL("site/release.js", folder));
  const { unzipped } = await import(new URL("site/download.js", folder));
  const files = await Promise.all(Object.entries(release.engine).map(async ([name, { path }]) => [name, await (await fetch(path)).blob()]));
  const { script, python, ...archives } = Object.fromEntries(files);
  const addition = `const started = self.onmessage; self.onmessage = (event) => {
    if (!python) return started(event);
    python.pyodide.runPython(event.data[0]);
    postMessage({ result: python.pyodide.globals.get("main")(event.data[1]) });
  }`;
  const worker = new Worker(URL.createObjectURL(new Blob([await unzipped(script).blob(), addition], { type: "text/javascript" })));
  const ask = (message) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.hasDied ? reject(new Error("no start")) : resolve(data.result));
    worker.onerror = (error) => (error.preventDefault(), reject(new Error(error.message)));
    worker.postMessage(message);
  });
  const module = await WebAssembly.compileStreaming(unzipped(python, "application/wasm"));
  await ask({ module, archives: Object.values(archives), address: location.href, ...release.python });
  return ask([program, argument]).finally(() => worker.terminate());
}"""


def run_python(page, program, argument=""):
    """What the program's `main(argument)` returns in the site's own Python. Both are strings."""
    return page.evaluate(_RUN_PYTHON, [program, argument])
