import { expect, test } from 'vitest';
import { BAR, plainText } from '#shared/markdown/tree.ts';
import { viewFor } from '#main/campaign/audience/view-for.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { newCampaign } from '#test/support/campaign.ts';

async function table() {
  const { call, workspace } = await newCampaign('heavy-gear');
  const person = async (name, player) => {
    const playerId = player ? (await call('players/create', { name: player })).id : null;
    return (await call('characters/create', { name, playerId, templateId: 'grunt' })).id;
  };
  const see = (audience, { id }) => viewFor(workspace.file, audience, 'note', notes.find(workspace.file, id));
  return { call, person, see };
}

test('a note is seen only once it is shared, by its recipients, and until it is deleted', async () => {
  const { call, person, see } = await table();
  const [mara, wen] = [await person('Mara'), await person('Wen')];
  const note = await call('notes/create', { name: 'Orders', kind: 'handout' });
  const seers = () => ['party', mara, wen].filter((audience) => see(audience, note));
  expect(seers()).toEqual([]);
  await call('notes/edit', { ...note, changes: { shared: true } });
  expect(seers()).toEqual(['party', mara, wen]);
  await call('notes/edit', { ...note, changes: { recipients: [mara] } });
  expect(seers()).toEqual([mara]);
  await call('notes/delete', note);
  expect(seers()).toEqual([]);
});

test.each([
  ['Mara Voss', ['mara']],
  ['mara', ['mara']],
  ['Zoe', ['mara']],
  ['Mara, Ilya', ['mara', 'ilya']],
  ['Voss', []],
  ['Mar', []],
  ['', []],
])('a block for "%s" reaches %j', async (name, expected) => {
  const { call, person, see } = await table();
  const readers = { party: 'party', mara: await person('Mara Voss', 'Zoë'), ilya: await person('Ilya Voss') };
  const note = await call('notes/create', { name: 'Orders', shared: true, body: `> [!for ${name}]\n> Run.` });
  expect(Object.keys(readers).filter((who) => plainText(see(readers[who], note).body) === 'Run.')).toEqual(
    expected,
  );
});

test('a shared place that links to a hidden NPC gives away neither name nor id, until the NPC is shared', async () => {
  const { call, see } = await table();
  const {
    ids: [id],
  } = await call('characters/quickNpc', { name: 'Knight', templateId: 'grunt' });
  const place = await call('notes/create', {
    name: 'Quay',
    shared: true,
    body: '[[Knight]], [[Knight|a pilot]]',
  });
  expect(plainText(see('party', place).body)).toBe(`${BAR}, a pilot`);
  expect(JSON.stringify(see('party', place))).not.toMatch(/Knight|characters/);
  expect(await call('links/hidden', { text: '[[Knight]] [[Quay]] [[Nothing]]' })).toEqual(['Knight']);
  await call('characters/edit', { id, changes: { shared: true } });
  expect(plainText(see('party', place).body)).toBe('Knight, a pilot');
});

test('a link tells players neither the name behind an alias nor a folder', async () => {
  const { call, see } = await table();
  await call('notes/create', { name: 'Guild', aliases: ['The Knives'], folder: 'Villains', shared: true });
  const seen = async (body) =>
    see('party', await call('notes/create', { name: 'Rumour', shared: true, body })).body;
  const byAlias = await seen('Fear [[the Knives]].');
  expect(plainText(byAlias)).toBe('Fear the Knives.');
  expect(JSON.stringify(byAlias)).not.toContain('Guild');
  expect(JSON.stringify(await seen('[[Villains/Guild#Plots]]'))).not.toMatch(/Villains|Plots/);
});

test('players see only the shared pins of a map', async () => {
  const { call, see } = await table();
  const map = await call('notes/create', { name: 'Coast', kind: 'map', shared: true });
  await call('pins/add', { mapId: map.id, x: 0.1, y: 0.2, text: 'Quay', shared: true });
  await call('pins/add', { mapId: map.id, x: 0.9, y: 0.9, text: 'Lair' });
  expect(see('party', map).pins.map(({ x, label }) => [x, plainText(label)])).toEqual([[0.1, 'Quay']]);
});
