import * as fc from 'fast-check';
import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { api } from '#main/api/table.ts';
import { packagePath } from '#main/files/resources.ts';
import { games } from '#main/rules/games/index.ts';
import { tablesOf } from '#main/store/table.ts';
import { contentsOf, newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { importInto, jsonOf } from '#test/support/own-files.ts';
import { png } from '#test/support/pictures.ts';
import { inputSchemaOf, RandomInput } from '#test/support/random-input.ts';

const exported = ({ call }) => call('export/campaign', { as: 'json' });
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);

/** Imports into a campaign of another game, and holds the two files' rows and exports against each other. */
async function expectRoundTrip(original) {
  const file = await exported(original);
  const copy = await newCampaign('atz');
  await importInto(copy, file);
  expect(contentsOf(copy.workspace)).toEqual(contentsOf(original.workspace));
  expect(textOf(await exported(copy)) === textOf(file)).toBe(true);
  return copy;
}

test('every table that undo covers is one that the export reads, and none can be left out', async () => {
  const { workspace } = await newCampaign('open-d6');
  expect(tablesOf(workspace.file).map(({ name }) => name)).toEqual(Object.keys(contentsOf(workspace)).sort());
  workspace.file.db.exec('CREATE TABLE strays (id INTEGER PRIMARY KEY)');
  expect(() => tablesOf(workspace.file)).toThrow('strays');
});

test.each(games.map(({ id }) => id))(
  'the %s demo imports back identical after random commands',
  async (gameId) => {
    const campaign = await newCampaign(gameId, { demo: true });
    const { workspace } = campaign;
    workspace.file.db.pragma('synchronous = OFF');
    const random = seedrandom.alea(`${process.env.MUSTER_SEED}:${gameId}`);
    const inputs = new RandomInput(workspace.file, random);
    let accepted = 0;
    for (const [name, endpoint] of Object.entries(api).filter(([, { kind }]) => kind === 'command')) {
      const [noun] = name.split('/');
      const input = inputs.inputFor(inputSchemaOf(endpoint), noun);
      const reply = await dispatch(workspace, { name, input });
      inputs.learnFrom(noun, input, reply);
      accepted += Number(reply.ok);
    }
    expect(accepted).toBeGreaterThan(30);
    await expectRoundTrip(campaign);
  },
);

test('any text, deleted or not, imports back identical', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 60 });
  const note = fc.record({
    name: text.map((each) => `N${each}`),
    body: text,
    folder: text,
    shared: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(note, fc.boolean()), { minLength: 1, maxLength: 6 }),
      async (notes) => {
        const campaign = await newCampaign('open-d6');
        for (const [fields, deleted] of notes) {
          const { id } = await campaign.call('notes/create', {
            ...fields,
            body: `${fields.body} [[${notes[0][0].name}]]`,
          });
          if (deleted) await campaign.call('notes/delete', { id });
        }
        await expectRoundTrip(campaign);
      },
    ),
    { seed: 11, numRuns: 8 },
  );
});

test('pictures, fonts, search and the dice come along, and one undo takes it all back', async () => {
  const original = await newCampaign('open-d6');
  const { hash } = await original.call('pictures/add', { data: png(40, 30).toString('base64') });
  await original.call('pictures/add', { data: png(9, 9).toString('base64') });
  await original.call('notes/create', { name: 'Lighthouse', body: `![[${hash}]]` });
  const font = packagePath(
    'node_modules/@expo-google-fonts/source-code-pro/400Regular/SourceCodePro_400Regular.ttf',
  );
  await original.call('fonts/add', { data: readFileSync(font, 'base64') });
  const { pictures, fonts } = jsonOf(await exported(original));
  expect([Object.keys(pictures), Object.keys(fonts).length]).toEqual([[hash], 1]);

  const copy = await expectRoundTrip(original);
  expect((await copy.call('pictures/get', { hash, size: 'thumbnail' })).mime).toBe('image/png');
  expect((await copy.call('links/resolve', { targets: ['Lighthouse'] }))[0].to.name).toBe('Lighthouse');
  const [first, second] = await Promise.all(
    [original, copy].map(({ call }) => call('dice/rollCode', { code: '20D' })),
  );
  expect([second.id, second.result]).toEqual([first.id, first.result]);

  await copy.call('history/undo');
  await copy.call('history/undo');
  expect(contentsOf(copy.workspace)).toEqual(contentsOf((await newCampaign('atz')).workspace));
});

