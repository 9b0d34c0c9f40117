import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { wikiLinksIn } from '#shared/markdown/wiki-links.ts';
import { finish } from '#shared/work.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { games } from '#main/rules/games/index.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { png } from '#test/support/pictures.ts';

const folderOf = ({ workspace }, as, players = false) => finish(exportOf(workspace.file, { as, players }));
const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;

test.each(games.map(({ id }) => id))(
  'in both editions of the %s demo, every link reaches a file and the ledger adds up',
  async (gameId) => {
    const campaign = await newCampaign(gameId, { demo: true });
    const entries = [
      ...(await campaign.call('catalog/list')),
      ...(await campaign.call('support/options')).supports,
    ];
    for (const players of [false, true]) {
      const vault = folderOf(campaign, 'markdown', players);
      const targets = [...vault.values()]
        .flatMap((text) => (typeof text === 'string' ? wikiLinksIn(text) : []))
        .map(({ target }) => target);
      const reaches = (target) =>
        [...vault.keys()].filter((path) => `/${path.replace(/\.md$/, '')}`.endsWith(`/${target}`)).length ===
        1;
      expect(targets.length).toBeGreaterThan(5);
      expect(
        targets.filter((target) => !reaches(target) && !entries.some(({ name }) => name === target)),
      ).toEqual([]);

      const sheets = folderOf(campaign, 'csv', players);
      const ledger = rowsOf(sheets.get('ledger.csv'));
      for (const { Holder, Currency, Balance } of rowsOf(sheets.get('balances.csv'))) {
        const rows = ledger.filter((row) => row.Holder === Holder && row.Currency === Currency);
        expect(rows.reduce((sum, { Amount }) => sum + Number(Amount), 0)).toBeCloseTo(Number(Balance));
      }
    }
  },
);

async function notebook() {
  const campaign = await newCampaign('open-d6');
  const { call } = campaign;
  const add = async (side) => (await call('pictures/add', { data: png(side, side).toString('base64') })).hash;
  const [open, hidden] = [await add(10), await add(11)];
  await call('notes/create', { name: 'Inn', folder: 'North', shared: true });
  const { id } = await call('notes/create', { name: 'Inn', folder: 'South', shared: true });
  await call('notes/create', { name: 'Lair' });
  const body = `[[Inn#${id}|The other]], [[Lair#Cellar]] ![[${open}|Sign|80]] %%![[${hidden}]]%%\n\n| a |\n|---|\n| [[Inn]] |`;
  await call('notes/create', { name: 'Why: "this"?', kind: 'place', tags: ['road'], shared: true, body });
  return { ...campaign, open, hidden };
}

test('the GM’s edition keeps their text, with links and pictures turned to files', async () => {
  const { open, hidden, ...campaign } = await notebook();
  expect(
    folderOf(campaign, 'markdown')
      .get('Why this.md')
      .replace(/^fingerprint: \w{24}\n/m, ''),
  ).toBe(
    `---\nkind: place\ntags:\n  - road\nshared: true\ntitle: 'Why: "this"?'\n---\n\n` +
      `[[South/Inn|The other]], [[Lair#Cellar]] ![[${open}.png|Sign|80]] %%![[${hidden}.png]]%%\n\n| a |\n|---|\n| [[North/Inn\\|Inn]] |\n`,
  );
});

test('the players’ edition has no hidden page or picture', async () => {
  const { open, hidden, ...campaign } = await notebook();
  const vault = folderOf(campaign, 'markdown', true);
  expect([...vault.keys()].sort()).toEqual([
    'Lore/Inn 2.md',
    'Lore/Inn.md',
    `Pictures/${open}.png`,
    'Places/Why this.md',
  ]);
  expect(vault.get('Places/Why this.md')).toContain(`The other, ██████ ![[${open}.png|Sign|80]]`);
  const { bytes } = await campaign.call('export/campaign', { as: 'json', players: true });
  expect([open, hidden].map((hash) => Buffer.from(bytes).includes(hash))).toEqual([true, false]);
});

test('a zipped folder imports as the same notes, and hidden pins stay hidden', async () => {
  const campaign = await notebook();
  const { id: mapId } = await campaign.call('notes/create', {
    name: 'Map',
    kind: 'map',
    shared: true,
    picture: campaign.open,
  });
  await campaign.call('pins/add', { mapId, x: 0, y: 0, text: 'Treasure', shared: false });
  const zip = unzipSync((await campaign.call('export/campaign', { as: 'markdown' })).bytes);
  const files = Object.entries(zip).map(([path, bytes]) => ({
    path: path.replace(/^[^/]+\//, ''),
    data: Buffer.from(bytes).toString('base64'),
    inFolder: true,
  }));
  const other = await newCampaign('open-d6');
  await other.call('import/run', { files, as: 'notes' });
  const filed = ({ workspace }) =>
    notes
      .all(workspace.file)
      .map(({ name, folder, kind, tags, shared }) => JSON.stringify([name, folder, kind, tags, shared]))
      .sort();
  expect(filed(other)).toEqual(filed(campaign));
  const holdsIt = (players) => [...folderOf(other, 'markdown', players).values()].join().includes('Treasure');
  expect([holdsIt(false), holdsIt(true)]).toEqual([true, false]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '=1+\n1', '＝1'])(
  'the text %j is no formula in a spreadsheet, and amounts stay numbers',
  async (text) => {
    const campaign = await newCampaign('open-d6');
    await campaign.call('ledger/adjust', {
      holderId: 0,
      currency: 'money',
      amount: 2000,
      reason: 'a;=1,"b"',
    });
    await campaign.call('ledger/adjust', { holderId: 0, currency: 'money', amount: -1250, reason: text });
    const csv = folderOf(campaign, 'csv').get('ledger.csv');
    expect(csv).toContain(`,20,20,"adjustment","a;=1,""b""",`);
    expect(csv).toContain(`,-12.5,7.5,"adjustment","'${text}",`);
  },
);

test('a shared event keeps its text in the players’ edition, less its secrets', async () => {
  const campaign = await newCampaign('open-d6');
  await campaign.call('timeline/add', { name: 'Flood', body: 'The dam broke.%%Sabotage%%', shared: true });
  const page = folderOf(campaign, 'markdown', true).get('Events/Flood.md');
  expect(page).toContain('The dam broke.');
  expect(page).not.toContain('Sabotage');
});
