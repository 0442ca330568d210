// Shares the questions out among the workers. Python can be stopped only by ending its worker, and a new one takes
// seconds to start. So how long anything is waited for depends on how long the last start took on this device.

import { t } from "../messages.js";
import { downloadEngine, unzipped } from "./download.js";
import { watchForReleases } from "./offline.js";
import { release } from "./release.js";
import { showReady, showStarting, untilRetried } from "./status.js";

const TICK_MS = 250;
const LONGEST_START_MS = 120_000;
const SPARE_KEPT_MS = 60_000;
/** A worker never gives memory back, so one that has grown beyond this is replaced. */
const MOST_BYTES = 300e6;
/** These wait for all other questions, and only one of them runs at a time. */
const SLOW = new Set(["lint", "diff", "solve", "suggest"]);

const waiting = [];
/** Each has its `thread`, whether it `isReady`, its `task` if any, and the `ms` since one of these changed. */
const workers = [];
let mostWorkers = 2;
let startMs = 0;
/** The `script` of a worker and its first `message`. It is missing while none can be started. */
let engine;
let clock;

/** Gives `{ ok, reply }`. A question that is not wanted waits for all that are, and never starts a second worker. */
export function work(question, signal, { isWanted = true } = {}) {
  return new Promise((resolve, reject) => {
    const task = { question, resolve, isWanted, isSlow: SLOW.has(question.path.split("/")[0]) };
    signal?.addEventListener("abort", () => {
      if (waiting.includes(task)) waiting.splice(waiting.indexOf(task), 1);
      task.abandonedMs = 0;
      reject(signal.reason);
    });
    waiting.push(task);
    advance();
  });
}

function nextTask() {
  const isOneSlow = workers.some(({ task }) => task?.isSlow);
  const wanted = waiting.filter((task) => task.isWanted && !(task.isSlow && isOneSlow));
  return wanted.find((task) => !task.isSlow) ?? wanted[0] ?? waiting.find((task) => !task.isWanted);
}

function advance() {
  for (const worker of workers) {
    const task = worker.isReady && !worker.task && nextTask();
    if (!task) continue;
    waiting.splice(waiting.indexOf(task), 1);
    Object.assign(worker, { task, ms: 0 });
    worker.thread.postMessage(task.question);
  }
  if (!engine) return;
  const isHeldUp = nextTask()?.isWanted && workers.every(({ task, ms }) => task && ms > startMs);
  if (!workers.length || (isHeldUp && workers.length < mostWorkers)) startWorker();
  if (workers.some((worker) => worker.isReady)) showReady();
  else showStarting(workers[0].ms);
  const isIdle = workers.length === 1 && workers[0].isReady && !workers[0].task;
  if (!isIdle) clock ??= setTimeout(tick, TICK_MS);
}

/** Time is counted in ticks, so that none passes while a phone has put the page to sleep. */
function tick() {
  clock = undefined;
  for (const worker of [...workers]) {
    const { task, isReady } = worker;
    worker.ms += TICK_MS;
    if (task?.abandonedMs !== undefined) task.abandonedMs += TICK_MS;
    if (!isReady && worker.ms > LONGEST_START_MS) died(worker);
    else if (task && worker.ms >= release.workSeconds * 1000) end(worker, "timeLimit");
    else if (task?.abandonedMs > 2 * startMs) end(worker);
    else if (isReady && !task && worker !== workers[0] && worker.ms > SPARE_KEPT_MS) end(worker);
  }
  advance();
}

function startWorker() {
  const worker = { thread: new Worker(engine.script), isReady: false, ms: 0 };
  worker.thread.onerror = worker.thread.onmessageerror = () => heard(worker, { hasDied: true });
  worker.thread.onmessage = ({ data }) => heard(worker, data);
  worker.thread.postMessage(engine.message);
  workers.push(worker);
}

function heard(worker, { hasDied, ok, json, bytes }) {
  if (!workers.includes(worker)) return;
  if (hasDied) died(worker);
  else {
    if (!worker.isReady) startMs = Math.max(worker.ms, 1000);
    worker.task?.resolve({ ok, reply: JSON.parse(json) });
    Object.assign(worker, { isReady: true, task: undefined, ms: 0 });
    if (bytes > MOST_BYTES) end(worker);
  }
  advance();
}

/** Its question gets the refusal of this name. */
function end(worker, refusal) {
  workers.splice(workers.indexOf(worker), 1);
  worker.thread.terminate();
  if (refusal) worker.task?.resolve({ ok: false, reply: release.refusals[worker.task.question.language][refusal] });
}

function died(worker) {
  end(worker, "died");
  if (worker.isReady) return;
  if (workers.length) mostWorkers = 1;
  else offerAnotherStart(engine);
}

const failedToStart = () => untilRetried(() => t("The referee could not start. Close other tabs or apps, or use another browser."));

async function offerAnotherStart(same) {
  engine = undefined;
  await failedToStart();
  engine = same;
  advance();
}

export async function startEngine() {
  watchForReleases();
  const { script, python, ...archives } = await downloadEngine();
  try {
    showStarting(0);
    const [module, text] = await Promise.all([
      WebAssembly.compileStreaming(unzipped(python, "application/wasm")),
      unzipped(script, "text/javascript").blob(),
    ]);
    const message = { module, archives: Object.values(archives), address: document.baseURI, ...release.python };
    engine = { script: URL.createObjectURL(text), message };
    advance();
  } catch (error) {
    console.error(error);
    await failedToStart();
    location.reload();
  }
}
