// A chess variant with a new piece. In Betza's notation, `WN` is a step along a row or a column, or a knight's leap.
// `chessGame` writes its "How to play" too, with a picture of the new piece's moves.
import { chessGame, defineVariant } from 'twoply/chess';
import { definePiece } from 'twoply/movement';

export default chessGame(
  defineVariant({
    id: 'centaur-chess',
    title: 'Centaur Chess',
    summary: 'Chess with centaurs for knights: they can also step one square straight.',
    start: 'rcbqkbcr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBCR w KQkq - 0 1',
    pieces: { c: definePiece('centaur', 'WN') },
    promotions: 'qrbc',
  }),
);
