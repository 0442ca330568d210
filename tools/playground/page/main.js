// Starts each part of the page.

import { Refusal, ask } from "./api.js";
import { startDrafts } from "./drafts.js";
import { startHome } from "./home/home.js";
import { chooseLanguage, startSwitch } from "./language.js";
import { drawNotices, tell } from "./notice.js";
import { startPlay } from "./play/play.js";
import { startChanges } from "./read/changes.js";
import { startChart } from "./read/chart.js";
import { startSheet } from "./read/sheet.js";
import { startRules } from "./rules/rules.js";
import { announce, reload } from "./ruleset.js";
import { startScreens } from "./screens.js";
import { startShare } from "./share/share.js";
import { startStale } from "./stale.js";
import { startAdvise } from "./table/advise.js";
import { startScore } from "./table/score.js";
import { startTabs } from "./tabs.js";
import { startTry } from "./try/try.js";
import { startEditor } from "./write/editor.js";
import { draftOfTheFile, startFile } from "./write/file.js";
import { startProblems } from "./write/problems.js";

const listGames = async () => announce("games", await ask("rulesets"));

async function reword() {
  drawNotices();
  announce("reworded");
  await Promise.all([reload(), listGames()]);
}

async function main() {
  await chooseLanguage();
  const file = await ask("file");
  startDrafts(file.key);
  startTabs();
  startFile(file);
  startEditor(file.name);
  startRules();
  startProblems();
  startStale();
  startSheet();
  startChart();
  startChanges();
  startTry();
  startPlay();
  startScore();
  startAdvise();
  startHome();
  startSwitch(reword);
  startScreens(draftOfTheFile());
  await Promise.all([startShare(), listGames()]);
}

main().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  tell("start", () => error.message);
});
