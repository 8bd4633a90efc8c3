import type { EditedPosition, PositionEditor } from '../../../core/editor.ts';
import { ok, type Result } from '../../../core/result.ts';
import { chessImportMessage } from '../../../i18n/en/chess-import.ts';
import { makeFen, parseFen } from '../notation/fen.ts';
import { castlingOf } from '../position/castling.ts';
import { rightOf } from '../position/encoding.ts';
import { collapseRows, type Variant } from '../variant.ts';
import { figureOf } from './scene.ts';
import { type ChessState, parseState } from './state.ts';

export function chessEditor(variant: Variant): PositionEditor<ChessState> {
  // The keys are the letters of a FEN. These messages cannot be module constants: the build's chunks import each other
  // in a cycle, so the catalogue may not have loaded by then.
  const castlingFlags = {
    K: chessImportMessage('chess-import.white-castles-short'),
    Q: chessImportMessage('chess-import.white-castles-long'),
    k: chessImportMessage('chess-import.black-castles-short'),
    q: chessImportMessage('chess-import.black-castles-long'),
  };

  function describe(state: ChessState): ReturnType<PositionEditor['describe']> {
    const { position } = parseState(variant, state);
    const flags = Object.keys(castlingFlags).filter((_, index) =>
      castlingOf(position, rightOf(index >> 1, index % 2 === 1)),
    );
    return { text: state.fen, turn: position.turn === 0 ? 0 : 1, flags };
  }

  function compose({ pieces, turn, flags }: EditedPosition): Result<string> {
    const symbols = new Map(pieces.map(({ cell, symbol }) => [cell, symbol]));
    const rows = Array.from({ length: variant.rows }, (_, row) =>
      Array.from({ length: variant.columns }, (_, column) => {
        return symbols.get(variant.squareName(row * variant.columns + column)) ?? '.';
      }).join(''),
    );
    const fen = `${collapseRows(rows)} ${'wb'[turn]} ${flags.join('') || '-'} -`;
    // Reading it checks the position, and drops a castling right whose king or rook is not at home.
    const position = parseFen(variant, fen);
    return position.ok ? ok(makeFen(position.value)) : position;
  }

  const letters = [...variant.pieces.map(({ capital }) => capital), ...variant.pieces.map(({ letter }) => letter)];
  return {
    option: 'fen',
    pieces: letters.map((letter) => figureOf(variant, letter)),
    ...(variant.castlingColumns.length > 0 && { flags: castlingFlags }),
    describe,
    compose,
  };
}
