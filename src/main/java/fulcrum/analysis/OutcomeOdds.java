package fulcrum.analysis;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.engine.Counts;
import fulcrum.engine.exact.Enumerator;
import fulcrum.game.Experiment;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/** The exact chance of each outcome of an experiment: its numbers from the lowest, then its words as they were written. */
public record OutcomeOdds(Map<Outcome, Double> chances) {
    /** A number, or else a word. */
    public record Outcome(String label, OptionalDouble number) {
        public static Outcome of(double number) {
            String label = BigDecimal.valueOf(number)
                    .setScale(PLACES, RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
            // Adding 0 turns a negative zero into the plain one.
            return new Outcome(label, OptionalDouble.of(number + 0.0));
        }

        public boolean isWhole() {
            return number.isPresent() && number.getAsDouble() == Math.rint(number.getAsDouble());
        }
    }

    private static final int PLACES = 6;

    /** Words keep their order, after the numbers. */
    private static final Comparator<Outcome> ORDER =
            Comparator.comparingDouble(value -> value.number().orElse(Double.POSITIVE_INFINITY));

    /** @throws fulcrum.engine.exact.TooManyStates if it is too large */
    public static OutcomeOdds of(Experiment experiment, Progress progress) {
        Counts counts = Enumerator.expect(experiment.program(), progress).observed(Experiment.OUTCOME);
        Map<Outcome, Double> found = new LinkedHashMap<>();
        for (Counts.Cell cell : counts.cells()) {
            Outcome value = cell.at() == Experiment.WORD
                    ? new Outcome(Objects.requireNonNull(experiment.words().get(cell.value())), OptionalDouble.empty())
                    : Outcome.of((double) cell.value() / cell.at());
            if (counts.count(cell) > 0) {
                found.merge(value, counts.count(cell), Double::sum);
            }
        }
        Map<Outcome, Double> sorted = new LinkedHashMap<>();
        found.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(ORDER))
                .forEach(entry -> sorted.put(entry.getKey(), Math.min(1, entry.getValue())));
        return new OutcomeOdds(sorted);
    }

    public static OutcomeOdds of(Distribution roll) {
        Map<Outcome, Double> chances = new LinkedHashMap<>();
        roll.outcomes().forEach(outcome -> chances.put(Outcome.of(outcome), roll.chance(outcome)));
        return new OutcomeOdds(chances);
    }

    /** The outcomes that any of these has, in order. */
    public static List<Outcome> outcomesOf(Collection<OutcomeOdds> all) {
        return all.stream()
                .flatMap(odds -> odds.chances.keySet().stream())
                .distinct()
                .sorted(ORDER)
                .toList();
    }

    public double chance(Outcome outcome) {
        return chances.getOrDefault(outcome, 0.0);
    }

    public boolean isNumeric() {
        return chances.keySet().stream().allMatch(value -> value.number().isPresent());
    }

    /** As a roll's odds, if its outcomes are whole numbers that lie at most this far apart. */
    public Optional<Distribution> asRoll(int widest) {
        if (!chances.keySet().stream().allMatch(Outcome::isWhole)) {
            return Optional.empty();
        }
        double[] numbers =
                chances.keySet().stream().mapToDouble(OutcomeOdds::number).toArray();
        double least = numbers[0];
        double most = numbers[numbers.length - 1];
        if (most - least > widest || Math.max(-least, most) > Integer.MAX_VALUE / 2.0) {
            return Optional.empty();
        }
        double[] spread = new double[(int) (most - least) + 1];
        chances.forEach((value, chance) -> spread[(int) (number(value) - least)] = chance);
        return Optional.of(Distribution.of((int) least, spread));
    }

    /** Over the positions in this list, which holds all its outcomes. */
    public Distribution byPosition(List<Outcome> outcomes) {
        return Distribution.of(0, outcomes.stream().mapToDouble(this::chance).toArray());
    }

    /** This and what follows are only for numbers. */
    public double mean() {
        return expected(number -> number);
    }

    public double standardDeviation() {
        double mean = mean();
        return Math.sqrt(expected(number -> (number - mean) * (number - mean)));
    }

    /** The least outcome that this share of them do not exceed. */
    public Outcome percentile(double share) {
        List<Outcome> outcomes = List.copyOf(chances.keySet());
        return outcomes.get(byPosition(outcomes).lowEnd(share));
    }

    private double expected(DoubleUnaryOperator function) {
        return chances.entrySet().stream()
                .mapToDouble(entry -> function.applyAsDouble(number(entry.getKey())) * entry.getValue())
                .sum();
    }

    private static double number(Outcome value) {
        return value.number().orElseThrow();
    }
}
