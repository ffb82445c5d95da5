package fulcrum.analysis.solve;

import fulcrum.engine.exact.Mix;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Shows the secret decisions that perfect play takes by chance. */
final class MixedPlay {
    private static final int SHOWN = 10;

    private MixedPlay() {}

    /** @param mixes the commonest first */
    static Optional<Section> section(List<Mix> mixes) {
        if (mixes.isEmpty()) {
            return Optional.empty();
        }
        ResultTable.Builder table = ResultTable.titled(
                mixes.size() > SHOWN
                        ? "The " + SHOWN + " commonest of " + Numbers.count(mixes.size()) + " mixes"
                        : "Every mix",
                "Character",
                "Decision",
                "Times a trial",
                "Takes",
                "When");
        mixes.stream()
                .limit(SHOWN)
                .forEach(mix -> table.row(
                        Cell.text(mix.choice().who()),
                        Cell.text(mix.choice().decision()),
                        Cell.amount(mix.times()),
                        Cell.text(mix.shares().stream()
                                .map(share -> share.action() + " (" + percent(share) + ")")
                                .collect(Collectors.joining(", "))),
                        Cell.text(mix.situation().stream()
                                .map(reading -> reading.variable().replace("`", "") + " " + reading.value())
                                .collect(Collectors.joining(", ")))));
        Mix first = mixes.get(0);
        Block why = Block.paragraph("Where both sides decide in secret, any fixed choice could be exploited, so perfect"
                + " play chooses by chance. In the commonest case, "
                + first.choice().who() + " takes `"
                + first.shares().get(0).action() + "` " + percent(first.shares().get(0))
                + " of the time. Other mixes may be just as good.");
        return Optional.of(new Section("Mixed play", List.of(why, table.build())));
    }

    private static String percent(Mix.Share share) {
        return Numbers.plain(share.chance(), Unit.RATE);
    }
}
