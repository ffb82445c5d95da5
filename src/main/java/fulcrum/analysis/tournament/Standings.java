package fulcrum.analysis.tournament;

import fulcrum.analysis.variant.Noise;
import fulcrum.engine.Equilibrium;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a tournament's results mean. Strategies go by their position.
 *
 * @param results the first side's score, for each of its strategies and then each of the other side's
 */
public record Standings(List<String> names, List<Estimate> results) {
    /** Nobody at a table would notice a smaller gap in score. */
    public static final double NOTICEABLE = 0.01;

    public IntStream all() {
        return IntStream.range(0, names.size());
    }

    public Estimate asFirstSide(int strategy, int opponent) {
        return results.get(strategy * names.size() + opponent);
    }

    public Estimate asSecondSide(int strategy, int opponent) {
        return results.get(opponent * names.size() + strategy).complement();
    }

    /** Over both seats, so that neither the characters nor the order favours either. */
    public Estimate headToHead(int strategy, int opponent) {
        return strategy == opponent
                ? Estimate.EVEN
                : Estimate.mean(List.of(asFirstSide(strategy, opponent), asSecondSide(strategy, opponent)));
    }

    /** Against all the others. */
    public Estimate average(int strategy) {
        return Estimate.mean(
                others(strategy).mapToObj(other -> headToHead(strategy, other)).toList());
    }

    /** The best average first. */
    public List<Integer> ranking() {
        return all().boxed()
                .sorted(Comparator.comparingDouble(
                        strategy -> -average(strategy).value()))
                .toList();
    }

    public boolean beats(int strategy, int opponent) {
        return least(headToHead(strategy, opponent).minus(Estimate.EVEN)) > NOTICEABLE;
    }

    /** Whether it is surely no worse against anything, and surely better against something. */
    public boolean dominates(int better, int worse) {
        return isNoWorse(better, worse) && leads(better, worse).anyMatch(lead -> least(lead) > NOTICEABLE);
    }

    /** Whether nothing that either meets tells them apart. */
    public boolean playAlike(int strategy, int other) {
        return isNoWorse(strategy, other) && isNoWorse(other, strategy);
    }

    public boolean areAllAlike() {
        return others(0).allMatch(other -> playAlike(0, other));
    }

    /** The best-ranked of those that dominate it. */
    public Optional<Integer> dominator(int strategy) {
        return ranking().stream().filter(other -> dominates(other, strategy)).findFirst();
    }

    /** The strategy that is the best answer to every one, if there is one and the choice matters. */
    public Optional<Integer> dominant() {
        return ranking().stream()
                .filter(strategy -> others(strategy).allMatch(other -> isNoWorse(strategy, other))
                        && others(strategy).anyMatch(other -> dominates(strategy, other)))
                .findFirst();
    }

    /** Threes in which each beats the next, and the last the first. */
    public List<List<Integer>> cycles() {
        List<List<Integer>> cycles = new ArrayList<>();
        for (int a = 0; a < names.size(); a++) {
            for (int b = a + 1; b < names.size(); b++) {
                for (int c = a + 1; c < names.size(); c++) {
                    if (beats(a, b) && beats(b, c) && beats(c, a)) {
                        cycles.add(List.of(a, b, c));
                    }
                }
            }
        }
        return cycles;
    }

    /** For a player who does not know which seat they will get. */
    public Equilibrium equilibrium() {
        return Equilibrium.of(
                names.size(),
                names.size(),
                (strategy, other) -> headToHead(strategy, other).value());
    }

    public Equilibrium firstSidesEquilibrium() {
        return Equilibrium.of(
                names.size(),
                names.size(),
                (strategy, other) -> asFirstSide(strategy, other).value());
    }

    public Equilibrium secondSidesEquilibrium() {
        return Equilibrium.of(
                names.size(),
                names.size(),
                (strategy, other) -> asSecondSide(strategy, other).value());
    }

    public IntStream others(int strategy) {
        return all().filter(other -> other != strategy);
    }

    private boolean isNoWorse(int strategy, int other) {
        return leads(strategy, other).allMatch(lead -> lead.low() > -NOTICEABLE);
    }

    private Stream<Estimate> leads(int strategy, int other) {
        return all().mapToObj(opponent -> headToHead(strategy, opponent).minus(headToHead(other, opponent)));
    }

    private double least(Estimate gap) {
        return Noise.among(results.size()).widen(gap).low();
    }
}
