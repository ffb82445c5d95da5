package fulcrum.analysis.solve;

import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.match.Usage;
import fulcrum.game.Game;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Reading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.random.RandomGenerator;

/** Small random changes to a strategy, in the words that a designer would use. */
final class Edits {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.-])(\\d{1,6})(%?)(?![\\w.])");
    private static final String IF = " if ";
    private static final String AND = " and ";
    private static final List<String> COUNTS = List.of("1", "2", "3", "max");
    private static final List<String> COMPARISONS = List.of(" < ", " > ", " <= ", " >= ", " == ");
    private static final List<Integer> THRESHOLDS = List.of(0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 10);

    private final RandomGenerator random;
    private final Usage usage;
    private final List<Playbook> library;
    private final List<Decision> decisions = new ArrayList<>();

    Edits(Game game, Usage usage, Collection<Playbook> library, long seed) {
        this.random = new MersenneTwister(seed);
        this.usage = usage;
        this.library = List.copyOf(library);
        // A decision is edited more often the more it has to choose from.
        for (Decision decision : game.decisions()) {
            List<Action> legal = usage.legalAt(decision);
            if (legal.size() > 1 || legal.stream().anyMatch(action -> action.takes() == Action.Takes.COUNT)) {
                decisions.addAll(Collections.nCopies(legal.size(), decision));
            }
        }
    }

    /** Whether there is any decision to get right or wrong. */
    boolean hasScope() {
        return !decisions.isEmpty();
    }

    /** Mostly one change, and sometimes two, for improvements that need both. */
    Playbook vary(Playbook playbook) {
        Playbook once = edit(playbook);
        return random.nextInt(4) == 0 ? edit(once) : once;
    }

    /** The strategy with each of its lines left out, and with each line's last condition left out. */
    static List<Playbook> simpler(Playbook playbook) {
        List<Playbook> simpler = new ArrayList<>();
        playbook.lists().forEach((decision, lines) -> {
            for (int i = 0; i < lines.size(); i++) {
                List<String> fewer = new ArrayList<>(lines);
                String line = fewer.remove(i);
                simpler.add(playbook.with(decision, fewer));
                if (!loosened(line).equals(line)) {
                    fewer.add(i, loosened(line));
                    simpler.add(playbook.with(decision, fewer));
                }
            }
        });
        return simpler;
    }

    private Playbook edit(Playbook playbook) {
        Decision decision = any(decisions);
        List<String> lines = new ArrayList<>(playbook.lines(decision));
        int at = random.nextInt(Math.max(1, lines.size()));
        switch (random.nextInt(lines.isEmpty() ? 4 : 10)) {
            case 0, 1 -> lines.add(random.nextInt(lines.size() + 1), line(decision));
            case 2 -> lines.add(random.nextInt(lines.size() + 1), borrowed(decision));
            case 3 -> lines = any(library).lines(decision);
            case 4 -> lines.remove(at);
            case 5 -> lines.add(random.nextInt(lines.size()), lines.remove(at));
            case 6 -> lines.set(at, tightened(lines.get(at), decision));
            case 7 -> lines.set(at, loosened(lines.get(at)));
            default -> lines.set(at, nudged(lines.get(at)));
        }
        return playbook.with(decision, lines.stream().distinct().toList());
    }

    private String line(Decision decision) {
        Action action = any(usage.legalAt(decision));
        if (action.takes() == Action.Takes.NAME) {
            return borrowed(decision);
        }
        String bare = action.name() + (action.takes() == Action.Takes.COUNT ? " " + any(COUNTS) : "");
        return random.nextInt(4) == 0 ? bare : tightened(bare, decision);
    }

    private String borrowed(Decision decision) {
        List<String> known = library.stream()
                .flatMap(other -> other.lines(decision).stream())
                .toList();
        return known.isEmpty() ? decision.defaults().get(0).name() : any(known);
    }

    private String tightened(String line, Decision decision) {
        List<Reading> readings = List.copyOf(decision.readings());
        if (readings.isEmpty()) {
            return line;
        }
        Reading reading = any(readings);
        String name = reading.name().replace('-', '_');
        String clause = name + any(COMPARISONS) + any(THRESHOLDS);
        if (reading.share()) {
            clause = name + any(COMPARISONS.subList(0, 2)) + (10 + 10 * random.nextInt(9)) + "%";
        } else if (random.nextInt(3) == 0
                && decision.reading("foe." + reading.name()).isPresent()) {
            clause = name + any(COMPARISONS) + "foe." + name;
        }
        return line + (line.contains(IF) ? AND : IF) + clause;
    }

    private static String loosened(String line) {
        int cut = Math.max(line.lastIndexOf(IF), line.lastIndexOf(AND));
        return cut < 0 ? line : line.substring(0, cut);
    }

    private String nudged(String line) {
        List<MatchResult> numbers = NUMBER.matcher(line).results().toList();
        if (numbers.isEmpty()) {
            return line;
        }
        MatchResult number = any(numbers);
        int step = (random.nextBoolean() ? 1 : -1) * (number.group(2).isEmpty() ? 1 : 10);
        return line.substring(0, number.start(1))
                + Math.max(0, Integer.parseInt(number.group(1)) + step)
                + line.substring(number.end(1));
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
