package fulcrum.rules.form;

import fulcrum.game.Actor;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Stmt;
import fulcrum.rules.check.Analysis;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Effects;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The metrics that a rules file has without declaring them, and those that it reports or tracks. */
public record Gauges(Analysis analysis, ScenarioFields forms) {
    private static final Gauge REMOVED =
            new Gauge(Builtins.REMOVED, true, "whether the character is removed at the end");

    private static final List<Gauge> EVERY_GAMES = Stream.concat(
                    Gauge.OUTCOMES.stream(), Stream.of(Gauge.CONFLICTS, Gauge.SESSIONS, Gauge.UNOPPOSED))
            .toList();

    /** @param key the field's whole name, which for a name of the scenario's choosing is not the declared one */
    public record Reported(Gauge gauge, Decl.Field field, String key) {}

    /** All of a character's, in the order that results show them. */
    public List<Gauge> withRemoved(List<Reported> reported) {
        List<Gauge> all = new ArrayList<>(reported.stream().map(Reported::gauge).toList());
        if (analysis.canRemove()) {
            List<String> listed = listed(Owner.CHARACTER).stream()
                    .map(one -> one.name().key())
                    .toList();
            int place = listed.indexOf(Builtins.REMOVED);
            all.add(
                    place < 0
                            ? all.size()
                            : (int) all.stream()
                                    .takeWhile(gauge -> listed.subList(0, place).contains(Words.key(gauge.name())))
                                    .count(),
                    removed());
        }
        return all;
    }

    public Gauge removed() {
        return Stream.concat(
                        listed(Owner.CHARACTER).stream()
                                .filter(one -> one.name().key().equals(Builtins.REMOVED))
                                .map(Decl.Listed::meaning),
                        analysis
                                .book()
                                .fields(Owner.CHARACTER)
                                .find(Builtins.REMOVED)
                                .filter(unused -> !listed(Owner.CHARACTER).isEmpty())
                                .map(Decl.Field::meaning)
                                .stream())
                .filter(meaning -> !meaning.isEmpty())
                .findFirst()
                .map(meaning -> new Gauge(Builtins.REMOVED, true, meaning))
                .orElse(REMOVED);
    }

    /** The metric of this name that every character has. */
    public Optional<Gauge> named(String key) {
        return ofAnyone().stream()
                .map(Reported::gauge)
                .filter(gauge -> Words.key(gauge.name()).equals(key))
                .findFirst();
    }

    /** All but {@link #removed}. */
    public List<Reported> of(Actor character) {
        Fields fields = analysis.book().fields(Owner.CHARACTER);
        return of(fields, group -> forms.names(character.values(), fields, group), Set.of());
    }

    public List<Reported> ofAnyone() {
        return of(analysis.book().fields(Owner.CHARACTER), group -> List.of(), Set.of());
    }

    /** The number that characters pay for their options with, if there is just one that nothing else in a conflict changes. */
    public Optional<Gauge> resource() {
        List<Gauge> paid = ofAnyone().stream()
                .filter(metric -> metric.field().role() == Role.VALUE && isOnlyPaid(Fields.lastPart(metric.key())))
                .map(Reported::gauge)
                .toList();
        return paid.size() == 1 ? Optional.of(paid.get(0)) : Optional.empty();
    }

    private boolean isOnlyPaid(String name) {
        List<Boolean> payments = analysis.book()
                .routines()
                .filter(routine ->
                        !(routine instanceof Decl.Rule rule && rule.name().key().equals(Decl.Rule.SESSION)))
                .flatMap(routine -> Stmt.all(Effects.statementsOf(routine))
                        .flatMap(statement -> statement instanceof Stmt.Assign assign
                                        && assign.target() instanceof Expr.Member member
                                        && member.name().key().equals(name)
                                ? Stream.of(assign.change() == Stmt.Change.SUBTRACT
                                        && routine instanceof Decl.Decision decision
                                        && member.owner() instanceof Expr.Name payer
                                        && payer.key()
                                                .equals(decision.parameters()
                                                        .get(0)
                                                        .key()))
                                : Stream.empty()))
                .toList();
        return !payments.isEmpty() && !payments.contains(false);
    }

    public List<Reported> ofTrial() {
        return of(
                analysis.book().fields(Owner.SHARED),
                group -> List.of(),
                analysis.tracked().stream().map(tracked -> tracked.name().key()).collect(Collectors.toSet()));
    }

    public static Gauge of(Analysis.Tracked tracked) {
        return new Gauge(
                nameFor(tracked.name().text(), Set.of()),
                tracked.type().is(Sort.TRUTH),
                "the mean of all the values tracked");
    }

