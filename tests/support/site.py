"""The static site, for the tests in real Chromium."""

import os
from itertools import count
from pathlib import Path

SITE = Path(os.environ["OUTPLAY_SITE"]).resolve() if os.environ.get("OUTPLAY_SITE") else None
"""The folder of a built site. If there is one, the tests of the page use it in place of a server."""

_NUMBERS = count()

# Starts the site's own worker, with a few lines at its end that run a program in place of a job.
_RUN_PYTHON = """async ([program, argument]) => {
  const folder = new URL(document.querySelector("[data-main]").dataset.main, location);
  const { release } = await import(new URL("site/release.js", folder));
  const { unzipped } = await import(new URL("site/download.js", folder));
  const fetched = async ([name, { path }]) => [name, await (await fetch(path)).blob()];
  const files = await Promise.all(Object.entries(release.engine).map(fetched));
  const { script, python, ...archives } = Object.fromEntries(files);
  const addition = `const started = self.onmessage; self.onmessage = (event) => {
    if (!python) return started(event);
    python.pyodide.runPython(event.data[0]);
    postMessage({ result: python.pyodide.globals.get("main")(event.data[1]) });
  }`;
  const whole = new Blob([await unzipped(script).blob(), addition], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(whole));
  const ask = (message) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.hasDied ? reject(new Error("no start")) : resolve(data.result));
    worker.onerror = (error) => (error.preventDefault(), reject(new Error(error.message)));
    worker.postMessage(message);
  });
  const module = await WebAssembly.compileStreaming(unzipped(python, "application/wasm"));
  await ask({ module, archives: Object.values(archives), address: location.href, ...release.python });
  return ask([program, argument]).finally(() => worker.terminate());
}"""


_ASK = """async ([name, path, body]) => {
  const folder = new URL(document.querySelector("[data-main]").dataset.main, location);
  const { ask } = await import(new URL("api.js", folder));
  const stop = new AbortController();
  const asked = ((window.asked ??= {})[name] = { stop });
  ask(path, body, { signal: stop.signal })
    .catch((error) => ({ cause: error.cause ?? error.name, error: error.message }))
    .then((reply) => (asked.reply = reply));
}"""


class Asked:
    """A question that the page has put to its transport."""

    def __init__(self, page, path, body=None):
        self._page, self._name = page, str(next(_NUMBERS))
        page.evaluate(_ASK, [self._name, path, body])

    def is_answered(self):
        return self._page.evaluate("name => 'reply' in asked[name]", self._name)

    def reply(self):
        self._page.wait_for_function("name => 'reply' in asked[name]", arg=self._name, timeout=90_000)
        return self._page.evaluate("name => asked[name].reply", self._name)

    def cancel(self):
        self._page.evaluate("name => asked[name].stop.abort()", self._name)


def run_python(page, program, argument=""):
    """What the program's `main(argument)` returns in the site's own Python. Both are strings."""
    return page.evaluate(_RUN_PYTHON, [program, argument])
