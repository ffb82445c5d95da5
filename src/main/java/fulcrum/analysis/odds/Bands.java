package fulcrum.analysis.odds;

import fulcrum.dice.Distribution;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * The results of some rolls, in few enough bands for a table or a chart. Long tails too thin to see are left out.
 *
 * @param width how many numbers each band spans
 */
record Bands(List<Band> bands, int width) {
    /** A tail with less chance than this reads as 0.0%. */
    private static final double THIN = 0.0005;

    /** So few results are all shown, however unlikely. */
    private static final int FEW_RESULTS = 25;

    record Band(int least, int greatest) {}

    static Bands of(List<Distribution> rolls, int most) {
        double thin = results(rolls, 0).length <= FEW_RESULTS ? 0 : THIN;
        int[] results = results(rolls, thin);
        int least = results[0];
        int greatest = results[results.length - 1];
        if (results.length <= most) {
            // An impossible result between possible ones shows as a gap, if there is room for it.
            IntStream shown = greatest - least < most ? IntStream.rangeClosed(least, greatest) : IntStream.of(results);
            return new Bands(shown.mapToObj(result -> new Band(result, result)).toList(), 1);
        }
        // Results that come in threes get bands of a multiple of three, or some bands would hold more than others.
        int stride = IntStream.of(results).map(result -> result - least).reduce(0, ArithmeticUtils::gcd);
        int width = stride * roundedUp((greatest - least + 1.0) / stride / most);
        // Dice start at 1, so a d100 splits into 1 to 5, 6 to 10, and so on.
        int first = least == 1 ? 1 : Math.floorDiv(least, width) * width;
        List<Band> bands = new ArrayList<>();
        for (int from = first; from <= greatest; from += width) {
            bands.add(new Band(from, from + width - 1));
        }
        return new Bands(bands, width);
    }

    private static int[] results(List<Distribution> rolls, double thin) {
        return rolls.stream()
                .flatMapToInt(roll -> {
                    int least = roll.lowEnd(thin);
                    int greatest = roll.highEnd(thin);
                    return roll.outcomes().filter(outcome -> outcome >= least && outcome <= greatest);
                })
                .sorted()
                .distinct()
                .toArray();
    }

    /** The first of 1, 2, 5, 10, 20, 50 and so on to reach a number. */
    private static int roundedUp(double number) {
        int power = 1;
        while (5.0 * power < number) {
            power *= 10;
        }
        return power >= number ? power : 2.0 * power >= number ? 2 * power : 5 * power;
    }
}
