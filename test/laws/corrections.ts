import { only } from './choices.ts';
import { deleteCharacter, finishRebuild, reopen, setStatus, strikeCondition } from './deeds/characters.ts';
import { buy, refund, someItems } from './deeds/purchases.ts';
import {
  adjust,
  amendAward,
  buyAdvance,
  correct,
  giveAwards,
  refundAdvance,
  someGrant,
  someOffer,
} from './deeds/ledger.ts';
import { replaceCharacter } from './deeds/missions.ts';
import { deed, finished, freeDay, holders, occasion, unended } from './deeds/picking.ts';
import { attend, bringBack, createSession, deleteSession, editSession } from './deeds/sessions.ts';
import { finishFight, move, startFight } from './deeds/fights.ts';
import { request } from './deeds/support.ts';
import { setDamage, strikeDamage, tracksOf } from './deeds/vehicles.ts';
import { byId, live } from './model/books.ts';
import { begun, currentId, openSession } from './model/calendar.ts';
import { inPlay, partyOf } from './model/party.ts';
import { sameBooks } from './order.ts';

const nothing = () => {};
const session = ({ books }, id) => byId(books.sessions, id);
const character = ({ books }, id) => byId(books.characters, id);
const someone = ({ books }, pick) => pick.one(partyOf(books).filter(({ draft }) => !draft)).id;

/** Each gives what a GM does `right`, what they do `wrong` instead, and how they `mend` it. */
const MISTAKES = {
  'an award’s amount'(gm, pick) {
    const [{ id }, grant] = [
      pick.one(
        begun(gm.books).filter(({ attendance }) => attendance.some((each) => byId(finished(gm.books), each))),
      ),
      someGrant(gm, pick),
    ];
    return {
      right: (twin) => giveAwards(twin, id, { everyone: [grant] }),
      wrong: (twin) => giveAwards(twin, id, { everyone: [{ ...grant, amount: grant.amount + 3 }] }),
      mend: (twin) =>
        amendAward(
          twin,
          twin.books.awards.find(({ name }) => name === grant.reason),
          grant.amount,
        ),
    };
  },
  'a row’s amount'(gm, pick) {
    const [{ id: holderId }, grant, when] = [
      pick.one(holders(gm.books)),
      someGrant(gm, pick),
      occasion(gm, pick),
    ];
    return {
      right: (twin) => adjust(twin, holderId, grant, when),
      wrong: (twin) => adjust(twin, holderId, { ...grant, amount: 77 }, when),
      mend: async (twin, { id }) =>
        correct(twin, byId((await twin.ask('ledger/list', { holderId })).rows, id), grant.amount),
    };
  },
  'a purchase before a replacement'(gm, pick) {
    const [holderId, toId] = [someone(gm, pick), someone(gm, pick)];
    only(holderId !== toId && !character(gm, holderId).successorId);
    const [order, when] = [{ ...someItems(gm, pick), holderId, price: 5 }, occasion(gm, pick)];
    only(when[1] !== currentId(gm.books) || when[1] === null);
    const replacing = (twin) =>
      replaceCharacter(twin, character(twin, holderId), character(twin, toId), {
        gear: true,
        vehicles: true,
        money: true,
        debts: true,
      });
    return {
      right: (twin) => buy(twin, order, when).then(() => replacing(twin)),
      wrong: replacing,
      mend: (twin) => buy(twin, order, when),
    };
  },
  attendance(gm, pick) {
    const [{ id, attendance }, who] = [pick.one(begun(gm.books)), someone(gm, pick)];
    const present = attendance.includes(who);
    return {
      wrong: (twin) => attend(twin, session(twin, id), who, !present),
      mend: (twin) => attend(twin, session(twin, id), who, present),
    };
  },
  'a session’s date'(gm, pick) {
    const [{ id, day }, wrong] = [pick.one(begun(gm.books)), freeDay(gm, pick, false)];
    return (
      only(!openSession(gm.books)) && {
        wrong: (twin) => editSession(twin, session(twin, id), { day: wrong }),
        mend: (twin) => editSession(twin, session(twin, id), { day }),
      }
    );
  },
  'a session’s mission'(gm, pick) {
    const { id, missionId } = pick.one(
      begun(gm.books).filter((each) => byId(live(gm.books.missions), each.missionId)?.state === 'ended'),
    );
    // A request with no mission goes along when its session is given one.
    only(!gm.books.requests.some((each) => each.sessionId === id && !each.missionId));
    return {
      wrong: (twin) => editSession(twin, session(twin, id), { missionId: null }),
      mend: (twin) => editSession(twin, session(twin, id), { missionId }),
    };
  },
  'a deleted session'(gm, pick) {
    const { id } = pick.one(begun(gm.books).filter(({ state }) => state === 'played'));
    return {
      wrong: (twin) => deleteSession(twin, session(twin, id)),
      mend: (twin) => bringBack(twin, session(twin, id)),
    };
  },
  'a deleted character'(gm, pick) {
    const id = someone(gm, pick);
    return {
      wrong: (twin) => deleteCharacter(twin, character(twin, id)),
      mend: (twin) => bringBack(twin, character(twin, id)),
    };
  },
  'a rebuild with no edit'(gm, pick) {
    const id = someone(gm, pick);
    return {
      wrong: (twin) => reopen(twin, character(twin, id)),
      mend: (twin) => finishRebuild(twin, character(twin, id)),
    };
  },
  'a death'(gm, pick) {
    const [id, sessionId] = [someone(gm, pick), only(currentId(gm.books))];
    return {
      wrong: (twin) => setStatus(twin, id, 'dead', [{}, sessionId]),
      mend: (twin) => strikeCondition(twin, twin.books.conditions.at(-1)),
    };
  },
  async 'an advance'(gm, pick) {
    const id = someone(gm, pick);
    const [offer, when, byRetcon] = [await someOffer(gm, pick, id), occasion(gm, pick), pick.chance(0.5)];
    return {
      wrong: (twin) => buyAdvance(twin, id, offer, when),
      mend: (twin) => refundAdvance(twin, twin.books.advances.at(-1), byRetcon),
    };
  },
  'a purchase'(gm, pick) {
    const [order, when, byRetcon] = [
      { ...someItems(gm, pick), price: 5 },
      occasion(gm, pick),
      pick.chance(0.5),
    ];
    return {
      wrong: (twin) => buy(twin, order, when),
      mend: (twin, { ledgerId }) => refund(twin, byId(twin.books.entries, ledgerId), byRetcon),
    };
  },
  async 'a call for support'(gm, pick) {
    const wanted = { supportId: pick.one(gm.game.supports).id, missionId: pick.one(unended(gm.books)).id };
    only(!gm.desk.fight);
    await request(gm, pick.name('Request'), wanted, false, [{}, currentId(gm.books)]);
    const { id } = gm.books.requests.at(-1);
    return {
      wrong: (twin) => twin.do('support/grant', { id }).then(() => twin.do('support/use', { id })),
      mend: (twin, call) =>
        twin.do('support/cancelCall', { id: call.id }).then(() => twin.do('support/reopen', { id })),
      sameLog: true,
    };
  },
  async 'a figure taken out of a fight'(gm, pick) {
    await startFight(gm, pick);
    await move(gm, { kind: 'auto', until: 'round' });
    const { id, ours } = gm.desk.fight;
    const { figures, outcome } = await gm.ask('fights/get', { id });
    only(!outcome && figures[0].status === 'active');
    return {
      wrong: async (twin) =>
        only(await move(twin, { kind: 'edit', edit: { kind: 'status', who: 0, status: 'removed' } })),
      mend: async (twin) => only(await move(twin, { kind: 'reinforce', group: { side: 0, who: ours } })),
      thereafter: finishFight,
    };
  },
  async 'a death in a fight'(gm, pick) {
    await startFight(gm, pick);
    const { id } = gm.desk.fight;
    const wound = byId(await gm.ask('fights/figure', { id, who: 0 }), 'wound');
    const worst = { wound: only(wound?.choices).at(-1).value };
    const editing = (twin, edit) => move(twin, { kind: 'edit', edit: { who: 0, ...edit } });
    const spare = (twin) => editing(twin, { kind: 'status', status: 'down' });
    return {
      right: (twin) =>
        editing(twin, { kind: 'figure', values: { wound: wound.choices.at(-2).value } }).then(() =>
          spare(twin),
        ),
      wrong: (twin) => editing(twin, { kind: 'figure', values: worst }),
      mend: spare,
      thereafter: finishFight,
    };
  },
  damage(gm, pick) {
    const vehicle = pick.one(live(gm.books.vehicles));
    const track = pick.one(tracksOf(vehicle));
    const own = (twin) => byId(twin.books.vehicles, vehicle.id);
    return {
      wrong: (twin) => setDamage(twin, own(twin), track, track.most),
      mend: (twin) => strikeDamage(twin, own(twin), only(twin.books.damage[gm.books.damage.length])),
    };
  },
};

