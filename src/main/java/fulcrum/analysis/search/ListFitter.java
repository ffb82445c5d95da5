package fulcrum.analysis.search;

import fulcrum.analysis.search.FeatureColumn.Bound;
import fulcrum.analysis.variant.Noise;
import fulcrum.language.StrategyLine;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits a decision list to examples, so that it loses least. It adds the line that gains most, wherever in the list that
 * is, and then fits each earlier line again in the light of the others.
 */
final class ListFitter {
    /** @param losses what each legal move loses against the best, in the decision's own order */
    @SuppressWarnings("ArrayRecordComponent")
    record Example(long[] features, Map<OfferedAction, Double> losses) {}

    /** An option and a pick, with what it loses in each example: NaN where it takes nothing. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Head(PlanLine line, ToDoubleFunction<Example> loss, double[] losses) {}

    /** @param gain net of the price of its length */
    private record Rule(Head head, List<Bound> bounds, double gain) {
        boolean fires(int example) {
            boolean fires = !Double.isNaN(head.losses()[example]);
            for (int i = 0; fires && i < bounds.size(); i++) {
                fires = bounds.get(i).holds(example);
            }
            return fires;
        }
    }

    /** @param loss what the lines lose in any example */
    record Fitted(List<PlanLine> lines, ToDoubleFunction<Example> loss) {}

    private record Slot(int position, Head head, double hope) {}

    private static final int MOST_CLAUSES = 3;
    private static final int MOST_HEADS = 24;
    private static final int SLOTS_TRIED = 4;

    /** With few examples it can afford to try more. */
    private static final int EXAMPLES_IN_ALL_SLOTS = 1_500;

    private static final int MOST_CELLS = 800_000;
    private static final int MOST_EXAMPLES = 25_000;

    /** A first clause that must pay by itself is often too narrow, so lines are also grown with losses counting less. */
    private static final List<Double> CAUTION = List.of(1.0, 0.2);

    private final Decision decision;
    private final List<FeatureColumn> columns;
    private final List<Head> heads = new ArrayList<>();
    private final double[] byDefault;

    /** How many examples each of those that are used stands for. */
    private final double weight;

