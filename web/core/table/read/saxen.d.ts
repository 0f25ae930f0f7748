// The package has no types. These are the parts that we use.
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      hear: (
        name: string,
        attributes: () => Record<string, string | undefined>,
        decode: unknown,
        empty: boolean,
      ) => void,
    ): this;
    on(event: 'closeTag' | 'cdata', hear: (text: string) => void): this;
    on(event: 'text', hear: (text: string, decode: (text: string) => string) => void): this;
    parse(xml: string): void;
  }
}
