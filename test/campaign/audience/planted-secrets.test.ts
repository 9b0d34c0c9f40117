import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '#shared/work.ts';
import { api } from '#main/api/table.ts';
import { handOver, viewFor } from '#main/campaign/audience/view-for.ts';
import { characters, partyOf } from '#main/campaign/characters/characters.ts';
import { missions } from '#main/campaign/missions/missions.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { reindexing } from '#main/campaign/search/indexing.ts';
import { rowKinds } from '#main/campaign/search/kinds.ts';
import { logLines, sessions } from '#main/campaign/sessions/sessions.ts';
import { clocks } from '#main/campaign/clocks/clocks.ts';
import { scenes } from '#main/campaign/scenes/scenes.ts';
import { timelineEvents } from '#main/campaign/timeline/timeline.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { documentKinds } from '#main/print/kinds.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { everythingIn } from '#test/support/pdf.ts';

const SECRET = 'Zqxsecret';
const OPEN = 'Openword';
const VIEWED = {
  character: characters,
  sheet: characters,
  note: notes,
  session: sessions,
  logLine: logLines,
  mission: missions,
  scene: scenes,
  clock: clocks,
  event: timelineEvents,
};

/** Every way to hide something, in every place where Markdown could let it out. */
const hidden = fc
  .tuple(
    fc.constantFrom(
      SECRET,
      `**${SECRET}**`,
      `${SECRET}\n\n# ${SECRET}`,
      `[${SECRET}](https://example.org/${SECRET})`,
      `| ${SECRET} |`,
    ),
    fc.constantFrom(
      (text) => `%%${text}%%`,
      (text) => `{{${text}}}`,
      (text) => `<!-- ${text} -->`,
      (text) => `\n> [!gm]\n${text.replace(/^/gm, '> ')}\n\n`,
      (text) => `\n> [!secret] ${SECRET}\n${text.replace(/^/gm, '> ')}\n\n`,
      (text) => `\n> [!for Nobody]\n${text.replace(/^/gm, '> ')}\n\n`,
      () => `[[${SECRET} NPC]]`,
      () => `[[${SECRET} place|a place]]`,
      () => `![[${SECRET} deleted]]`,
    ),
    fc.constantFrom(
      '$',
      '# $',
      '- $',
      '`$`',
      '```\n$\n```',
      '| a |\n|---|\n| $ |',
      '[a](https://example.org/$)',
      '![$](a.png)',
    ),
  )
  .map(([text, hide, place]) => place.replace('$', () => hide(text)));

const planted = fc
  .tuple(fc.array(hidden, { minLength: 1, maxLength: 3 }), fc.constantFrom('', `%%${SECRET}`, `{{${SECRET}`))
  .map((parts) => [OPEN, ...parts.flat()].join('\n\n'));

/** Fills every Markdown field of every kind of record. Whatever is not shared gets the bare secret. */
function plant(file, texts) {
  let next = 0;
  file.writing((changed) => {
    for (const kind of rowKinds) {
      for (const row of file.all(`SELECT * FROM ${kind.table}`)) {
        const isGmOnly = (field) =>
          field === 'notes' ||
          row.recapShared === 0 ||
          (row.shared === 0 && ['pin', 'log-line', 'scene', 'event'].includes(kind.kind));
        const fields = Object.keys(kind.find(file, row.id).prose);
        const values = fields.map((field) => [
          field,
          isGmOnly(field) ? SECRET : texts[next++ % texts.length],
        ]);
        kind.rewrite(file, row.id, Object.fromEntries(values));
      }
    }
    finish(reindexing(file, changed));
  });
}