    private ListFitter(FeatureReader reader, Decision decision, List<Example> all, Plan written) {
        this.decision = decision;
        int features = reader.varying(decision, Optional.empty()).size();
        int most = Math.min(MOST_EXAMPLES, MOST_CELLS / Math.max(1, Math.min(250, features * features)));
        int used = Math.min(all.size(), most);
        List<Example> examples = IntStream.range(0, used)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / used)))
                .toList();
        weight = (double) all.size() / examples.size();
        columns = FeatureColumn.all(
                reader, decision, examples.stream().map(Example::features).toList());
        byDefault = examples.stream().mapToDouble(this::lossByDefault).toArray();
        List<OfferedAction> moves = examples.stream()
                .flatMap(example -> example.losses().keySet().stream())
                .distinct()
                .toList();
        for (Action action : decision.actions()) {
            PlanLine bare = new PlanLine(action.name(), new StrategyLine.First(), List.of());
            if (action.takes() == Action.Takes.COUNT) {
                addHead(
                        bare.picking(new StrategyLine.Extreme(Terms.NOWHERE, true)),
                        examples,
                        example -> upTo(example, action, Long.MAX_VALUE));
            } else if (action.takes() != Action.Takes.NAME) {
                // Which item to take is left to the search that follows, so the best one stands in for it.
                StrategyLine.Pick pick = written.lines(decision).stream()
                        .filter(line -> line.takes(action))
                        .map(PlanLine::pick)
                        .findFirst()
                        .orElse(bare.pick());
                addHead(
                        bare.picking(pick),
                        examples,
                        example -> lossesOf(example, action)
                                .mapToDouble(Map.Entry::getValue)
                                .min()
                                .orElse(Double.NaN));
            }
        }
        for (OfferedAction move : moves) {
            move.pick()
                    .filter(unused -> heads.size() < MOST_HEADS && move.action().takes() != Action.Takes.PICK)
                    .ifPresent(pick -> addHead(
                            new PlanLine(move.action().name(), pick, List.of()),
                            examples,
                            example -> move.count()
                                    .map(count -> upTo(example, move.action(), count))
                                    .orElseGet(() -> example.losses().getOrDefault(move, Double.NaN))));
        }
    }

    /**
     * The written plan, with a fitted list for each decision that has examples.
     *
     * @param price what a line must gain, as a share of what the best lines with no condition lose
     * @param latest is given each decision's fit
     */
    static Plan fitted(
            FeatureReader reader,
            Map<Decision, List<Example>> examples,
            Plan written,
            double price,
            int mostLines,
            Map<Decision, Fitted> latest) {
        List<ListFitter> fitters = examples.entrySet().stream()
                .map(entry -> new ListFitter(reader, entry.getKey(), entry.getValue(), written))
                .toList();
        double stake = fitters.stream().mapToDouble(ListFitter::stake).sum();
        Plan plan = written;
        for (ListFitter fitter : fitters) {
            Fitted fitted = fitter.fit(price * stake, mostLines);
            latest.put(fitter.decision, fitted);
            plan = plan.with(fitter.decision, fitted.lines());
        }
        return plan;
    }

    /** What the best line with no condition, or none, still loses. */
    private double stake() {
        return weight
                * Stream.concat(
                                Stream.of(List.<Rule>of()),
                                heads.stream().map(head -> List.of(new Rule(head, List.of(), 0))))
                        .mapToDouble(rules -> Arrays.stream(losses(rules)).sum())
                        .min()
                        .orElseThrow();
    }

    /** @param price what a line or a clause must gain, over all the examples */
    private Fitted fit(double price, int mostLines) {
        double each = Math.max(Noise.ROUNDING, price / weight);
        List<Rule> rules = new ArrayList<>();
        for (int round = 0; round < 2 * mostLines && rules.size() < mostLines && addLine(rules, each); round++) {
            for (int position = rules.size() - 1; position >= 0; position--) {
                Rule old = rules.remove(position);
                Rule again = refitted(old.head(), old.bounds(), gains(rules, position, old.head()), each);
                if (again.gain() > 0) {
                    rules.add(position, again);
                }
            }
        }
        List<PlanLine> lines = rules.stream()
                .map(rule -> rule.head()
                        .line()
                        .and(rule.bounds().stream()
                                .flatMap(bound -> bound.clauses().stream())
                                .toList()))
                .toList();
        return new Fitted(
                lines,
                example -> rules.stream()
                        .filter(rule -> rule.bounds().stream().allMatch(bound -> bound.holds(example.features())))
                        .mapToDouble(rule -> rule.head().loss().applyAsDouble(example))
                        .filter(loss -> !Double.isNaN(loss))
                        .findFirst()
                        .orElseGet(() -> lossByDefault(example)));
    }

    private boolean addLine(List<Rule> rules, double price) {
        List<Slot> slots = new ArrayList<>();
        for (int position = 0; position <= rules.size(); position++) {
            for (Head head : heads) {
                double hope = Arrays.stream(gains(rules, position, head))
                        .filter(gain -> gain > 0)
                        .sum();
                slots.add(new Slot(position, head, hope));
            }
        }
        slots.sort(Comparator.comparingDouble(slot -> -slot.hope()));
        // The first place always has the most to hope for, and the most to spoil, so each head also tries its last.
        int most = Math.max(SLOTS_TRIED, EXAMPLES_IN_ALL_SLOTS / byDefault.length);
        List<Slot> tried = new ArrayList<>(slots.subList(0, Math.min(slots.size(), most)));
        slots.stream()
                .filter(slot -> slot.position() == rules.size())
                .limit(SLOTS_TRIED)
                .forEach(tried::add);
        Rule best = null;
        int place = 0;
        for (Slot slot :
                tried.stream().distinct().filter(slot -> slot.hope() > price).toList()) {
            double[] gains = gains(rules, slot.position(), slot.head());
            for (double caution : CAUTION) {
                double[] bold = Arrays.stream(gains)
                        .map(gain -> gain < 0 ? caution * gain : gain)
                        .toArray();
                List<Bound> first = bestBound(List.of(), bold, price).stream().toList();
                Rule rule = refitted(slot.head(), first, gains, price);
                if (rule.gain() > (best == null ? 0 : best.gain())) {
                    best = rule;
                    place = slot.position();
                }
            }
        }
        if (best != null) {
            rules.add(place, best);
        }
        return best != null;
    }

    /** Adds clauses while they pay, and then chooses each again given the others. */
    private Rule refitted(Head head, List<Bound> from, double[] gains, double price) {
        List<Bound> bounds = new ArrayList<>(from);
        for (int turn = 0; turn < 2 * MOST_CLAUSES + 1; turn++) {
            if (bounds.size() == MOST_CLAUSES || (turn >= MOST_CLAUSES - 1 && turn % 2 == 0 && !bounds.isEmpty())) {
                bounds.remove(0);
            }
            bestBound(bounds, gains, price).ifPresent(bounds::add);
        }
        double length =
                1 + bounds.stream().mapToDouble(bound -> bound.column().size).sum();
        return new Rule(head, List.copyOf(bounds), total(within(bounds, gains), gains) - price * length);
    }

    /** The clause that adds most to these, if any pays for itself. */
    private Optional<Bound> bestBound(List<Bound> bounds, double[] gains, double price) {
        int[] examples = within(bounds, gains);
        ToDoubleFunction<Bound> net = bound -> bound.gain() - price * bound.column().size;
        return columns.stream()
                .map(column -> column.best(examples, gains))
                .max(Comparator.comparingDouble(net))
                .filter(bound -> net.applyAsDouble(bound) > total(examples, gains));
    }

    private static int[] within(List<Bound> bounds, double[] gains) {
        IntStream examples = IntStream.range(0, gains.length).filter(example -> gains[example] != 0);
        for (Bound bound : bounds) {
            examples = examples.filter(bound::holds);
        }
        return examples.toArray();
    }

    private static double total(int[] examples, double[] gains) {
        return Arrays.stream(examples).mapToDouble(example -> gains[example]).sum();
    }

    /** What each example would gain if a line here took it. */
    private double[] gains(List<Rule> rules, int position, Head head) {
        double[] gains = new double[byDefault.length];
        for (int example = 0; example < gains.length; example++) {
            int first = firstToFire(rules, example);
            if (first >= position && !Double.isNaN(head.losses()[example])) {
                gains[example] = loss(rules, first, example) - head.losses()[example];
            }
        }
        return gains;
    }

    private double[] losses(List<Rule> rules) {
        return IntStream.range(0, byDefault.length)
                .mapToDouble(example -> loss(rules, firstToFire(rules, example), example))
                .toArray();
    }

    private double loss(List<Rule> rules, int firing, int example) {
        return (firing < rules.size() ? rules.get(firing).head().losses() : byDefault)[example];
    }

    private static int firstToFire(List<Rule> rules, int example) {
        int position = 0;
        while (position < rules.size() && !rules.get(position).fires(example)) {
            position++;
        }
        return position;
    }

    private void addHead(PlanLine line, List<Example> examples, ToDoubleFunction<Example> loss) {
        heads.add(new Head(line, loss, examples.stream().mapToDouble(loss).toArray()));
    }

    private double lossByDefault(Example example) {
        return decision.defaults().stream()
                .flatMap(action -> lossesOf(example, action))
                .mapToDouble(Map.Entry::getValue)
                .findFirst()
                .orElse(0);
    }

    /** Of the largest count that is not above this. */
    private static double upTo(Example example, Action action, long most) {
        return lossesOf(example, action)
                .filter(loss -> loss.getKey().count().orElse(0L) <= most)
                .reduce((smaller, larger) -> larger)
                .map(Map.Entry::getValue)
                .orElse(Double.NaN);
    }

    private static Stream<Map.Entry<OfferedAction, Double>> lossesOf(Example example, Action action) {
        return example.losses().entrySet().stream()
                .filter(loss -> loss.getKey().action().equals(action));
    }
}
