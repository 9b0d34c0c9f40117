/**
 * Runs in the page. Describes each innermost box whose content is wider than it is, so that it is cut off,
 * lies over its neighbour or has to be scrolled sideways. An ellipsis or a fade is deliberate, and so are maps and boards.
 * It also finds text squeezed into a column a letter or two wide, text cut off below, and whatever opens beyond the window.
 */
export function findOverflow() {
  // Hover backgrounds and inline boxes reach this far into the gaps on purpose.
  const SLACK = 6;
  const DELIBERATE =
    'svg, input, select, textarea, .visually-hidden, [role=application], [role=application] *';
  const boxes = [...document.querySelectorAll('html, body *')];
  const squeezed = boxes.filter(
    (box) => box.offsetWidth < 30 && box.offsetHeight > 100 && box.innerText.length > 10,
  );
  const hasEllipsis = (box) => {
    const { textOverflow, display } = getComputedStyle(box);
    return textOverflow === 'ellipsis' && !/flex|grid/.test(display);
  };
  const cramped = boxes.filter(
    (box) => box.matches('input:not([type], .inline)') && box.offsetWidth > 0 && box.offsetWidth < 40,
  );
  const tooWide = boxes.filter(
    (box) =>
      box.clientWidth > 0 &&
      box.scrollWidth > box.clientWidth + SLACK &&
      !box.matches(DELIBERATE) &&
      !box.closest('svg') &&
      !hasEllipsis(box) &&
      getComputedStyle(box).maskImage === 'none',
  );
  const tooTall = boxes.filter((box) => {
    if (box.scrollHeight <= box.clientHeight + SLACK || box.matches(DELIBERATE)) return false;
    const { overflowY, webkitLineClamp, maskImage } = getComputedStyle(box);
    return ['hidden', 'clip'].includes(overflowY) && webkitLineClamp === 'none' && maskImage === 'none';
  });
  const outside = [...document.querySelectorAll('dialog[open], [role=menu], :popover-open')].filter((box) => {
    const { top, left, bottom, right } = box.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1;
  });
  const { documentElement: root } = document;
  return [
    ...(root.scrollHeight > root.clientHeight ? ['the whole window scrolls'] : []),
    ...[...document.querySelectorAll('dialog')]
      .filter((box) => box.scrollHeight > box.clientHeight)
      .map(() => 'a dialog’s frame scrolls'),
    ...squeezed.map((box) => `“${box.innerText.slice(0, 50)}” is squeezed`),
    ...cramped.map(
      (box) => `the box for “${box.ariaLabel ?? box.labels[0]?.innerText}” is too narrow to type in`,
    ),
    ...tooTall.map((box) => `“${box.innerText.slice(0, 50)}” is cut off below`),
    ...outside.map((box) => `“${box.innerText.slice(0, 50)}” reaches outside the window`),
    ...tooWide
      .filter((box) => !tooWide.some((other) => other !== box && box.contains(other)))
      .map((box) => {
        const start = box.cloneNode().outerHTML.replace(/ ?svelte-\w+|<\/.*/g, '');
        return `${start} is ${box.scrollWidth - box.clientWidth}px too narrow for “${box.innerText.slice(0, 50)}”`;
      }),
  ];
}