async function campaignWithSecrets() {
  const campaign = await newCampaign('heavy-gear', { demo: true });
  const { call, workspace } = campaign;
  await call('characters/quickNpc', { name: `${SECRET} NPC`, templateId: 'grunt' });
  await call('notes/create', { name: `${SECRET} place`, kind: 'place' });
  await call('notes/delete', await call('notes/create', { name: `${SECRET} deleted` }));
  const { id: sessionId } = await call('sessions/create', { title: `${SECRET} session` });
  for (const [name, shared] of [
    [SECRET, false],
    [`Dawn %%${SECRET}%%`, true],
  ]) {
    await call('scenes/create', {
      sessionId,
      title: name,
      shared,
      path: SECRET,
      checks: [`Search 10: ${SECRET}`],
    });
    await call('clocks/create', { name, shared });
    await call('timeline/add', { name, worldDate: name, shared });
  }
  await call('missions/create', { name: `${SECRET} mission` });
  const filing = { folder: SECRET, tags: [SECRET], aliases: [SECRET] };
  const lines = { name: `Orders %%${SECRET}%%`, byline: `{{${SECRET}}}`, stamp: `%%${SECRET}` };
  await call('notes/create', { kind: 'handout', shared: true, ...filing, ...lines });
  const [{ id }] = partyOf(workspace.file);
  await call('characters/edit', { id, changes: { name: `Jayde {{${SECRET}}}` } });
  return { ...campaign, file: workspace.file, audiences: ['party', id] };
}

test('no view of any record, for the party or one player, holds a planted secret', async () => {
  const { file, audiences } = await campaignWithSecrets();
  await fc.assert(
    fc.property(fc.array(planted, { minLength: 5 }), (texts) => {
      plant(file, texts);
      for (const [kind, rows] of Object.entries(VIEWED)) {
        const views = audiences.flatMap((audience) =>
          rows.all(file).map((row) => viewFor(file, audience, kind, row)),
        );
        expect(views.some(Boolean), kind).toBe(true);
        expect(JSON.stringify(views), kind).not.toMatch(new RegExp(SECRET, 'i'));
      }
      const handout = handOver(file, 'party', 'note', notes.all(file).at(-1));
      expect(JSON.stringify(handout.body)).toContain(OPEN);
    }),
    { seed: 6, numRuns: 15 },
  );
});

test('no players’ document, and nothing that the player window can ask for, holds a planted secret', async () => {
  const { file, call } = await campaignWithSecrets();
  plant(file, await fc.sample(planted, { seed: 7, numRuns: 60 }));
  const outputs = {};
  for (const { id: kind } of (await call('print/kinds')).kinds) {
    const { group, subjects } = documentKinds[kind];
    if (group === 'For the GM' || subjects?.list(file).every(({ extra }) => extra)) continue;
    const { fileName, bytes } = await call('print/pdf', { kind, boxMissing: true });
    outputs[kind] = fileName + (await everythingIn(bytes));
  }
  for (const [name, { input }] of Object.entries(api)) {
    if (name.startsWith('playerScreen/view') && input.safeParse({}).success)
      outputs[name] = JSON.stringify(await call(name));
  }
  expect(outputs.handouts).toContain(OPEN);
  expect(Object.keys(outputs).filter((name) => new RegExp(SECRET, 'i').test(outputs[name]))).toEqual([]);
});

test('no players’ export holds a planted secret, in a file or in its name, and every GM’s export does', async () => {
  const { file, call, audiences } = await campaignWithSecrets();
  const [npc] = characters.where(file, 'name = ?', `${SECRET} NPC`);
  const money = { currency: 'money', amount: 100 };
  await call('campaign/rename', { name: `Dust %%${SECRET}%%` });
  await call('ledger/adjust', { holderId: npc.id, ...money, reason: SECRET });
  await call('ledger/adjust', { holderId: audiences[1], ...money, reason: `Bribed by ${SECRET}` });
  await call('ledger/transfer', { fromId: npc.id, toId: audiences[1], ...money });
  await call('catalog/add', { name: `${SECRET} device` });
  const { id: itemId } = await call('catalog/add', {
    name: `Ring %%${SECRET}%%`,
    summary: `{{${SECRET}}}`,
    price: 100,
  });
  await call('equipment/buy', { holderId: audiences[1], itemId });
  plant(file, await fc.sample(planted, { seed: 8, numRuns: 60 }));
  for (const as of ['json', 'markdown', 'csv']) {
    const [gm, players] = [false, true].map((players) => {
      const made = finish(exportOf(file, { as, players }));
      return (made instanceof Map ? [...made].flat() : [made.bytes]).map((part) => Buffer.from(part)).join();
    });
    const { fileName } = await call('export/campaign', { as, players: true });
    expect([gm.includes(SECRET), players.includes('Ring')], as).toEqual([true, true]);
    expect((fileName + players).match(new RegExp(`.{0,60}${SECRET}`, 'i')), as).toBeNull();
  }
});
