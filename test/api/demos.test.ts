import { expect, test } from 'vitest';
import { dayOf } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { games } from '#main/rules/games/index.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';

test.each(games.map(({ id }) => id))(
  'the %s demo is a believable campaign, a few sessions in',
  async (gameId) => {
    const { call, workspace } = await newCampaign(gameId, { demo: true });
    const rows = contentsOf(workspace);
    const today = dayOf(new Date());
    expect((await call('campaign/check')).problems).toEqual([]);
    expect(rows.overrides, 'it keeps to the rules').toEqual([]);

    const party = rows.characters.filter(({ kind }) => kind === 'pc');
    expect(party.length).toBeGreaterThanOrEqual(3);
    for (const member of party) {
      expect(member).toMatchObject({ draft: 0, veteran: 0, playerId: expect.any(Number) });
      expect(member.story).not.toBe('');
    }
    expect(rows.characters.length - party.length).toBeGreaterThanOrEqual(5);
    expect(rows.vehicles).not.toEqual([]);
    for (const holderId of [PARTY, ...party.map(({ id }) => id)]) {
      expect(Math.min(0, ...Object.values(await call('ledger/balances', { holderId })))).toBe(0);
    }
    expect(rows.ledger.map(({ kind }) => kind)).toContain('correction');

    const played = rows.sessions.filter(({ state }) => state === 'played');
    expect(played.length).toBeGreaterThanOrEqual(3);
    for (const { id, date, recap } of played) {
      expect([date < today, recap !== '', rows.log_lines.some(({ sessionId }) => sessionId === id)]).toEqual([
        true,
        true,
        true,
      ]);
    }
    for (const { sessionId, at } of rows.log_lines) {
      expect(dayOf(new Date(at))).toBe(rows.sessions.find(({ id }) => id === sessionId).date);
    }
    expect(rows.sessions.some(({ state, date }) => state === 'planned' && date > today)).toBe(true);
    expect(rows.missions.map(({ state }) => state)).toEqual(expect.arrayContaining(['ended', 'active']));

    const states = (await call('support/list')).map(({ state }) => state);
    expect(states).toEqual(expect.arrayContaining(['pending', 'granted', 'refused']));
    expect(rows.support_calls).not.toEqual([]);

    const handout = rows.notes.find(({ kind }) => kind === 'handout');
    const [gm, players] = await Promise.all(
      ['gm', 'party'].map(async (audience) =>
        JSON.stringify(await call('prose/read', { text: handout.body, audience })),
      ),
    );
    for (const block of ['"table"', '"list"']) expect(players).toContain(block);
    expect([gm.includes('"secretBlock"'), players.includes('"secretBlock"')]).toEqual([true, false]);

    const targets = [...new Set(JSON.stringify(rows).match(/(?<=(?<!!)\[\[)[^[\]|#"]+(?=]])/g))];
    const reached = await call('links/resolve', { targets });
    expect(
      reached.filter(({ to }) => !to),
      'every link reaches something',
    ).toEqual([]);
  },
);
