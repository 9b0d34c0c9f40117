import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { handOver, viewFor } from '#main/campaign/audience/view-for.ts';
import { ledger } from '#main/campaign/ledger/ledger.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import { plainText } from '#shared/markdown/tree.ts';
import { scratchFolder } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { importingInto } from '#test/support/importing.ts';

async function campaign() {
  const made = await importingInto('open-d6');
  const { file } = made.workspace;
  return {
    ...made,
    file,
    /** The remarks of each imported item that players are offered. */
    offered: () =>
      Object.fromEntries(
        made.own('items').flatMap((item) => {
          const view = viewFor(file, 'party', 'catalogItem', item);
          return view ? [[view.name, view.remarks]] : [];
        }),
      ),
    handouts: () => notes.all(file).map((note) => plainText(handOver(file, 'party', 'note', note).body)),
  };
}

const hiddenIn = ({ records }) => records.flatMap(({ hidden }) => hidden);

describe('Foundry', () => {
  const actor = (system, more = {}) => ({
    name: 'Odile',
    type: 'character',
    system: { attributes: { agi: { base: 9 }, str: { base: 9 } }, ...system },
    ...more,
  });
  const gear = (system, more = {}) => ({
    name: 'Sextant',
    type: 'gear',
    system: { cost: 5, ...system },
    ...more,
  });

  test('a secret section is kept for the GM, and a link reads as its label', async () => {
    const { bring, person } = await campaign();
    const description =
      '<p>From @UUID[Scene.aaaaBBBBccccDDDD]{Low Quay}, owes [[/r 2d6]].</p><section class="secret"><p>A spy.</p></section>';
    const result = await bring({ 'a.json': JSON.stringify(actor({ description })) });
    expect(person('Odile').story).toBe('From Low Quay, owes 2d6.\n\n%%A spy.%%');
    expect(hiddenIn(result)).toMatchObject([{ text: 'A spy.' }]);
  });

  test.each([
    [{ description: '<p>Brass.</p><section class="secret"><section>a</section>50%% TWIST -->}}</section>' }],
    [{ description: '<p>Brass.</p><div style="display:none">TWIST' }],
    [{ description: '<p>Brass.</p><!-- TWIST -->' }],
    [{ description: '<p>Brass.</p><h2>GM notes</h2><p>TWIST</p>' }],
    [{ description: `<p>Brass.</p><section class="secret">${'TWIST '.repeat(900)}</section>` }],
    [{ description: { value: 'Brass.', gm: '<p>TWIST</p>' } }],
    [{ description: 'Brass.', gmNotes: 'TWIST' }],
    [{ description: 'Brass.', origin: 'TWIST' }],
    [{ description: 'Brass.' }, { flags: { 'gm-notes': { notes: 'TWIST' } } }],
  ])('what an item hides is the GM’s, on sale or carried (%#)', async (system, more) => {
    const { bring, offered, own, person, file } = await campaign();
    const item = gear(system, more);
    const result = await bring({ 'i.json': JSON.stringify([item, actor({}, { items: [item] })]) });
    expect(offered()).toEqual({ Sextant: 'Brass.' });
    expect(JSON.stringify(handOver(file, 'party', 'sheet', person('Odile')))).toMatch(/^(?!.*TWIST).*Brass/);
    expect(JSON.stringify([own('items'), notes.all(file)])).toContain('TWIST');
    expect(result.records.map(({ hidden }) => JSON.stringify(hidden).includes('TWIST'))).toEqual([
      true,
      true,
    ]);
  });

  test('a GM-only column stays off the price list, and no gap shows where a secret was', async () => {
    const { bring, offered } = await campaign();
    const description =
      '<p>Brass.</p><section class="secret">a</section><section class="secret revealed">TWIST</section><p>Old.</p>' +
      '<table><tr><th>Roll</th><th>GM only</th></tr><tr><td>1</td><td>TWIST</td></tr></table>';
    const result = await bring({ 'i.json': JSON.stringify(gear({ description })) });
    expect(offered()).toEqual({ Sextant: 'Brass.\n\nOld.\n\nROLL\n1' });
    expect(hiddenIn(result)).toContainEqual(
      expect.objectContaining({
        text: 'TWIST',
        why: 'it is a secret section, though Foundry had it revealed',
      }),
    );
  });

  test('links and rolls read alike in a description and in a table', async () => {
    const { bring, offered, own } = await campaign();
    const text =
      '&Reference[prone] in @UUID[Scene.aaaaBBBBccccDDDD]{Low Quay}@UUID[Item.aaaaBBBBccccDDDD], [[/r 2d6[cold]]]';
    const table = { name: 'Omens', formula: '1d2', results: [{ range: [1, 2], text }] };
    await bring({ 'i.json': JSON.stringify([gear({ description: text }), table]) });
    expect(offered()).toEqual({ Sextant: 'prone in Low Quay, 2d6' });
    expect(own('tables')[0].rows[0].text).toBe('prone in Low Quay, {2d6}');
  });

  test('an item that is hidden whole is neither on sale nor on a sheet', async () => {
    const { bring, offered, person, file } = await campaign();
    const item = gear({ identified: false });
    await bring({ 'i.json': JSON.stringify([item, actor({}, { items: [item] })]) });
    expect(offered()).toEqual({});
    expect(JSON.stringify(handOver(file, 'party', 'sheet', person('Odile')))).not.toContain('Sextant');
    expect(person('Odile').notes).toContain('Sextant');
  });

  test('vehicles, advantages and roll tables keep their secrets too', async () => {
    const { bring, own } = await campaign();
    const description = 'Open<section class="secret">TWIST</section>';
    const documents = [
      {
        name: 'Skiff',
        type: 'vehicle',
        system: { description, move: 30, owner: 'TWIST', gm_notes: 'TWIST' },
      },
      { name: 'Patron', type: 'advantage', system: { description, who: 'TWIST' } },
      {
        name: 'Omens',
        formula: '1d2',
        description,
        results: [{ range: [1, 2], text: description, flags: { gmNote: 'TWIST' } }],
      },
    ];
    await bring({ 'all.json': JSON.stringify(documents) });
    const [[vehicle], [feature], [table]] = ['vehicles', 'features', 'tables'].map(own);
    const texts = [vehicle.summary, feature.summary, table.summary, table.rows[0].text];
    expect(texts.map(withoutSecrets)).toEqual(['Open', 'Open', 'Open', 'Open']);
    expect(texts.map((text) => text.split('TWIST').length - 1)).toEqual([3, 2, 1, 2]);
    expect(vehicle.facts).toEqual({ Move: '30' });
  });
});

