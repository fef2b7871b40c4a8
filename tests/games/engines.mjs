/** Answers the Python tests' questions with the browser's engines: a JSON list of cases in, one of answers out. */

import { readFileSync } from "node:fs";
import { Generator } from "./daily/shuffle.js";
import { CELLS, dealt, likePairs } from "./shisen/engine/board.js";
import { plan } from "./shisen/engine/computer.js";
import { after, endingOf, faultOf, newGame } from "./shisen/engine/game.js";
import { bestLine, joins, linesBetween } from "./shisen/engine/lines.js";
import { Sitting } from "./shisen/engine/sitting.js";
import * as twentyOne from "./twentyone/engine.js";
import { compare, resultsIn, shareText } from "./twentyone/share.js";

const functions = {
  lines: (board) => [...likePairs(board)].map((pair) => [pair, joins(board, pair), bestLine(board, pair)]),
  candidates: ([board, pair]) => linesBetween(board, pair),

  shisen({ seed, players, moves }) {
    let game = newGame(dealt(seed), seed, players);
    return moves.map(([atMs, pair, seat]) => {
      const fault = faultOf(game, { atMs, pair, seat });
      if (fault) return fault;
      game = after(game, { atMs, pair, seat });
      const tiles = CELLS.map(([row, column]) => game.board[row][column] ?? "--").join("");
      const bars = game.bars.map((bar) => [bar.energy, bar.atMs, bar.pairs, bar.lastPairMs]);
      const ending = endingOf(game);
      return [tiles, bars, game.reshuffles, [ending.reason, ending.atMs, ending.winner]];
    });
  },

  /** Steps are a cell that seat 0 taps, "hint", or `{theirs: pair}`. */
  sitting({ board, steps }) {
    const sitting = new Sitting(newGame(board, 1, 2), 0);
    for (const step of steps) {
      const pair = Array.isArray(step) ? sitting.tap(step) : (step.theirs ?? null);
      if (pair || step === "hint") sitting.apply({ atMs: 0, pair, seat: step.theirs ? 1 : 0 });
    }
    const { selected, hint, tally, game } = sitting;
    return { selected: selected[0], hint, misses: tally.miss, pairs: game.bars[0].pairs };
  },

  /** The computer alone at a board: each move's time, and whether it was a pair. */
  computer([seed, strength]) {
    const generator = new Generator(seed);
    let game = newGame(dealt(seed), seed, 1);
    const moves = [];
    while (game.bars[0].pairs < 21) {
      const { pair, lookMs, tapMs } = plan(game.board, strength, generator);
      moves.push([lookMs + tapMs, joins(game.board, pair)]);
      game = after(game, { atMs: 0, pair, seat: 0 });
    }
    return moves;
  },

  twentyOne({ date, actions }) {
    const deck = twentyOne.openDeck(date);
    let game = twentyOne.newGame(deck);
    const states = actions.map((action) => {
      try {
        game = twentyOne.after(game, action);
        const { ending, stage, stage_score, hands_left, total, busts, played, remaining, hand } = game.table;
        const counts = twentyOne.RANKS.map((rank) => remaining[rank]);
        const last = played.slice(-1).flatMap((each) => [each.stage, each.points, ...each.cards]);
        const figures = [stage, stage_score, hands_left, total, busts, played.length, ...counts, ...hand];
        return [ending ?? "playing", ...figures, ...last].join(" ");
      } catch (error) {
        return error.message;
      }
    });
    return { deck, states };
  },

  shareText: ([result, language]) => shareText(result, language),
  resultsIn,
  compare: ([mine, theirs]) => compare(mine, theirs),
};

const cases = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(cases.map((each) => functions[process.argv[2]](each))));