/** What goes on before the mistake is noticed: another night, whose attendance the GM types in, and its award. */
function meanwhile(gm, pick) {
  const { books } = gm;
  const [name, day, grant] = [pick.name('Night'), freeDay(gm, pick, true), someGrant(gm, pick)];
  if (openSession(books) || pick.chance(0.3)) return nothing;
  const [witness] = finished(books).filter(({ id }) => inPlay(books, id));
  return async (twin) => {
    const there = finished(twin.books).filter(({ id }) => id === witness?.id);
    const { id } = await createSession(twin, {
      name,
      day,
      state: 'played',
      missionId: null,
      attendance: [only(there[0]).id],
    });
    await giveAwards(twin, id, { everyone: [grant] });
  };
}

const correcting = (what) => async (gm, pick) => {
  const { right = nothing, wrong, mend, thereafter = nothing, sameLog } = await MISTAKES[what](gm, pick);
  const goOn = meanwhile(gm, pick);
  using careful = gm.twin('Either');
  using careless = gm.twin('Or');
  await right(careful);
  await goOn(careful);
  const result = await wrong(careless);
  await goOn(careless);
  await mend(careless, result);
  for (const twin of [careful, careless]) await thereafter(twin);
  if (sameLog && openSession(gm.books)) {
    const log = async ({ ask }) => (await ask('log/list', { sessionId: currentId(gm.books) })).length;
    careless.insist((await log(careless)) === (await log(careful)), `Law 2: the log still tells of ${what}.`);
  }
  await sameBooks(`Law 2: correcting ${what} does not end where getting it right does.`, careful, careless);
  await careless.compare();
};

export const correctionDeeds = Object.fromEntries(
  Object.keys(MISTAKES).map((what) => [`law 2: ${what}`, deed(0.15, correcting(what))]),
);