describe('spreadsheets', () => {
  test.each(['GM Notes', 'Notes (GM only)', 'Description [secret]', 'Price DM', 'Provenance'])(
    'the column “%s” is GM-only',
    async (heading) => {
      const { bring, offered, own } = await campaign();
      await bring({ 'a.csv': `Name,${heading},Price,Description\nLamp,50%% TWIST,3,Bright` });
      expect(offered()).toEqual({ Lamp: 'Bright' });
      expect(own('items')).toMatchObject([{ price: 300, summary: expect.stringContaining('TWIST') }]);
    },
  );

  test('a mark in a name is heeded and listed', async () => {
    const { bring, offered, person, file } = await campaign();
    const items = await bring({ 'a.csv': 'Name,Price\nAmulet (GM: TWIST),3\nCloak (hidden),4' });
    expect(Object.keys(offered())).toEqual(['Amulet']);
    expect(hiddenIn(items)).toMatchObject([{ text: 'TWIST' }, { why: 'its name says “(hidden)”' }]);

    const name = 'Bo Reed (secretly TWIST)';
    const people = await bring({
      'b.csv': `Name,Player,Agility,Strength,Equipment\n${name},Sam,3D,2D,"Rope, TWIST (hidden)"`,
    });
    expect(JSON.stringify(handOver(file, 'party', 'sheet', person(name)))).toMatch(/^(?!.*TWIST).*Rope/);
    expect(hiddenIn(people).map(({ text }) => text)).toEqual(['TWIST', 'Equipment: TWIST (hidden)']);
  });

  test('so are columns under a heading that spans them', async () => {
    const { bring, offered } = await campaign();
    await bring({ 'a.csv': ',,GM only\nName,Price,Notes\nLamp,3,TWIST' });
    expect(offered()).toEqual({ Lamp: '' });
  });

  test('so is such a column of a random table', async () => {
    const { bring, own } = await campaign();
    await bring({ 'a.csv': 'd4,Rumour,Truth (GM only)\n1-2,Wolves,TWIST\n3-4,Gold,TWIST' });
    expect(own('tables')[0].rows.map(({ text }) => withoutSecrets(text))).toEqual([
      expect.stringMatching(/Wolves\W*$/),
      expect.stringMatching(/Gold\W*$/),
    ]);
  });

  test('one cell or a whole column is revealed in one step', async () => {
    const { bring, offered } = await campaign();
    const files = { 'a.csv': 'Name,Price,Weight\nLamp,3,2 kg\nOar,1,2 kg' };
    const [lamp] = hiddenIn(await bring(files, { dryRun: true }));
    expect(lamp).toMatchObject({ text: 'Weight: 2 kg', why: 'Muster has no field for it', revealed: false });
    await bring(files, { reveal: [lamp.key] });
    expect(offered()).toEqual({ Lamp: 'Weight: 2 kg', Oar: '' });
    await bring(files, { answers: { 'a.csv:3': 'open-text' } });
    expect(offered()).toEqual({ Lamp: 'Weight: 2 kg', Oar: 'Weight: 2 kg' });
  });

  test.each([
    'Name,Price,Hidden\nLamp,3,no\nRing,9,yes',
    'Name,Price,Visible to players\nLamp,3,TRUE\nRing,9,FALSE',
    'Name,Price,Category\nLamp,3,Tools\nRing,9,GM only',
  ])('a row that is marked hidden comes in withdrawn, once, until it is revealed (%#)', async (text) => {
    const { bring, offered, own } = await campaign();
    await bring({ 'a.csv': text });
    const { key } = hiddenIn(await bring({ 'a.csv': text })).find((each) =>
      each.text.startsWith('All of Ring'),
    );
    expect([Object.keys(offered()), own('items').length]).toEqual([['Lamp'], 2]);
    await bring({ 'a.csv': text }, { reveal: [key] });
    expect(Object.keys(offered())).toEqual(['Lamp', 'Ring']);
  });

  test('what a workbook hides is hidden: a column, a row and a sheet', async () => {
    const row = (cells, attributes = '') =>
      `<row ${attributes}><c/>${cells.map((text) => `<c t="str"><v>${text}</v></c>`).join('')}</row>`;
    const head = row(['Name', 'Price', 'Description']);
    const parts = {
      'xl/workbook.xml':
        '<workbook><sheet name="Shop" id="a"/><sheet name="Later" state="veryHidden" id="b"/></workbook>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="a" Target="a.xml"/><Relationship Id="b" Target="b.xml"/></Relationships>',
      'xl/a.xml': `<worksheet><col min="4" max="16384" hidden="1"/>${head}${row(['Lamp', 3, 'TWIST'])}${row(['Ring', 9], 'hidden="true"')}</worksheet>`,
      'xl/b.xml': `<worksheet>${head}${row(['Crown', 90])}</worksheet>`,
    };
    const { bring, offered, own } = await campaign();
    await bring({
      'a.xlsx': zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
    });
    expect(offered()).toEqual({ Lamp: '' });
    expect(own('items').map(({ name }) => name)).toEqual(['Lamp', 'Ring', 'Crown']);
  });

  test('a roster’s secret columns, gear and rows stay off the sheets', async () => {
    const { bring, person, file } = await campaign();
    await bring({
      'a.csv':
        'Name,Player,Agility,Strength,Background (GM),Secret TWIST,Equipment,Hidden\n' +
        'Odile,Sam,3D,2D,TWIST,4D,"Rope, %%TWIST, TWIST%%",\nBram,Jo,2D,2D,,,,x',
    });
    expect(JSON.stringify(handOver(file, 'party', 'sheet', person('Odile')))).toMatch(/^(?!.*twist).*Rope/i);
    expect(person('Odile').notes.match(/TWIST/g)).toHaveLength(4);
    expect(person('Bram').kind).toBe('npc');
  });

  test('an award’s other columns are no part of what players are told, and do not make it a new award', async () => {
    const { bring, call, file } = await campaign();
    await bring({ 'a.csv': 'Name,Player,Agility,Strength\nOdile,Sam,3D,2D' });
    const log = { 'b.csv': 'Date,Character,Amount,Reason,Notes (GM)\n2020-01-13,Odile,3,Rescue,TWIST' };
    const awards = () => ledger.where(file, `kind = 'award'`);
    await bring(log);
    expect(awards().map(({ reason }) => reason)).toEqual(['Rescue %%Notes (GM): TWIST%%']);

    file.writing(() => {
      ledger.update(file, awards()[0].id, { reason: 'Rescue · Notes (GM): TWIST' });
      file.run('DELETE FROM imports');
    });
    await bring(log);
    expect(awards().map(({ reason }) => withoutSecrets(reason))).toEqual(['Rescue']);
    expect((await call('campaign/check')).problems).toEqual([]);
  });
});

