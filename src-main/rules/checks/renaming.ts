import type { RatingStep, Step, TypedCheck } from './reading.ts';

type Change = readonly [before: string, after: string];

/** Makes each change at the first place after the one before. */
function changedInOrder(text: string, changes: Change[]): string {
  let [done, left] = ['', text];
  for (const [before, after] of changes) {
    const at = left.indexOf(before);
    if (at >= 0) [done, left] = [done + left.slice(0, at) + after, left.slice(at + before.length)];
  }
  return done + left;
}

type Names = Pick<RatingStep, 'ratings' | 'rival'>;

function renamedStep(step: Step, namesNow: (step: RatingStep) => Names): Step {
  if (step.kind !== 'rating') return step;
  const { ratings, rival } = namesNow(step);
  const changes = step.ratings.map((name, at): Change => [name, ratings[at] ?? name]);
  const text = changedInOrder(step.text, [...changes, [step.rival ?? '', rival ?? '']]);
  return { ...step, ratings, rival, text };
}

/** A check, and the text that it was read from, with other names for what each step rolls. */
export function renamedCheck(
  typed: string,
  check: TypedCheck,
  namesNow: (step: RatingStep) => Names,
): TypedCheck & { text: string } {
  const stages = check.stages.map((stage) => stage.map((step) => renamedStep(step, namesNow)));
  const steps = stages.flat();
  const changes = check.stages.flat().map(({ text }, at): Change => [text, steps[at]?.text ?? text]);
  return { ...check, stages, text: changedInOrder(typed.replace(/\s+/g, ' '), changes) };
}
