package fulcrum.analysis.run;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Noise;
import fulcrum.analysis.variant.Walkovers;
import fulcrum.game.Actor;
import fulcrum.game.Format;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A measurement as a designer reads it: who wins, and how everyone ends up. */
public final class Outcomes {
    /** Beyond this many of a kind, only their mean is shown. The tidy table has them all. */
    private static final int MOST_OF_A_KIND = 3;

    private static final int SUBJECTS_IN_A_TABLE = 3;

    private final Scenario scenario;
    private final Measurement measurement;
    private final Map<String, List<Measured>> bySubject = new LinkedHashMap<>();
    private final List<String> subjects;

    public Outcomes(Scenario scenario, Measurement measurement) {
        this.scenario = scenario;
        this.measurement = measurement;
        for (Measured metric : measurement.compiled().metrics()) {
            bySubject
                    .computeIfAbsent(metric.subject(), unused -> new ArrayList<>())
                    .add(metric);
        }
        Stream<String> teams =
                scenario.teams().stream().map(team -> team.name().text()).filter(bySubject::containsKey);
        subjects = Stream.concat(teams, scenario.cast().stream().map(this::subject))
                .distinct()
                .toList();
    }

    private String subject(Actor actor) {
        return scenario.named(actor.entry().text()).size() > MOST_OF_A_KIND
                ? actor.entry().text()
                : actor.name();
    }

    /** Whom the scenario is about: the subject of its {@link Headline}. */
    public String protagonist() {
        return Headline.of(scenario).subject();
    }

    /** As a sentence names them. A side of several that is no team goes by its leader, but is still called a side. */
    public String protagonistInWords() {
        String who = protagonist();
        List<Actor> side = scenario.conflicts().get(0).sides().get(0);
        if (scenario.named(who).containsAll(side)) {
            return who;
        }
        boolean faresAlike = side.stream()
                .allMatch(member -> Gauge.OUTCOMES.stream()
                        .allMatch(gauge -> Math.abs(of(member.name(), gauge).value()
                                        - of(who, gauge).value())
                                < Noise.ROUNDING));
        return faresAlike ? who + "'s side" : who + " (leading a side of " + side.size() + ")";
    }

    public Estimate of(String subject, Gauge gauge) {
        return measurement.estimate(new Measured(subject, gauge));
    }

    /** "brogan wins 52.0% ± 0.1, ties 18.4% and loses 29.6%, for a score of 61.2% ± 0.1." */
    public String sentence() {
        String who = protagonist();
        Estimate win = of(who, Gauge.WIN);
        int decimals = Numbers.decimals(win, Unit.RATE);
        String wins = protagonistInWords() + " wins " + Numbers.rate(win)
                + (scenario.conflictsPlanned() > 1 ? " of their conflicts" : " of the time");
        String loses = " and loses " + Numbers.plain(of(who, Gauge.LOSS).value(), Unit.RATE, decimals);
        double ties = of(who, Gauge.TIE).value();
        String told = ties == 0
                ? wins + loses + "."
                : wins + ", ties " + Numbers.plain(ties, Unit.RATE, decimals) + loses + ", for a score of "
                        + Numbers.rate(of(who, Gauge.SCORE)) + ".";
        return told + walkovers().map(caution -> " " + caution).orElse("");
    }

    public Optional<String> walkovers() {
        return Walkovers.in(measurement.estimate(Walkovers.SHARE));
    }

    /** Every metric, in the columns that {@code --format csv} promises. */
    public ResultTable data() {
        ResultTable.Builder table = ResultTable.titled("Metrics", "subject", "metric", "value");
        for (Measured metric : measurement.compiled().metrics()) {
            table.row(Cell.text(metric.subject()), Cell.text(metric.gauge().name()), cell(metric));
        }
        return table.build();
    }

    public List<Section> sections() {
        return List.of(
                new Section("Outcomes", outcomes()),
                new Section("Characters", characters()),
                new Section("The whole trial", overall()));
    }

    private List<Block> outcomes() {
        List<Block> blocks = new ArrayList<>(List.of(results(), chart().asDetail()));
        List<String> absent =
                subjects.stream().filter(subject -> !played(subject)).toList();
        if (!absent.isEmpty()) {
            blocks.add(Block.paragraph("Every trial stopped before any conflict of " + Words.listed(absent) + "."));
        }
        return blocks;
    }