test.each([
  '> [!dm]\n> Equipment: TWIST',
  '<span hidden>Skills: TWIST 9D</span>',
  '### GM notes\nEquipment: TWIST',
])('the part of a stat block that is hidden by %j stays off its sheet', async (part) => {
  const { bring, person, file } = await campaign();
  const block = (name) => `## ${name}\nAgility 3D, Strength 2D\nEquipment: rope\n\n`;
  await bring(
    { 'a.md': `${block('Bram')}${block('Odile')}${part}\n\n${block('Wen')}` },
    { as: 'characters' },
  );
  expect(JSON.stringify(handOver(file, 'party', 'sheet', person('Odile')))).not.toMatch(/twist/i);
  expect(['Bram', 'Odile', 'Wen'].map((name) => person(name).notes.includes('TWIST'))).toEqual([
    false,
    true,
    false,
  ]);
});

describe('notes', () => {
  test.each([
    ['a.md', '---\nprivate: true\n---\nTWIST %%deeper%%'],
    ['a.md', '---\npublish: false\n---\nTWIST %%deeper%%'],
    ['a.md', '---\ntags: [lore, gm-only]\n---\nTWIST %%deeper%%'],
    ['GM notes/a.md', 'TWIST %%deeper%%'],
    ['a.md', '# GM notes\n\nTWIST %%deeper%%'],
    ['a.md', '# Mara (GM only)\n\n# Past\n\nTWIST'],
    ['a.md', '# Notes for the GM on the mill\n\nTWIST'],
    ['a.md', '---\ntitle: GM notes\n---\n# GM notes\n\nTWIST'],
    ['Act 2 (GM only)/a.md', 'TWIST'],
    ['GM notes.md', '# Mill\n\nTWIST'],
    ['a.md', '#lore #gm-only\n\nTWIST'],
    ['a.md', '---\nprivate: true\nby: a: [b\n---\nTWIST'],
    ['a.md', '---\nby: a: [b\ntags:\n  - gm-only\n---\nTWIST'],
  ])('a handout that %s hides whole stays hidden until it is revealed (%#)', async (path, text) => {
    const { bring, handouts, file } = await campaign();
    const { key } = hiddenIn(await bring({ [path]: text }, { as: 'handouts' })).at(-1);
    expect(handouts()).toEqual(['']);
    expect(notes.all(file)).toMatchObject([{ shared: false, audience: 'only', recipients: [] }]);
    await bring({ [path]: text }, { as: 'handouts', reveal: [key] });
    expect(handouts()).toEqual([expect.stringMatching(/TWIST$/)]);
  });

  test('a tag outweighs `shared: true`', async () => {
    const { bring, file } = await campaign();
    await bring({ 'a.md': '---\nshared: true\ntags: [gm-only]\n---\nTWIST' });
    expect(notes.all(file).map((note) => viewFor(file, 'party', 'note', note))).toEqual([null]);
  });

  test('a title that hides its note still does so once the note is shared', async () => {
    const { bring, handouts } = await campaign();
    await bring({ 'a.md': '# Mara (GM only)\n\nTWIST' });
    expect(handouts()).toEqual(['']);
  });

  test.each([
    ['The Secret Garden.md', 'Open'],
    ['Hidden Valley/a.md', '# Private Jones\n\nOpen'],
    ['a.md', '~~~\n#gm-only\n~~~\n\nOpen'],
  ])('%s is a handout for everyone (%#)', async (path, text) => {
    const { bring, handouts, file } = await campaign();
    await bring({ [path]: text }, { as: 'handouts' });
    expect(handouts()).toEqual([expect.stringContaining('Open')]);
    expect(notes.all(file)).toMatchObject([{ audience: 'everyone', tags: [] }]);
  });

  test('the command line says what it hid, and import and print both warn of a marker left open', async () => {
    const folder = scratchFolder();
    const [path, note] = [join(folder, 'c.muster'), join(folder, 'Tolls.md')];
    writeFileSync(note, '> [!dm]\n> A bluff.\n\nUp 5%% a head.\n\nPay at the gate.');
    await muster('new', path, '--game', 'open-d6');
    const warning = 'Players get nothing after “Up 5”, because a %% is never closed.';
    const { stdout } = await muster('import', path, note, '--as', 'handouts');
    expect(stdout).toContain('Hidden from players, because it is in a “dm” callout: A bluff. [');
    expect(stdout).toContain(warning);
    const printed = await muster('print', path, 'handouts', '--out', join(folder, 'a.pdf'));
    expect(printed).toMatchObject({ status: 0, stderr: expect.stringContaining(`Tolls: ${warning}`) });

    const key = /A bluff\. \[(\w+)\]/.exec(stdout)[1];
    expect((await muster('import', path, note, '--as', 'handouts', '--reveal', key)).stdout).toContain(
      'Revealed: A bluff.',
    );
  });
});
