import { expect, test } from 'vitest';
import { BAR, inlinesOf, plainText } from '#shared/markdown/tree.ts';
import { finish } from '#shared/work.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { newCampaign } from '#test/support/campaign.ts';

/** The Smuggler is hidden. Players know of Abbot Rue, but not that he is the Grey Owl. */
async function town() {
  const { call, workspace } = await newCampaign('open-d6');
  const note = async (name, fields) => (await call('notes/create', { name, ...fields })).id;
  return {
    call,
    note,
    file: workspace.file,
    smuggler: await note('Smuggler', { folder: 'Foes', aliases: ['Night Heron'] }),
    abbot: await note('Abbot Rue', { shared: true, aliases: ['Grey Owl'] }),
    read: (text) => call('prose/read', { text, audience: 'party' }),
    seen: async (id) => plainText((await call('notes/preview', { id })).view.body),
    edit: (id, changes) => call('notes/edit', { id, changes }),
  };
}

test('a link to something hidden is a bar, however it is spelled', async () => {
  const { call, read } = await town();
  for (const text of [
    '[[Smuggler^b1]]',
    '[[Smuggler#^b1]]',
    '![[Foes/Smuggler.md#Plan]]',
    '[[Smuggler|Smuggler]]',
    '[[Smuggler|the [old] smuggler’s boat]]',
    '[[Night Heron]]',
    '[[Night Heron|Smuggler]]',
    '[Smuggler](Smuggler.md)',
    '[**Smuggler**](<../Foes/Smuggler.md> "A title")',
    '[Night Heron](Night%20Heron)',
    '![Smuggler](Smuggler.md)',
    '[Smuggler](obsidian://open?vault=Town&file=Foes%2FSmuggler)',
  ]) {
    expect(plainText(await read(text)), text).toBe(BAR);
    expect(await call('links/hidden', { text }), text).toHaveLength(1);
  }
  expect(plainText(await read('[Smuggler][s]\n\n[s]: Smuggler.md'))).toBe(BAR);
  expect(plainText(await read('[a friend](Smuggler.md), [[Smuggler|a friend]]'))).toBe('a friend, a friend');
  expect(plainText(await read('[[Foes/Nobody]]![[lost.png|90]] `a[0](b)`'))).toBe('Nobody a[0](b)');
});

test('a link in a field that is not Markdown is words or a bar', async () => {
  const { call, note } = await town();
  const id = await note('Letter', { kind: 'handout', byline: '[[Smuggler]] to [[Abbot Rue|Grey Owl]]' });
  expect((await call('notes/preview', { id })).view.byline).toBe(`${BAR} to Grey Owl`);
});

test('a link leads somewhere only by a name that players know for its target', async () => {
  const { read, note, abbot, file } = await town();
  const body = '[[Grey Owl]], [[Abbot Rue|Grey Owl]], [a monk](Abbot%20Rue.md), [[Grey Owl|Abbot Rue]]';
  const tree = await read(body);
  expect(inlinesOf(tree).filter(({ to }) => to)).toMatchObject([{ value: 'Abbot Rue', to: { id: abbot } }]);
  await note('Gossip', { shared: true, body });
  expect(finish(exportOf(file, { as: 'markdown', players: true })).get('Lore/Gossip.md')).toContain(
    '\nGrey Owl, Grey Owl, a monk, [[Abbot Rue]]\n',
  );
});

test.each([[['Owl', 'Grey One']], [['Owl']], [[]]])(
  'a link by an alias keeps its wording when the aliases become %j',
  async (aliases) => {
    const { call, note, abbot, edit, seen } = await town();
    const id = await note('Gossip', { shared: true, body: 'Ask [[Grey Owl]].' });
    await edit(abbot, { aliases });
    expect((await call('notes/get', { id })).body).toBe('Ask [[Abbot Rue|Grey Owl]].');
    expect(await seen(id)).toBe('Ask Grey Owl.');
  },
);

test('a bar stays a bar when the hidden thing is renamed or loses an alias', async () => {
  const { note, smuggler, edit, seen } = await town();
  const body = '[[Night Heron]] [[Smuggler|Smuggler]] [[Smuggler|the smuggler]] [Smuggler](Smuggler.md)';
  const id = await note('Gossip', { shared: true, body });
  await edit(smuggler, { name: 'Pilot', aliases: [] });
  expect(await seen(id)).toBe([BAR, BAR, BAR, BAR].join(' '));
});

test('a link to something hidden is a bar when its words are an alias or a part of a name', async () => {
  const { note, read } = await town();
  await note('Orrin the Betrayer');
  for (const text of [
    '[[Smuggler|Night Heron]]',
    '[the heron](Smuggler.md)',
    '[[Night Heron|Heron]]',
    '[[Orrin the Betrayer|Orrin]]',
    '[[orrin-the-betrayer#Plan|Orrin’s house]]',
    '[Betrayer][o]\n\n[o]: <Orrin the Betrayer.md>',
  ])
    expect(plainText(await read(text)), text).toBe(BAR);
  expect(plainText(await read('[[Orrin the Betrayer|the stranger]]'))).toBe('the stranger');
});

test('words that were an alias or a part of a name stay a bar when that name goes', async () => {
  const { call, note, smuggler, edit, seen } = await town();
  const id = await note('Gossip', { shared: true, body: '[[Smuggler|Heron]], [a friend](Smuggler.md)' });
  await edit(smuggler, { aliases: [] });
  expect((await call('notes/get', { id })).body).toBe('{{[[Smuggler|Heron]]}}, [a friend](Smuggler.md)');
  expect(await seen(id)).toBe(`${BAR}, a friend`);
});
