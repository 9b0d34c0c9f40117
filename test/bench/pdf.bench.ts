import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { packagePath } from '#main/files/resources.ts';
import { FONT_FILES, FONT_SOURCE } from '#main/print/fonts/files.ts';
import { requestSchema } from '#main/print/request.ts';
import { prepare } from '#test/support/printing.ts';
import { findBrowser } from '../../scripts/browser.js';
import { htmlOf, SHEET_CSS } from './blocks-as-html.ts';
import { medianTime, ms, percentile, rounded, type Measurement } from './measure.ts';

const SHEETS = 50;
const WARM_UPS = 2;
const ROUNDS = 7;

function fontFace(family: string, file: string, descriptors = ''): string {
  const data = readFileSync(packagePath(`${FONT_SOURCE}/${file}`), 'base64');
  return `@font-face{font-family:${family};src:url(data:font/ttf;base64,${data});${descriptors}}`;
}

/** Characters of every template with rolled skills, names, kit and points, none of whom was printed before. */
async function freshCharacters(workspace: Workspace, round: number): Promise<number[]> {
  const templates = [...rulesOf(workspace.file).content.templates.keys()];
  const ids = [];
  for (let index = 0; index < SHEETS; index++) {
    const templateId = templates[(round + index) % templates.length];
    const [id] = (await callApi(workspace, 'characters/quickNpc', { templateId })).ids;
    await callApi(workspace, 'ledger/adjust', {
      holderId: id,
      currency: 'points',
      amount: 1 + (index % 9),
      reason: 'Award',
    });
    ids.push(id);
  }
  return ids;
}

export async function measure(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  const workspace = new Workspace();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
  try {
    const path = join(folder, 'pdf.muster');
    await callApi(workspace, 'app/create', { path, gameId: 'heavy-gear', seed: String(Date.now()) });
    // Chromium keeps its page and fonts from round to round, as Muster keeps its fonts.
    const page = await browser.newPage();
    const fonts =
      fontFace('sans', FONT_FILES.sans) +
      fontFace('sans', FONT_FILES.sansBold, 'font-weight:bold') +
      fontFace('display', FONT_FILES.display);
    await page.setContent(`<!doctype html><style>${fonts}${SHEET_CSS}</style>`);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => null));

    const [ours, theirs]: number[][] = [[], []];
    let [ourSize, theirSize] = [0, 0];
    for (let round = -WARM_UPS; round < ROUNDS; round++) {
      const request = {
        kind: 'sheets',
        paper: 'a4',
        ids: await freshCharacters(workspace, round + WARM_UPS),
      } as const;
      // Muster's time includes reading the campaign and applying the rules; Chromium is handed finished HTML.
      const ourTime = await medianTime(1, async () => {
        ourSize = (await callApi(workspace, 'print/pdf', request)).bytes.length;
      });
      const html = htmlOf(prepare(workspace.file, requestSchema.parse(request)).document);
      const theirTime = await medianTime(1, async () => {
        await page.evaluate((body) => void (document.body.innerHTML = body), html);
        theirSize = (await page.pdf({ preferCSSPageSize: true })).length;
      });
      if (round < 0) continue;
      ours.push(ourTime);
      theirs.push(theirTime);
    }
    const [time, baseline] = [ours, theirs].map((times) =>
      percentile(
        times.toSorted((a, b) => a - b),
        50,
      ),
    );
    return [
      {
        work: `${SHEETS} Heavy Gear sheets to PDF, warm, none printed before`,
        budget: '≥ 3× faster than Chromium, and a smaller file',
        result: `${ms(time)}, ${rounded(baseline / time)}×; ${rounded(ourSize / 1000)} kB`,
        baseline: `Chromium ${browser.version().split('.')[0]}, the same blocks as HTML: ${ms(baseline)}; ${rounded(theirSize / 1000)} kB`,
        met: baseline >= 3 * time && ourSize < theirSize,
      },
    ];
  } finally {
    await browser.close();
    workspace.show(null);
    rmSync(folder, { recursive: true, force: true });
  }
}
