import { someItems } from './deeds/purchases.ts';
import { someGrant, someOffer } from './deeds/ledger.ts';
import { deed, finished } from './deeds/picking.ts';
import { live } from './model/books.ts';
import { openSession } from './model/calendar.ts';
import { only } from './choices.ts';

/** Each gives the input of a command that writes in the books. */
const WRITINGS = {
  'ledger/adjust': (gm, pick, id) => ({ holderId: id, ...someGrant(gm, pick) }),
  'debts/borrow': (_gm, _pick, id) => ({ holderId: id, amount: 5 }),
  'awards/give': (gm, pick) => ({ everyone: [someGrant(gm, pick)] }),
  'equipment/buy': (gm, pick) => ({ ...someItems(gm, pick), price: 1 }),
  'equipment/add': someItems,
  'characters/setStatus': (_gm, _pick, id) => ({ id, status: 'dead' }),
  'characters/setCondition': (
    {
      game: {
        tracks: [track],
      },
    },
    _,
    id,
  ) => ({ id, track: track.id, level: track.levels[1].id }),
  'advances/buy': async (gm, pick, id) => ({
    characterId: id,
    target: (await someOffer(gm, pick, id)).target,
  }),
};

export const plannedDeeds = {
  'law 4: a session played in years to come': deed(0.1, async (gm) => {
    only(!openSession(gm.books));
    using twin = gm.twin('In a copy');
    const slip = { date: '2999-03-01' };
    const { notes, warnings } = await twin.ask('wrapUp/preview', slip);
    twin.insist(
      [...notes, ...warnings].join().includes(slip.date),
      'Law 4: a date to come is not pointed out.',
    );
    await twin.do('wrapUp/apply', slip);
    const { date } = await twin.do('sessions/create', { state: 'open' });
    twin.insist(date !== slip.date, 'Law 4: a date to come is handed on to the next session.');
  }),

  'law 4: nothing counts in a planned session': deed(1, async (gm, pick) => {
    const { id: sessionId } = pick.one(live(gm.books.sessions).filter(({ state }) => state === 'planned'));
    const name = pick.one(Object.keys(WRITINGS));
    const input = { ...(await WRITINGS[name](gm, pick, pick.one(finished(gm.books)).id)), sessionId };
    const record = () => gm.insist(false, `Law 4: ${name} counts in a session that is only planned.`);
    await gm.do(name, input, record, { mayRefuse: true });
  }),
};
