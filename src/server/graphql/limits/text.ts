import { Lexer, Source, TokenKind } from 'graphql';
import { enforce } from './limits.ts';

const opening = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L, TokenKind.PAREN_L]);
const closing = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R, TokenKind.PAREN_R]);

/** Checks a query before the parser, which recurses, sees it. Gives its tokens, comments included. */
export function checkText(query: string): number {
  enforce('queryLength', query.length);
  // Each comment is kept as a token, and each error's place is found by counting lines.
  const lines = query.split(/\r\n?|\n/).length;
  enforce('queryLines', lines);
  const lexer = new Lexer(new Source(query));
  let tokens = 0;
  let nesting = 0;
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    enforce('tokens', ++tokens);
    if (opening.has(kind)) enforce('nesting', ++nesting);
    else if (closing.has(kind)) nesting--;
  }
  return tokens + lines;
}
