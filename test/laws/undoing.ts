import { only } from './choices.ts';
import { deed } from './deeds/picking.ts';
import { DEEDS, playStep } from './deeds/all.ts';

/** Typing in one field twice is one step, so the second could not be undone alone. */
const UNDONE = Object.keys(DEEDS).filter((name) => name !== 'vehicles/setRounds');

export const historyDeeds = {
  'history/undo history/redo history/goTo': deed(1, async (gm, pick) => {
    const inForce = async () => (await gm.ask('history/list')).filter(({ undone }) => !undone);
    const copy = () => structuredClone({ books: gm.books, desk: gm.desk });
    const travel = async (name, input, times, to) => {
      for (let made = 0; made < times; made++) await gm.do(name, input);
      Object.assign(gm, to);
    };
    const [steps, before] = [await inForce(), copy()];
    only(steps.length > 0 && (await playStep(gm, DEEDS[pick.one(UNDONE)].play, pick.number(0, 1e6))));
    const [made, after] = [(await inForce()).length - steps.length, copy()];
    if (pick.chance(0.5)) await travel('history/undo', {}, made, before);
    else await travel('history/goTo', { id: steps[0].id }, 1, before);
    if (pick.chance(0.5)) await travel('history/redo', {}, made, after);
  }),
};
