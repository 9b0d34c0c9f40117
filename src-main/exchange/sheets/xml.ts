import { Parser } from 'saxen';

/** Gives '' for an attribute that the element lacks. */
export type Attributes = (name: string) => string;

interface Visitor {
  open?(name: string, attribute: Attributes): void;
  /** `text` is what came since the last tag. */
  close?(name: string, text: string): void;
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Goes through XML without keeping any of it, and throws if it is not well formed. Prefixes are ignored. */
export function visitXml(xml: string, visitor: Visitor): void {
  if (!xml) return;
  const parser = new Parser();
  let text = '';
  parser.on('openTag', (name, attributes, decode) => {
    text = '';
    visitor.open?.(withoutPrefix(name), (wanted) => {
      const found = Object.entries(attributes()).find(([key]) => withoutPrefix(key) === wanted);
      return decode(found?.[1] ?? '');
    });
  });
  parser.on('text', (value, decode) => (text += decode(value)));
  parser.on('cdata', (value) => (text += value));
  parser.on('closeTag', (name) => {
    visitor.close?.(withoutPrefix(name), text);
    text = '';
  });
  parser.parse(xml);
}

/** Something from each element of one name. */
export function eachElement<Item>(xml: string, name: string, read: (attribute: Attributes) => Item): Item[] {
  const items: Item[] = [];
  visitXml(xml, {
    open(found, attribute) {
      if (found === name) items.push(read(attribute));
    },
  });
  return items;
}
