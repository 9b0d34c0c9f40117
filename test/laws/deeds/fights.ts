import { only } from '../choices.ts';
import { balanceOf } from '../model/balances.ts';
import { byId, live, PARTY, post } from '../model/books.ts';
import { currentId } from '../model/calendar.ts';
import { fire, heldBy, lose } from '../model/gear.ts';
import { inPlay, levelOf, mark } from '../model/party.ts';
import { deed, finished, idsOf } from './picking.ts';
import { attach } from '../model/support.ts';
import { copyDamage } from './vehicles.ts';

/** Writes down what dice did to someone, from their sheet. A fight gives nothing to carry, and revives nobody. */
async function copyMarks(gm, sessionId, id) {
  const { books, game } = gm;
  const { conditions, status, balances } = await gm.ask('characters/get', { id });
  for (const {
    id: track,
    levels: [well],
  } of game.tracks) {
    const level = conditions[track] ?? well.id;
    if (level !== (levelOf(books, id, track) ?? well.id)) mark(books, sessionId, id, track, level);
  }
  if (status === 'dead' && levelOf(books, id, 'status') !== 'dead')
    mark(books, sessionId, id, 'status', 'dead');
  for (const currency of game.currencies.filter((each) => !['money', 'debt'].includes(each)))
    post(books, sessionId, id, currency, (balances[currency] ?? 0) - balanceOf(books, id, currency));
  const { stacks } = await gm.ask('equipment/get', { holderId: id });
  for (const stack of heldBy(books, id)) {
    const { itemId, loan } = stack;
    const now = stacks.find(
      (each) =>
        each.itemId === itemId &&
        (each.source === 'issued') === Boolean(loan) &&
        (!loan || (each.missionId === loan.missionId && each.requestId === loan.requestId)),
    );
    if (now && now.roundsSpent !== stack.spent) fire(books, sessionId, stack, now.roundsSpent - stack.spent);
    const used = stack.quantity - (now?.quantity ?? 0);
    if (used > 0) lose(books, sessionId, stack, used);
  }
}

/** Sets one character on one enemy. Sheets do not change while the fight is under way. */
export async function startFight(gm, pick) {
  const { books, game, desk } = gm;
  only(!desk.fight);
  const fighter = pick.one(finished(books).filter(({ id }) => inPlay(books, id)));
  const hasVehicle = live(books.vehicles).some(({ pilotId }) => pilotId === fighter.id);
  const ours = {
    from: 'character',
    id: fighter.id,
    mounted: hasVehicle && (game.fliesToFight || pick.chance(0.5)),
  };
  const theirs = game.fliesToFight
    ? { from: 'library', modelId: game.designs.at(-1).id }
    : { from: 'library', personId: pick.one(game.library).id };
  const sides = [
    { name: 'Us', team: 0, players: true },
    { name: 'Them', team: 1 },
  ];
  const setup = { sides, groups: [ours, theirs].map((who, side) => ({ side, who })) };
  const { id } = await gm.do('encounters/create', {
    name: pick.name('Clash'),
    setup,
    missionId: null,
    sessionId: null,
  });
  only(
    await gm.do('fights/start', { id, othersPlay: false, waitsFor: 'everyone' }, undefined, {
      mayRefuse: true,
    }),
  );
  desk.fight = { id, ours };
}

/** A fight that is decided refuses further moves. */
export const move = (gm, move) =>
  gm.do('fights/play', { id: gm.desk.fight.id, move }, undefined, { mayRefuse: true });

/** The dice are the fight's own. The model checks who is marked, that it is shown first, and where it counts. */
export async function finishFight(gm) {
  const { books, desk } = gm;
  const [{ id, ours }, sessionId] = [only(desk.fight), currentId(books)];
  await gm.compare();
  const told = JSON.stringify(await gm.ask('fights/previewFinish', { id }));
  const everyone = [...books.characters, ...books.vehicles, { id: PARTY, name: 'Party purse' }];
  async function record() {
    desk.fight = null;
    if (byId(live(books.characters), ours.id)) await copyMarks(gm, sessionId, ours.id);
    for (const vehicle of live(books.vehicles)) await copyDamage(gm, sessionId, vehicle);
    for (const { id, calls } of await gm.ask('support/list')) {
      const request = byId(books.requests, id);
      const made = calls.slice(request.calls.length);
      if (made.length > 0) attach(books, request);
      request.calls.push(...made.map(({ id }) => ({ id })));
    }
    const { money = 0 } = await gm.ask('ledger/balances', { holderId: PARTY });
    post(books, sessionId, PARTY, 'money', Math.max(0, money - balanceOf(books, PARTY, 'money')));
  }
  await gm.do('fights/finish', { id }, record, {
    names: idsOf(everyone.filter(({ name }) => told.includes(name))),
  });
}

export const fightDeeds = {
  'encounters/create fights/start fights/play': deed(2, async (gm, pick) => {
    await startFight(gm, pick);
    for (let round = 0; round < 2; round++) await move(gm, { kind: 'auto', until: 'round' });
  }),

  'fights/finish': deed(6, finishFight),

  'fights/abandon': deed(1, (gm) =>
    gm.do('fights/abandon', { id: only(gm.desk.fight).id }, () => (gm.desk.fight = null)),
  ),
};
