import type { Parent, PhrasingContent } from 'mdast';
import type { Handle } from 'mdast-util-to-markdown';

/** Part of a long paragraph, which is written by itself. */
interface Stretch extends Parent {
  type: 'stretch';
  children: PhrasingContent[];
}

declare module 'mdast' {
  interface PhrasingContentMap {
    stretch: Stretch;
  }
  interface RootContentMap {
    stretch: Stretch;
  }
}

/** In nodes. Past this many a stretch ends at the next space, and past twice as many wherever it is. */
const LONG = 30;

function sizeOf(node: PhrasingContent): number {
  if (node.type === 'stretch' || !('children' in node)) return 1;
  return node.children.reduce((size, child) => size + sizeOf(child), 1);
}

/** The writer goes over a whole paragraph again for each emphasis that touches another, so a long one is cut up. */
export function inStretches(nodes: PhrasingContent[]): PhrasingContent[] {
  const stretches: Stretch[] = [];
  let [from, size] = [0, 0];
  for (const [at, node] of nodes.entries()) {
    size += sizeOf(node);
    const endsInSpace = node.type === 'break' || (node.type === 'text' && node.value.endsWith(' '));
    if (size < (endsInSpace ? LONG : 2 * LONG)) continue;
    stretches.push({ type: 'stretch', children: nodes.slice(from, at + 1) });
    [from, size] = [at + 1, 0];
  }
  if (from === 0) return nodes;
  return from < nodes.length ? [...stretches, { type: 'stretch', children: nodes.slice(from) }] : stretches;
}

const write: Handle = (node: Stretch, _parent, state, info) => state.containerPhrasing(node, info);
/** Only the first character matters to what comes before. */
const peek: Handle = (node: Stretch, _parent, state, info) =>
  state.containerPhrasing({ ...node, children: node.children.slice(0, 1) }, info);

export const writeStretch = Object.assign(write, { peek });
