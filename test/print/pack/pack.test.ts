import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestSchema } from '#main/print/request.ts';
import { everythingIn } from '#test/support/pdf.ts';
import { prepare } from '#test/support/printing.ts';
import { demoToPrint } from '../demo.ts';
import { linesOn } from '../layout/pages.ts';

async function sessionToPack() {
  const demo = await demoToPrint('heavy-gear');
  const { id: sessionId } = (await demo.call('print/subjects', { kind: 'gm-pack' })).find(
    ({ usual }) => usual,
  );
  return { ...demo, sessionId };
}

const gmText = ({ file }, request) =>
  prepare(file, requestSchema.parse({ kind: 'gm-pack', ...request }))
    .pages.flatMap(linesOn)
    .join(' ');

test('on both sides of the paper, no leaf has two players, nor anything behind a card', async () => {
  const { call, party, workspace, sessionId } = await sessionToPack();
  const { id } = await call('notes/create', { name: 'Orders', kind: 'handout' });
  await call('scenes/create', { sessionId, handoutIds: [id] });
  const lengths = fc.array(fc.integer({ min: 0, max: 90 }), { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(lengths, fc.constantFrom('a4', 'letter'), fc.boolean(), async (counts, paper, cards) => {
      const blocks = party.map(
        ({ name }, who) => `> [!for ${name}]\n${`> OWNER${who}\n>\n`.repeat(counts[who] + 1)}`,
      );
      await call('notes/edit', { id, changes: { body: blocks.join('\n') } });
      for (const [who, character] of party.entries()) {
        const story = `OWNER${who}\n\n`.repeat(counts[who + 4] + 1);
        await call('characters/edit', { id: character.id, changes: { name: character.name, story } });
      }
      const request = requestSchema.parse({ kind: 'players-pack', paper, options: { cards } });
      const { pages, document } = prepare(workspace.file, request);
      const seen = new Set();
      for (let front = 0; front < pages.length; front += 2) {
        const leaf = pages.slice(front, front + 2);
        const text = leaf.flatMap(linesOn).join(' ');
        const named = leaf.map(({ section }) => document.sections[section].bookmark).join();
        const owners = party.filter(({ name }, who) => text.includes(`OWNER${who}`) || named.includes(name));
        expect(owners.length, `leaf ${front / 2 + 1}`).toBeLessThanOrEqual(1);
        expect(leaf[0].marks).not.toEqual([]);
        if (leaf.some(({ section }) => document.sections[section].cutUp))
          expect(leaf[1]?.marks ?? []).toEqual([]);
        for (const owner of owners) seen.add(owner);
      }
      expect(seen.size).toBe(party.length);
    }),
    { seed: 1, numRuns: 8 },
  );
});

test('the GM’s file has the plan with its odds, and the players’ has none of it', async () => {
  const { call, workspace, party, sessionId } = await sessionToPack();
  const hidden = await call('characters/quickNpc', { name: 'XYZZY villain' });
  const known = await call('characters/quickNpc', { name: 'The ferryman' });
  await call('characters/edit', { id: known.ids[0], changes: { shared: true, notes: 'XYZZY motive' } });
  const handout = await call('notes/create', {
    name: 'Toll',
    kind: 'handout',
    body: 'Pay {{XYZZY}} twice. %%XYZZY%%',
  });
  await call('notes/create', { name: 'XYZZY for later', kind: 'handout' });
  await call('sessions/edit', { id: sessionId, changes: { title: 'XYZZY title' } });
  const [table] = await call('print/subjects', { kind: 'tables' });
  await call('scenes/create', {
    sessionId,
    title: 'XYZZY scene',
    readAloud: 'XYZZY aloud',
    notes: 'XYZZY notes',
    checks: ['Gunnery 20'],
    castIds: [hidden.ids[0], known.ids[0]],
    handoutIds: [handout.id],
    tableIds: [table.id],
  });

  const gm = gmText(workspace, { names: ['4'] });
  for (const words of ['title', 'aloud', 'notes', 'villain', 'motive'])
    expect(gm).toContain(`XYZZY ${words}`);
  const { gunnery } = await call('odds/sheet', { characterId: party[0].id, difficulty: 20 });
  expect(gm).toContain(`Gunnery 20 ${Math.round(gunnery.now * 100)}%`);
  expect(gm).toContain(table.name.toUpperCase());

  const { bytes, fileName } = await call('print/pdf', { kind: 'players-pack' });
  const players = fileName + (await everythingIn(bytes));
  for (const words of ['twice.', 'The ferryman', ...party.map(({ name }) => name)])
    expect(players).toContain(words);
  expect(players).not.toMatch(/XYZZY/i);
});

test('a pack counts as printing its sheets, and can leave out those that have not changed', async () => {
  const { call, party, workspace } = await sessionToPack();
  await call('print/markPrinted', { kind: 'players-pack' });
  await call('characters/edit', { id: party[1].id, changes: { story: 'Changed.' } });
  const request = requestSchema.parse({ kind: 'players-pack', options: { sheets: 'changed' } });
  const bookmarks = prepare(workspace.file, request).document.sections.map(({ bookmark }) => bookmark);
  expect(party.filter(({ name }) => bookmarks.includes(name))).toEqual([party[1]]);
});

test('a stock enemy with nobody aboard is printed with its stock crew’s rolls', async () => {
  const { workspace } = await demoToPrint('helicopters');
  // A launcher's Combat Electronics are 3, and a stock crew's Wits 2.
  expect(gmText(workspace).match(/West SAM Valley Militia SAM Launcher .*?Defence (\d+)/)?.[1]).toBe('5');
});
