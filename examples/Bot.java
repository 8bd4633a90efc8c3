// A starter bot for any game, in the line protocol. Copy it, and put your own idea in choose(). It needs Java 11.
// Try: twoply arena connect4 "run:java examples/Bot.java" random

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Bot {
    /** What the bot is told on each of its turns. */
    static class Turn {
        String game = "";
        Map<String, String> options = new HashMap<>();
        /** 0 moves first, and 1 second. */
        int seat;
        List<String> history = List.of();
        /** The rows from the top, each with its cells from the left. "." is an empty cell. */
        List<List<String>> board = new ArrayList<>();
        /** The legal moves. */
        List<String> moves = List.of();
        /** The time for this move. */
        int milliseconds;
    }

    /**
     * Returns one of turn.moves. This picks at random, but favours the middle of the list.
     * Standard output is only for moves. To debug, print to System.err.
     */
    static String choose(Turn turn) {
        double place = (Math.random() + Math.random() + Math.random()) / 3;
        return turn.moves.get((int) (place * turn.moves.size()));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        // It flushes each line. A move that waited in a buffer would make the bot forfeit for giving no answer.
        PrintStream output = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        Turn turn = new Turn();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            List<String> parts = List.of(line.split(" "));
            List<String> words = parts.subList(1, parts.size());
            switch (parts.get(0)) {
                case "game":
                    turn = new Turn();
                    turn.game = words.get(0);
                    break;
                case "option":
                    turn.options.put(words.get(0), String.join(" ", words.subList(1, words.size())));
                    break;
                case "seat":
                    turn.seat = Integer.parseInt(words.get(0));
                    break;
                case "history":
                    turn.history = words;
                    break;
                case "board":
                    for (String row : words) {
                        turn.board.add(List.of(row.split(row.contains(",") ? "," : "")));
                    }
                    break;
                case "moves":
                    turn.moves = words;
                    break;
                case "go":
                    turn.milliseconds = Integer.parseInt(words.get(0));
                    output.println(choose(turn));
                    break;
                default:
                    // Other lines, such as "meter", are skipped.
            }
        }
    }
}
