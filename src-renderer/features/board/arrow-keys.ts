import { ARROWS, type Point } from '#renderer/ui/points.ts';

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts the keyboard on the board, at what is chosen if anything is. False if there is nothing to choose there. */
export function enterBoard(): boolean {
  const start = ['.board .chosen', '.board .choose']
    .map((each) => document.querySelector<SVGElement>(each))
    .find(Boolean);
  start?.focus();
  return !!start;
}

/** An arrow key moves the focus to the nearest thing that can be chosen in that direction. */
export function followArrow(event: KeyboardEvent, board: Element): void {
  const heading = ARROWS[event.key];
  if (!heading || !(event.target instanceof Element)) return;
  event.preventDefault();
  const from = centreOf(event.target);
  const [nearest] = [...board.querySelectorAll<SVGElement>('.choose')]
    .map((element) => {
      const { x, y } = centreOf(element);
      const ahead = (x - from.x) * heading.x + (y - from.y) * heading.y;
      const aside = Math.abs((x - from.x) * heading.y + (y - from.y) * heading.x);
      return { element, ahead, cost: ahead + 3 * aside };
    })
    .filter(({ ahead }) => ahead > 1)
    .toSorted((a, b) => a.cost - b.cost);
  nearest?.element.focus();
}