test.each([
  ['a note', ({ call }) => call('notes/create', { name: 'Mine' })],
  [
    'only a deleted note',
    async ({ call }) => call('notes/delete', await call('notes/create', { name: 'Mine' })),
  ],
  ['only a game of its own', ({ call }) => call('homebrew/defineGame', { values: { name: 'Mine' } })],
])('a campaign with %s is never overwritten', async (_, fill) => {
  const target = await newCampaign('open-d6');
  await fill(target);
  const before = contentsOf(target.workspace);
  await expect(importInto(target, await exported(await newCampaign('atz')))).rejects.toThrow('is not empty');
  expect(contentsOf(target.workspace)).toEqual(before);
});

test('a damaged export names its field and changes nothing', async () => {
  const file = await exported(await newCampaign('open-d6', { demo: true }));
  const target = await newCampaign('open-d6');
  const before = contentsOf(target.workspace);
  const damages = [
    [(json) => (json.version = 99), 'newer Muster'],
    [(json) => (json.tables.notes[1].name = 7), '"tables.notes.1.name"'],
    [(json) => (json.tables.notes[1].id = json.tables.ledger[0].id), '"tables.notes.1.id"'],
    [(json) => (json.tables._steps = []), '"tables._steps"'],
    [(json) => (json.tables.settings = []), 'The setting "name"'],
    [
      (json) => json.tables.settings.push({ ...json.tables.settings[0], id: 99_999 }),
      'repeats an earlier setting',
    ],
    [(json) => (json.tables.players = []), 'which is missing'],
    [(json) => (json.tables.possessions[0].itemId = 'nothing'), '"nothing"'],
    [(json) => (json.pictures['0'.repeat(32)] = 'AAAA'), '"pictures.0000'],
  ];
  for (const [damage, message] of damages) {
    const json = jsonOf(file);
    damage(json);
    await expect(importInto(target, json)).rejects.toThrow(message);
  }
  await expect(importInto(target, { bytes: file.bytes.slice(0, 5000) })).rejects.toThrow('cut short');
  await expect(
    importInto(target, await target.call('export/campaign', { as: 'json', players: true })),
  ).rejects.toThrow('only for reading');
  expect(contentsOf(target.workspace)).toEqual(before);
});

test('the command line exports, makes the campaign to import into, and replaces nothing', async () => {
  const { path, call } = await newCampaign('open-d6');
  await call('notes/create', { name: 'Lighthouse' });
  const at = (name) => join(folder, name);
  const folder = scratchFolder();
  writeFileSync(at('mine.txt'), 'mine');

  expect(await muster('export', path, '--as', 'json', '--out', at('all.json'))).toMatchObject({ status: 0 });
  expect(readFileSync(at('all.json'), 'utf8')).toBe(textOf(await exported({ call })));
  expect(await muster('import', at('copy.muster'), at('all.json'))).toMatchObject({ status: 0 });
  expect(await muster('export', at('copy.muster'), '--as', 'markdown', '--out', at('vault'))).toMatchObject({
    status: 0,
  });
  expect(existsSync(at('vault/Lighthouse.md'))).toBe(true);
  for (const [as, out] of [
    ['json', at('mine.txt')],
    ['csv', folder],
  ]) {
    expect(await muster('export', path, '--as', as, '--out', out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('never replaces'),
    });
  }
  expect(readFileSync(at('mine.txt'), 'utf8')).toBe('mine');
});

test('an export over 100 MB comes back by its path, up to the 500 MB that can be exported', async () => {
  const original = await newCampaign('atz');
  await original.call('notes/create', { kind: 'lore', name: 'Lighthouse' });
  const [large, other] = ['large.json', 'other.json'].map((name) => join(scratchFolder(), name));
  writeFileSync(large, Buffer.concat([(await exported(original)).bytes, Buffer.alloc(100_000_000, ' ')]));
  const copy = await newCampaign('heavy-gear');
  await copy.call('import/run', { exports: [large] });
  expect(contentsOf(copy.workspace)).toEqual(contentsOf(original.workspace));

  writeFileSync(other, '{}');
  await expect(copy.call('import/run', { exports: [other] })).rejects.toThrow(
    'not a file that Muster exported',
  );
  for (const [path, limit] of [
    [other, 100],
    [large, 500],
  ]) {
    truncateSync(path, limit * 1e6 + 1);
    await expect(copy.call('import/run', { exports: [path] })).rejects.toThrow(`limit of ${limit} MB`);
  }
});
