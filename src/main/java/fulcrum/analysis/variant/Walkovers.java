package fulcrum.analysis.variant;

import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Says so if many conflicts were walkovers, which flatter whoever is left. */
public final class Walkovers {
    public static final Measured SHARE = new Measured(Measured.ALL, Gauge.UNOPPOSED);

    private static final double MANY = 0.05;

    private Walkovers() {}

    public static Optional<String> in(Estimate share) {
        return share.value() > MANY
                ? Optional.of(
                        Numbers.rate(share) + " of the conflicts were walkovers (unopposed), and they count as wins.")
                : Optional.empty();
    }

    /** One note, or none. */
    public static List<String> notes(Collection<VariantEstimates> variants) {
        List<Estimate> many = variants.stream()
                .flatMap(reading -> reading.find(SHARE).stream())
                .filter(share -> share.value() > MANY)
                .toList();
        String where = variants.size() == 1
                ? ""
                : "In " + Numbers.count(many.size()) + " of " + Numbers.count(variants.size(), "variant") + ", up to ";
        return many.stream().max(Comparator.comparingDouble(Estimate::value)).flatMap(Walkovers::in).stream()
                .map(where::concat)
                .toList();
    }
}
