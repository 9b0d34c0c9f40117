import { only } from './choices.ts';
import { deleteCharacter, finishRebuild, reopen, setStatus, strikeCondition } from './deeds/characters.ts';
import { buy, refund, someItems } from './deeds/equipment.ts';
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
import { finished, freeDay, holders, occasion } from './deeds/picking.ts';
import { attend, bringBack, createSession, deleteSession, editSession } from './deeds/sessions.ts';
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
  const { right = nothing, wrong, mend } = await MISTAKES[what](gm, pick);
  const goOn = meanwhile(gm, pick);
  using careful = gm.twin('Either');
  using careless = gm.twin('Or');
  await right(careful);
  await goOn(careful);
  const result = await wrong(careless);
  await goOn(careless);
  await mend(careless, result);
  await sameBooks(`Law 2: correcting ${what} does not end where getting it right does.`, careful, careless);
  await careless.compare();
};

export const correctionDeeds = Object.fromEntries(
  Object.keys(MISTAKES).map((what) => [`law 2: ${what}`, [0.15, correcting(what)]]),
);