    private List<Reported> of(Fields fields, Function<String, List<String>> chosen, Set<String> taken) {
        Optional<Decl.Listing> listing = analysis.book().listing(Decl.Listing.METRICS);
        Predicate<Decl.Field> unlisted =
                field -> listing.filter(list -> list.covers(field.name())).isEmpty();
        Map<String, Decl.Field> changing = new LinkedHashMap<>();
        for (Decl.Field field : fields.all()) {
            boolean counts = (field.role() == Role.VALUE || field.role() == Role.IN_PLAY)
                    && unlisted.test(field)
                    && analysis.isChanged(field)
                    && analysis.typeOf(field).isNumeric();
            if (counts && Fields.isAny(field)) {
                chosen.apply(Fields.groupOf(field.name().key()))
                        .forEach(name ->
                                changing.putIfAbsent(Fields.groupOf(field.name().text()) + "." + name, field));
            } else if (counts
                    && !(fields.owner() == Owner.CHARACTER && field.name().key().equals(Builtins.REMOVED))) {
                changing.put(field.name().text(), field);
            }
        }
        Map<String, Reported> byKey = new LinkedHashMap<>();
        listed(fields.owner()).forEach(metric -> addListed(byKey, metric, fields, chosen));
        changing.forEach((whole, field) -> {
            String last = Words.key(Fields.lastPart(whole));
            boolean unique = changing.keySet().stream()
                            .filter(other -> Words.key(Fields.lastPart(other)).equals(last))
                            .count()
                    == 1;
            add(byKey, nameFor(unique ? Fields.lastPart(whole) : whole, taken), field, Words.key(whole));
        });
        analysis.book().reports().stream()
                .filter(report -> report.owner() == fields.owner()
                        && unlisted.test(report)
                        && !(byKey.containsKey(report.name().key())
                                && !listed(fields.owner()).isEmpty()))
                .forEach(report -> add(
                        byKey,
                        nameFor(report.name().text(), taken),
                        report,
                        report.name().key()));
        return List.copyOf(byKey.values());
    }

    private List<Decl.Listed> listed(Owner owner) {
        return analysis.book().listing(Decl.Listing.METRICS).stream()
                .flatMap(listing -> listing.names().stream())
                .filter(metric -> metric.name().key().startsWith(Measured.ALL + ".") == (owner == Owner.SHARED))
                .toList();
    }

    /** A listed name is that of a report, of a field, or of a group, which gives a metric for each of its names. */
    private void addListed(
            Map<String, Reported> byKey, Decl.Listed metric, Fields fields, Function<String, List<String>> chosen) {
        String name = Fields.lastPart(metric.name().text());
        String key = Words.key(name);
        Map<String, Decl.Field> meant = new LinkedHashMap<>();
        analysis.book().reports().stream()
                .filter(report ->
                        report.owner() == fields.owner() && report.name().key().equals(key))
                .forEach(report -> meant.put(name, report));
        for (String whole :
                meant.isEmpty() && !key.equals(Builtins.REMOVED) ? fields.fitting(key) : List.<String>of()) {
            fields.inGroup(whole).forEach(field -> meant.put(field.name().text(), field));
            chosen.apply(whole)
                    .forEach(own -> meant.put(
                            whole + "." + own,
                            fields.find(whole + "." + Fields.ANY).orElseThrow()));
            fields.find(whole).ifPresent(field -> meant.put(field.name().text(), field));
        }
        meant.forEach((whole, field) -> {
            Gauge gauge = new Gauge(
                    Fields.lastPart(whole),
                    analysis.typeOf(field).is(Sort.TRUTH),
                    metric.meaning().isEmpty() ? field.meaning() : metric.meaning());
            byKey.putIfAbsent(Words.key(gauge.name()), new Reported(gauge, field, Words.key(whole)));
        });
    }

    private void add(Map<String, Reported> byKey, String name, Decl.Field field, String key) {
        String when = field.role() == Role.AVERAGE ? "in an average conflict" : "at the end of the trial";
        String meaning = field.meaning().isEmpty() ? when : field.meaning() + ", " + when;
        byKey.put(
                Words.key(name),
                new Reported(new Gauge(name, analysis.typeOf(field).is(Sort.TRUTH), meaning), field, key));
    }

    /** A field named {@code score} must not hide the metric that every game has. */
    private static String nameFor(String typed, Set<String> taken) {
        String key = Words.key(typed);
        boolean clashes = taken.contains(key)
                || EVERY_GAMES.stream().anyMatch(gauge -> gauge.name().equals(key));
        return (clashes ? "final-" : "") + typed;
    }
}
