package fulcrum.analysis.balance;

import fulcrum.analysis.audit.measure.AtTheTable;
import fulcrum.analysis.audit.measure.Side;
import fulcrum.game.Actor;
import fulcrum.game.Gauge;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import fulcrum.scenario.Field;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a table cares about besides who wins, a sentence for each. */
record TableSummary(Scenario scenario, MainFigures main, AtTheTable table) {
    private static final int MOST_RESOURCES = 3;
    private static final double RARE = 0.01;

    Section section() {
        Side side = Side.first(scenario);
        String text = Stream.of(length(), falls(side), lead(), contributions(), left(side))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
        return new Section("At the table", text.isEmpty() ? List.of() : List.of(Block.paragraph(text)));
    }

    private Optional<String> length() {
        List<Integer> rounds = table.rounds();
        if (rounds.isEmpty()) {
            return Optional.empty();
        }
        int shortest = rounds.get(rounds.size() / 10);
        int longest = rounds.get(rounds.size() * 9 / 10);
        return Optional.of("A conflict usually lasts " + Numbers.count(rounds.get(rounds.size() / 2), "round")
                + (shortest == longest ? "." : "; four in five last from " + shortest + " to " + longest + "."));
    }

    private Optional<String> falls(Side side) {
        Optional<Estimate> alone = scenario.game().metrics(side.members().get(0)).stream()
                .filter(gauge -> side.members().size() == 1 && gauge.name().equals(AtTheTable.REMOVED))
                .findFirst()
                .map(gauge -> main.mean(side.members(), gauge));
        return alone.or(table::falls)
                .map(share -> "By the end, " + (side.members().size() == 1 ? side.name() : "one of their side")
                        + " has fallen in "
                        + (share.value() < RARE ? "under 1%" : Numbers.plain(share.value(), Unit.RATE, 0))
                        + " of games.");
    }

    private Optional<String> lead() {
        return table.lead()
                .map(course -> (scenario.conflictsPlanned() == 1 ? "The" : "Between equals, the") + " lead in "
                        + course.metric() + " changes hands "
                        + Numbers.plain(course.changes().value(), Unit.AMOUNT, 1)
                        + " times in an average conflict.");
    }

    private Optional<String> contributions() {
        return Optional.of(table.without().entrySet().stream()
                        .map(one -> Numbers.signed(
                                        one.getValue().get(0).value()
                                                - one.getValue().get(1).value(),
                                        Unit.RATE,
                                        0)
                                + " from " + one.getKey())
                        .collect(Collectors.joining(", ", "What each adds to their allies' wins in 100: ", ".")))
                .filter(unused -> !table.without().isEmpty());
    }

    /** Of the numbers on the sheet that play changes. */
    private Optional<String> left(Side side) {
        List<String> resources = new ArrayList<>();
        for (Gauge gauge : scenario.game().metrics(side.members().get(0))) {
            Optional<Field<?>> field = scenario.game().characterFields().stream()
                    .filter(one -> Words.key(one.name()).equals(Words.key(gauge.name())))
                    .findFirst();
            List<Actor> holders = side.members().stream()
                    .filter(member -> scenario.game().metrics(member).contains(gauge))
                    .toList();
            double left = main.mean(holders, gauge).value();
            if (!gauge.rate()
                    && left != 0
                    && (field.isPresent() || scenario.game().leftover().equals(Optional.of(gauge)))) {
                resources.add(gauge.name() + " " + Numbers.plain(left, Unit.AMOUNT, 1));
            }
        }
        return Optional.of((side.members().size() == 1 ? "On average, " + side.name() : "On average, each of them")
                        + " ends with "
                        + Words.joined(resources.stream().limit(MOST_RESOURCES).toList()) + ".")
                .filter(unused -> !resources.isEmpty());
    }
}
