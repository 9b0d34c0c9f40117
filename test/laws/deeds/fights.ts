import { only } from '../choices.ts';
import { balanceOf } from '../model/balances.ts';
import { byId, live, PARTY, post } from '../model/books.ts';
import { currentId } from '../model/calendar.ts';
import { fire, heldBy, lose } from '../model/gear.ts';
import { inPlay, levelOf, mark } from '../model/party.ts';
import { finished } from './picking.ts';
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
    const gone = lose(books, sessionId, stack, Math.max(0, stack.quantity - (now?.quantity ?? 0)));
    fire(books, sessionId, stack, (now?.roundsSpent ?? 0) - stack.spent + gone.spent);
  }
}

export const fightDeeds = {
  // Sheets do not change while a fight is under way.
  'encounters/create fights/start fights/play': [
    2,
    async (gm, pick) => {
      const { books, game, desk } = gm;
      const fighter = only(!desk.fight) && pick.one(finished(books).filter(({ id }) => inPlay(books, id)));
      const vehicle = live(books.vehicles).find(({ pilotId }) => pilotId === fighter.id);
      const ours = {
        from: 'character',
        id: fighter.id,
        mounted: Boolean(vehicle) && (game.freshStart || pick.chance(0.5)),
      };
      const theirs = game.freshStart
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
      if (!(await gm.do('fights/start', { id }, undefined, { mayRefuse: true }))) return;
      desk.fight = { id, characterId: fighter.id };
      for (let round = 0; round < 2; round++)
        await gm.do('fights/play', { id, move: { kind: 'auto', until: 'round' } }, undefined, {
          mayRefuse: true,
        });
    },
  ],

  // The dice are the fight's own, so the model checks who is marked, and that it is shown first and counts that night.
  'fights/finish': [
    6,
    async (gm) => {
      const { books, desk } = gm;
      const { id, characterId } = only(desk.fight);
      const sessionId = currentId(books);
      await gm.compare();
      const told = JSON.stringify(await gm.ask('fights/previewFinish', { id }));
      const names = [...books.characters, ...books.vehicles, { id: PARTY, name: 'Party purse' }]
        .filter(({ name }) => told.includes(name))
        .map((each) => each.id);
      await gm.do(
        'fights/finish',
        { id },
        async () => {
          desk.fight = null;
          if (byId(live(books.characters), characterId)) await copyMarks(gm, sessionId, characterId);
          for (const vehicle of live(books.vehicles)) await copyDamage(gm, sessionId, vehicle);
          const { money = 0 } = await gm.ask('ledger/balances', { holderId: PARTY });
          post(books, sessionId, PARTY, 'money', Math.max(0, money - balanceOf(books, PARTY, 'money')));
        },
        { names },
      );
    },
  ],

  'fights/abandon': [
    1,
    (gm) => gm.do('fights/abandon', { id: only(gm.desk.fight).id }, () => (gm.desk.fight = null)),
  ],
};
