// The flags that `arena` and `league` share.
import { Option } from 'commander';
import { MAX_MOVE_TIME, wholeNumber } from '../arguments.ts';

export function timeFlag(): Option {
  const help = 'the most time for each move (default: 100 for max and programs)';
  return new Option('--time <ms>', help).argParser(wholeNumber(1, MAX_MOVE_TIME));
}

export function openingFlag(): Option {
  const help = 'start each pair of games with this many random moves';
  return new Option('--opening <plies>', help).argParser(wholeNumber(0)).default(0);
}

export function seedFlag(): Option {
  const help = 'make the openings, the dice and the levels repeatable';
  return new Option('--seed <number>', help).argParser(wholeNumber(0));
}
