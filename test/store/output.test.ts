import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeWhole, writeWholeFolder } from '#main/files/whole.ts';
import { backupId, shelfOf } from '#main/store/backups/shelf.ts';
import { writeExport, writeOutput } from '#main/store/output.ts';
import { newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { asOrdinaryUser } from '#test/support/permissions.ts';

const textOf = (path) => fs.readFileSync(path, 'utf8');

/** Every name under some folders, with the bytes of those that are files. */
function snapshot(...folders) {
  return folders
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true, withFileTypes: true }))
    .map((entry) => [
      entry.name,
      entry.isFile() && fs.readFileSync(join(entry.parentPath, entry.name), 'base64'),
    ]);
}

describe.runIf(process.platform !== 'win32')('no output is written', () => {
  const made = (make) => (from, to) => (make(from, to), to);
  const [link, hardLink, copy] = [fs.symlinkSync, fs.linkSync, fs.copyFileSync].map(made);

  test.each([
    ['over a campaign', ({ path }) => path],
    ['through a symbolic link to one', ({ path, spare }) => link(path, spare)],
    ['through a hard link to one', ({ path, spare }) => hardLink(path, spare)],
    ['through a linked folder', ({ path, spare }) => join(link(dirname(path), spare), 'test.muster')],
    ['by way of a folder that is not there', ({ path, spare }) => `${copy(path, spare)}x/../out.pdf`],
    ['over a renamed campaign', ({ path, spare }) => copy(path, spare)],
    [
      'over a ruined campaign',
      ({ spare }) => (fs.writeFileSync(`${spare}.MUSTER`, 'ruin'), `${spare}.MUSTER`),
    ],
    ['as a journal', ({ path }) => `${path}-journal`],
    ['as a renamed campaign’s journal', ({ path, spare }) => `${copy(path, spare)}-journal`],
    [
      'through a link to a journal that is not there yet',
      ({ path, spare }) => link(`${path}-journal`, spare),
    ],
    ['over a backup', ({ backup }) => backup],
    ['through a hard link to a backup', ({ backup, spare }) => hardLink(backup, spare)],
    ['among the pictures that backups share', ({ backup }) => join(dirname(backup), 'pictures', 'f00d')],
  ])('%s', async (_, aim) => {
    const { call, path } = await newCampaign('atz');
    const backup = join(shelfOf(path), (await call('backups/make')).id);
    const out = aim({ path, backup, spare: join(scratchFolder(), 'out.pdf') });
    const folders = [dirname(path), shelfOf(path)];
    const before = snapshot(...folders);
    expect(() => writeOutput(out, 'PDF')).toThrow('nothing was written');
    for (const contents of ['{}', new Map([['a.md', 'A']])])
      expect(() => writeExport(out, contents)).toThrow('nothing was written');
    expect(snapshot(...folders)).toEqual(before);
  });
});

test('no campaign is made or saved where it would be deleted, as a journal or as an old backup', async () => {
  const { call, path } = await newCampaign('atz');
  for (const place of [`${path}-journal`, join(shelfOf(path), 'mine.muster')]) {
    await expect(call('app/saveAs', { path: place })).rejects.toThrow('nothing was written');
    await expect(call('app/create', { path: place, gameId: 'atz' })).rejects.toThrow('nothing was written');
    expect(fs.existsSync(place)).toBe(false);
  }
});

test('a new file never replaces one that took its name while it was being written', () => {
  const folder = scratchFolder();
  const path = join(folder, 'new');
  expect(() => writeWhole(path, () => fs.writeFileSync(path, 'first'))).toThrow('EEXIST');
  expect([fs.readdirSync(folder), textOf(path)]).toEqual([['new'], 'first']);
});

test.each(['new', '.'])('a folder export to "%s" that fails part way leaves nothing', (name) => {
  const folder = scratchFolder();
  const files = new Map([
    ['a.md', 'A'],
    ['a.md/b.md', 'B'],
  ]);
  expect(() => writeExport(join(folder, name), files)).toThrow();
  expect(fs.readdirSync(folder)).toEqual([]);
});

describe.runIf(process.platform !== 'win32')('replacing an ordinary file', () => {
  test('keeps the link that leads to it, and keeps it private', () => {
    const file = join(scratchFolder(), 'file.pdf');
    const link = join(scratchFolder(), 'link.pdf');
    fs.writeFileSync(file, 'old', { mode: 0o600 });
    fs.symlinkSync(file, link);
    writeOutput(link, 'new');
    expect([textOf(file), fs.readlinkSync(link), fs.statSync(file).mode & 0o777]).toEqual([
      'new',
      file,
      0o600,
    ]);
  });

  test('is refused if it is read-only', async () => {
    const file = join(scratchFolder(), 'kept.pdf');
    fs.chmodSync(dirname(file), 0o777);
    fs.writeFileSync(file, 'old', { mode: 0o444 });
    await expect(asOrdinaryUser(() => writeOutput(file, 'new'))).rejects.toThrow(/EACCES.*kept\.pdf/);
    expect(textOf(file)).toBe('old');
  });
});

test('a folder that is only named like a shelf of backups is written to, until it holds a backup', () => {
  const folder = join(scratchFolder(), 'backups', 'game-20270105');
  writeExport(join(folder, 'first.json'), '{}');
  writeOutput(join(folder, 'sheets.pdf'), 'PDF');
  expect(fs.readdirSync(folder).sort()).toEqual(['first.json', 'sheets.pdf']);
  fs.writeFileSync(join(folder, backupId(new Date(0), 'asked')), '');
  expect(() => writeOutput(join(folder, 'more.pdf'), 'PDF')).toThrow('among Muster’s backups');
});

test('a folder export that cannot move its last entry into place takes the others back', () => {
  const folder = scratchFolder();
  fs.mkdirSync(join(folder, 'z'));
  fs.writeFileSync(join(folder, 'z', 'mine.md'), 'Mine');
  const files = new Map([
    ['a.md', 'A'],
    ['z/b.md', 'B'],
  ]);
  expect(() => writeWholeFolder(folder, files)).toThrow();
  expect(fs.readdirSync(folder, { recursive: true })).toEqual(['z', join('z', 'mine.md')]);
});