    private boolean played(String subject) {
        return measurement.find(new Measured(subject, Gauge.SCORE)).isPresent();
    }

    private ResultTable results() {
        ResultTable.Builder table = ResultTable.titled("Outcomes", "Character", "Win", "Tie", "Loss", "Score", "");
        for (String subject : subjects) {
            List<Cell> row = new ArrayList<>(List.of(Cell.text(subject)));
            Gauge.OUTCOMES.forEach(gauge -> row.add(cell(new Measured(subject, gauge))));
            row.add(Cell.bar(played(subject) ? of(subject, Gauge.SCORE).value() : 0));
            table.row(row);
        }
        return table.build();
    }

    private Chart chart() {
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, "Wins, losses and ties")
                .categories("Character")
                .series("Outcome")
                .values("Share of their conflicts", Unit.RATE);
        List<String> players = subjects.stream().filter(this::played).toList();
        boolean ties =
                players.stream().anyMatch(subject -> of(subject, Gauge.TIE).value() > 0);
        for (String subject : players) {
            for (Gauge gauge : ties ? List.of(Gauge.WIN, Gauge.LOSS, Gauge.TIE) : List.of(Gauge.WIN, Gauge.LOSS)) {
                chart.add(gauge.name(), subject, of(subject, gauge));
            }
        }
        return chart.build("How often each character wins, loses and ties. " + sentence());
    }

    private List<Block> characters() {
        List<Block> tables = new ArrayList<>();
        // Four make two tables of two, rather than leave one alone.
        int count = (subjects.size() + SUBJECTS_IN_A_TABLE - 1) / SUBJECTS_IN_A_TABLE;
        for (int i = 0; i < count; i++) {
            ResultTable table =
                    characters(subjects.subList(i * subjects.size() / count, (i + 1) * subjects.size() / count));
            if (!table.rows().isEmpty()) {
                tables.add(table);
            }
        }
        return tables;
    }

    private ResultTable characters(List<String> shown) {
        List<String> columns = new ArrayList<>(List.of("Metric"));
        columns.addAll(shown);
        columns.add("Meaning");
        ResultTable.Builder table = ResultTable.titled("Characters", columns);
        List<Gauge> gauges = shown.stream()
                .flatMap(subject -> metrics(subject).stream())
                .filter(metric -> !scenario.onlyRestates(metric))
                .map(Measured::gauge)
                .filter(gauge -> !Gauge.OUTCOMES.contains(gauge))
                .distinct()
                .toList();
        for (Gauge gauge : gauges) {
            List<Cell> row = new ArrayList<>(List.of(Cell.text(gauge.name())));
            for (String subject : shown) {
                Measured metric = new Measured(subject, gauge);
                row.add(metrics(subject).contains(metric) ? cell(metric) : Cell.BLANK);
            }
            row.add(Cell.text(gauge.meaning()));
            table.row(row);
        }
        return table.build();
    }

    private List<Block> overall() {
        ResultTable.Builder rows = ResultTable.titled("The whole trial", "Metric", "Value", "Meaning");
        for (Measured metric : metrics(Measured.ALL)) {
            if (isNews(metric)) {
                rows.row(
                        Cell.text(metric.name()),
                        cell(metric),
                        Cell.text(metric.gauge().meaning()));
            }
        }
        ResultTable table = rows.build();
        return table.rows().isEmpty() ? List.of() : List.of(table);
    }

    /** Unless a trial can stop early, the file already says how long it is. */
    private boolean isNews(Measured metric) {
        if (metric.gauge().equals(Gauge.UNOPPOSED)) {
            return measurement.estimate(metric).value() > 0;
        }
        return scenario.find(Format.STOP_IF).isPresent()
                || !List.of(Gauge.CONFLICTS, Gauge.SESSIONS).contains(metric.gauge());
    }

    private List<Measured> metrics(String subject) {
        return bySubject.getOrDefault(subject, List.of());
    }

    private Cell cell(Measured metric) {
        return Cell.of(measurement.find(metric), Measurement.unit(metric));
    }
}
