/** As much of saxen as Muster uses. It comes with no types. */
declare module 'saxen' {
  type Decode = (text: string) => string;
  export class Parser {
    on(
      event: 'openTag',
      handle: (name: string, attributes: () => Record<string, string> | false, decode: Decode) => void,
    ): void;
    on(event: 'closeTag' | 'cdata', handle: (value: string) => void): void;
    on(event: 'text', handle: (value: string, decode: Decode) => void): void;
    parse(xml: string): void;
  }
}
