import { expect, test } from 'vitest';
import { finish } from '#shared/work.ts';
import { noteOpenMark, warningOfOpenMarks } from '#main/campaign/audience/open-marks.ts';

function* handingOver(name, dropped = []) {
  try {
    yield;
    noteOpenMark({ name }, 'Up 5%% today');
    yield;
  } finally {
    dropped.push(name);
  }
}

test('work is warned only of its own texts, whatever runs between its steps', () => {
  const [one, other] = ['Letter', 'Map'].map((name) => warningOfOpenMarks(handingOver(name)));
  for (const work of [one, other, one, other]) work.next();
  noteOpenMark({ name: 'Poster' }, '%%');
  expect([one, other].map((work) => finish(work).warnings)).toEqual([
    [expect.stringMatching(/^Letter: /)],
    [expect.stringMatching(/^Map: /)],
  ]);
});

test('work that is dropped part way tidies up', () => {
  const dropped = [];
  const work = warningOfOpenMarks(handingOver('Letter', dropped));
  work.next();
  work.return();
  expect(dropped).toEqual(['Letter']);
});
