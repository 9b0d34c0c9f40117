import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { PARTY } from '#shared/ledger.ts';
import { finish } from '#shared/work.ts';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { addQuickNpc } from '#main/campaign/characters/npcs.ts';
import { post } from '#main/campaign/ledger/ledger.ts';
import { createNote } from '#main/campaign/notebook/notes.ts';
import { companyOf } from '#main/campaign/party/company.ts';
import { admitNewcomers } from '#main/campaign/party/joining.ts';
import { storePicture } from '#main/campaign/pictures/pictures.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { reindexing } from '#main/campaign/search/indexing.ts';
import { png } from '#test/support/pictures.ts';
import { playSessions } from './sessions.ts';

/** How many usual campaigns each holds. */
const SCALES = { empty: 0, usual: 1, large: 10 };
const USUAL = { characters: 200, sessions: 100, notes: 1000, ledgerRows: 5000, pictures: 50 };
const NOTE_BYTES = 2000;
const PLAYER_CHARACTERS = 6;
const SYLLABLES =
  'ka ri to sen mar vo lin da es ul bra go fi ne ja qu zo he wy xi pa cor an ib ot yu łó é'.split(' ');

/** Differs from run to run, so that nothing is tuned to one campaign. `MUSTER_SEED` repeats a run. */
export const benchSeed = process.env.MUSTER_SEED ?? String(Date.now() % 100_000);

const scratch = mkdtempSync(join(tmpdir(), 'muster-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Made-up prose whose words, like a language's, are a few common ones and many rare. */
export function language(seed) {
  const random = seedrandom.alea(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (list) => list[below(list.length)];
  const some = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const vocabulary = some(30_000, (rank) =>
    some(rank < 50 ? 1 : 2 + below(3), () => pick(SYLLABLES)).join(''),
  );
  const word = () => vocabulary[Math.floor(vocabulary.length ** random()) - 1];
  const name = () => some(2, () => pick(vocabulary).replace(/^./, (first) => first.toUpperCase())).join(' ');
  const sentence = () => `${some(6 + below(10), word).join(' ')}.`;
  return { random, below, pick, some, word, name, sentence };
}

function noteBody({ random, pick, sentence, name }, names, pictures) {
  let body = random() < 0.05 ? `![[${pick(pictures)}]]\n\n` : '';
  while (body.length < NOTE_BYTES - 100) {
    body += `## ${name()}\n\n${sentence()} [[${pick(names)}]] ${sentence()} **${sentence()}** ${sentence()}\n\n`;
    body += random() < 0.5 ? `%%${sentence()}%%\n\n` : `- ${sentence()}\n- ${sentence()}\n\n`;
  }
  return body;
}

function fill(file, scale, words) {
  const { random, below, pick, some, word, name, sentence } = words;
  const { content, currencies } = rulesOf(file);
  const count = (what) => USUAL[what] * scale;

  const speckle = () => [below(4) * 60, below(4) * 60, 90];
  const copy = (side) => ({ mime: 'image/png', width: side, height: side, bytes: png(side, side, speckle) });
  const thumbnail = copy(96);
  // Small enough that the large campaign's export stays under the import limit.
  const full = copy(200);
  // Compressing each would take most of the time. Bytes after the end of a PNG are enough to make it another.
  const pictures = some(count('pictures'), (at) => {
    const bytes = Buffer.concat([full.bytes, Buffer.from(String(at))]);
    return storePicture(file, { full: { ...full, bytes }, thumbnail }).hash;
  });

  const templates = [...content.templates.keys()];
  const groups = some(20 * scale, name);
  const cast = some(count('characters'), (at) => {
    const kind = at < PLAYER_CHARACTERS ? 'pc' : 'npc';
    const groupName = kind === 'pc' ? '' : pick(groups);
    const { id } = addQuickNpc(file, {
      kind,
      name: name(),
      groupName,
      templateId: pick(templates),
      best: [],
      fair: [],
    });
    return characters.update(file, id, {
      story: some(3, sentence).join(' '),
      portrait: pictures[at] ?? null,
    });
  });
  admitNewcomers(file, companyOf(file));
  const party = cast.slice(0, PLAYER_CHARACTERS).map(({ id }) => id);

  const titles = some(count('notes'), name);
  const names = [...titles, ...cast.map((character) => character.name)];
  const [folders, tags] = [some(10 * scale, name), some(30, word)];
  const written = titles.map((title) =>
    createNote(file, {
      name: title,
      kind: pick(['place', 'place', 'faction', 'lore', 'lore', 'thread', 'handout']),
      folder: pick(folders),
      tags: some(below(3), () => pick(tags)),
      shared: random() < 0.3,
      closed: random() < 0.98,
      body: noteBody(words, names, pictures),
    }),
  );
  const handouts = written.filter(({ kind }) => kind === 'handout').map(({ id }) => id);

  const played = playSessions(file, count('sessions'), words, { cast, party, names, handouts });

  const awarded = currencies.filter(({ kind }) => kind === 'points' || kind === 'money');
  const wanted = count('ledgerRows') - file.get('SELECT count(*) AS rows FROM ledger').rows;
  some(wanted, (at) => {
    const { id, kind } = pick(awarded);
    post(file, {
      holderId: kind === 'money' && random() < 0.2 ? PARTY : pick(party),
      currency: id,
      amount: (1 + below(6)) * (kind === 'money' ? 1000 : 1),
      kind: 'award',
      reason: some(3, word).join(' '),
      sessionId: played[Math.floor((at / wanted) * played.length)],
    });
  });
}

async function make(path, size, gameId, seed) {
  const workspace = new Workspace();
  await callApi(workspace, 'app/create', { path, gameId, seed });
  const { file } = workspace;
  file.writing((changed) => {
    if (SCALES[size] > 0) fill(file, SCALES[size], language(seed));
    finish(reindexing(file, changed));
  });
  workspace.show(null);
}

/**
 * A copy of the `empty`, `usual` or `large` campaign, which goes when the process ends. Each is made from its seed
 * once, and kept in `MUSTER_BENCH_FOLDER` for the other benchmarks of the run.
 */
export async function campaignPath(size, { seed = benchSeed, gameId = 'heavy-gear' } = {}) {
  const folder = mkdtempSync(join(scratch, 'copy-'));
  // Backups and the list of recent campaigns must not reach the real ones.
  process.env.MUSTER_HOME = join(folder, 'home');
  const original = join(process.env.MUSTER_BENCH_FOLDER ?? folder, `${gameId}-${size}-${seed}.muster`);
  if (!existsSync(original)) await make(original, size, gameId, seed);
  const path = join(folder, `${size}.muster`);
  copyFileSync(original, path);
  return path;
}

/** Such a copy, open in this process. */
export async function generateCampaign(size, options = {}) {
  const path = await campaignPath(size, options);
  const workspace = new Workspace();
  const call = (name, input = {}) => callApi(workspace, name, input);
  await call('app/open', { path });
  return { path, workspace, call };
}
