import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { requestSchema } from '#main/print/request.ts';
import { documentKinds } from '#main/print/kinds.ts';
import { games } from '#main/rules/games/index.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { everythingIn, expectInk } from '#test/support/pdf.ts';
import { prepare } from '#test/support/printing.ts';
import { demoToPrint } from './demo.ts';
import { outsideMargins, overlaps } from './layout/pages.ts';

/** The kinds that this campaign has something to print for. */
async function printable(call) {
  const { kinds } = await call('print/kinds');
  const subjects = await Promise.all(kinds.map(({ id }) => call('print/subjects', { kind: id })));
  return kinds.filter((_, index) => subjects[index]?.length !== 0);
}

test.each(games.map(({ id }) => id))(
  'every document of the %s demo keeps to its margins, on both papers',
  async (gameId) => {
    const { call, workspace } = await demoToPrint(gameId);
    for (const { id: kind } of await printable(call)) {
      for (const paper of ['a4', 'letter']) {
        const { pages, missing } = prepare(workspace.file, requestSchema.parse({ kind, paper }));
        const faults = [...missing, ...pages.flatMap(outsideMargins), ...pages.slice(0, 2).flatMap(overlaps)];
        expect(faults, `${kind} on ${paper}`).toEqual([]);
      }
    }
  },
);

test('in a new campaign, every kind either prints or says what is missing', async () => {
  const { call, workspace } = await newCampaign('x-corps');
  for (const { id: kind } of (await call('print/kinds')).kinds) {
    const faults = Promise.try(() =>
      prepare(workspace.file, requestSchema.parse({ kind })).pages.flatMap(outsideMargins),
    );
    expect(await faults.catch((error) => (error instanceof Refusal ? [] : [error])), kind).toEqual([]);
  }
});

test('every kind of document has ink where its text is, in Polish, Russian and Chinese too', async () => {
  const unchecked = new Set(Object.keys(documentKinds));
  for (const gameId of ['heavy-gear', 'helicopters', 'atz']) {
    const { call, print, party } = await demoToPrint(gameId);
    await call('campaign/rename', { name: 'Łukasz Żółć, Голубев, 天盾' });
    await call('characters/edit', { id: party[0].id, changes: { name: 'Łukasz Голубев 天盾' } });
    for (const { id } of await printable(call)) {
      if (unchecked.delete(id)) await expectInk(await print(id, { pages: '1' }));
    }
  }
  expect([...unchecked]).toEqual([]);
});

test('no secret is in the bytes of anything that players are given', async () => {
  const { call, print, party } = await demoToPrint('heavy-gear');
  const [{ id }] = party;
  // Nothing else has this letter, so its glyph in a font would give a secret away too.
  const secret = 'XYZZYԪ';
  const line = `Open %%${secret}%% {{${secret}}}`;
  const villain = await call('notes/create', { name: `${secret} the hidden`, kind: 'lore' });
  const body = `# ${line}\n\n${line} [[${secret} the hidden]]\n\n> [!gm]\n> ${secret}\n\n| A |\n|---|\n| ${line} |\n\nEnd %%${secret}`;
  await call('notes/edit', { id: villain.id, changes: { body: secret } });
  await call('campaign/rename', { name: line });
  await call('characters/edit', { id, changes: { name: line, story: body, notes: secret } });
  await call('characters/setBio', { id, field: 'quote', text: line });
  await call('notes/create', { name: line, kind: 'handout', body, byline: line, stamp: line, shared: true });
  const item = await call('catalog/add', { name: line, summary: line, category: line, copyOf: 'cutlass' });
  await call('equipment/issue', { holderId: id, itemId: item.id, note: line });
  const { id: vehicleId } = (await call('print/subjects', { kind: 'vehicles' }))[0];
  await call('vehicles/edit', { id: vehicleId, changes: { name: line, notes: secret } });

  for (const { id: kind, group } of await printable(call)) {
    if (group === 'For the GM') continue;
    const { bytes, fileName } = await call('print/pdf', { kind, boxMissing: true });
    const contents = fileName + (await everythingIn(bytes));
    expect(contents.match(/XYZZY|Ԫ|><052a>\n/i)?.[0], kind).toBeUndefined();
  }
  expect(await everythingIn(await print('handouts'))).toContain('End');
  await call('characters/edit', { id, changes: { story: secret } });
  expect(await everythingIn(await print('sheets'))).toMatch(/XYZZYԪ[^]*><052a>\n/);
});
