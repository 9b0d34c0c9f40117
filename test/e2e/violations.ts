/**
 * Runs in the page, where axe has been loaded. Describes the serious and critical violations in `part`.
 * Every screen is made of the same few inks on the same few grounds, so each of those is measured only once.
 */
export async function findViolations({ part, everyRule }) {
  const { axe } = window;
  const CONTRAST = 'color-contrast';
  const boxes = [...document.querySelectorAll(`:is(${part}), :is(${part}) *`)];

  const grounds = new Map();
  function groundOf(box) {
    if (!box) return '';
    if (!grounds.has(box)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(box);
      const own = `${backgroundColor} ${backgroundImage} ${opacity};`;
      grounds.set(box, groundOf(box.parentElement) + (own === 'rgba(0, 0, 0, 0) none 1;' ? '' : own));
    }
    return grounds.get(box);
  }
  function lookOf(box) {
    const { color, fontSize, fontWeight } = getComputedStyle(box);
    const isExempt = box.closest(':disabled, .visually-hidden, svg') !== null;
    return [color, fontSize, fontWeight, isExempt, groundOf(box)].join();
  }
  const hasText = (box) =>
    box.value || [...box.childNodes].some((node) => node instanceof Text && node.data.trim());

  const measured = (window.measuredLooks ??= new Set());
  const unmeasured = boxes.filter(
    (box) => hasText(box) && box.checkVisibility({ opacityProperty: true }) && !measured.has(lookOf(box)),
  );
  for (const box of unmeasured) measured.add(lookOf(box));

  const rules = axe._audit.rules
    .filter(({ enabled, tags }) => enabled && !tags.includes('experimental') && !tags.includes('deprecated'))
    .filter(({ id, impact }) => id !== CONTRAST && ['serious', 'critical'].includes(impact))
    .map(({ id }) => id);
  const scrollsOutOfReach = (box) =>
    (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) &&
    /auto|scroll/.test(getComputedStyle(box).overflow) &&
    !box.querySelector('a[href], button:enabled:not([tabindex])');

  const found = [];
  for (const [within, runOnly] of [
    [unmeasured, [CONTRAST]],
    everyRule ? [part, rules] : [boxes.filter(scrollsOutOfReach), ['scrollable-region-focusable']],
  ]) {
    if (within.length === 0) continue;
    const { violations } = await axe.run(within, { runOnly, resultTypes: ['violations'], selectors: false });
    found.push(...violations);
  }
  return found.map(
    ({ id, nodes }) => `${id} ×${nodes.length}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message}`,
  );
}
