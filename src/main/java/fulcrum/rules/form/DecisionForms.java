package fulcrum.rules.form;

import fulcrum.game.Actor;
import fulcrum.game.Format;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import fulcrum.language.StrategyLine;
import fulcrum.language.Syntax;
import fulcrum.rules.check.Analysis;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Lines;
import fulcrum.rules.check.Rulebook;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Location;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Words;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Feature;
import fulcrum.strategy.Line;
import fulcrum.strategy.Option;
import fulcrum.strategy.Reading;
import fulcrum.strategy.Strategies;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rules file's decisions and strategies, as a scenario names them. */
public final class DecisionForms {
    public static final String RANDOM = "random";

    private static final Action ANYTHING = new Action(Builtins.ANYTHING, "any legal option, at random");

    private final Analysis analysis;
    private final Map<String, Decision> decisions = new LinkedHashMap<>();
    private final Set<String> words;

    public DecisionForms(Analysis analysis) {
        this.analysis = analysis;
        this.words = Lines.words(analysis.book());
        analysis.book().decisions().forEach((key, declared) -> decisions.put(key, decision(declared)));
    }

    public List<Decision> all() {
        return List.copyOf(decisions.values());
    }

    /** The one of this key, unless a rule has replaced it. */
    public Optional<Decision> find(String key) {
        return Optional.ofNullable(decisions.get(key));
    }

    /** Those that are named under {@code options:}, and then those of any file that names none. */
    public List<Option> options(ScenarioFields fields) {
        List<Option> named = analysis.book().namedOptions().stream()
                .map(option -> new Option(
                        ScenarioFields.spelt(option.name().text()),
                        option.meaning(),
                        option.uses().stream()
                                .flatMap(use -> use(use.key()).stream())
                                .toList(),
                        option.price().flatMap(price -> fields.wholeSetting(price.key()))))
                .toList();
        return Stream.concat(named.stream(), unnamedOptions().stream()).toList();
    }

    private Optional<Option.Use> use(String path) {
        return find(Fields.groupOf(path))
                .flatMap(decision -> decision.actions().stream()
                        .filter(action -> Words.key(action.name()).equals(Fields.lastPart(path)))
                        .findFirst()
                        .map(action -> new Option.Use(decision, action)));
    }

    /** Each option but a decision's first. Those of the same name in decisions that are declared together are one. */
    private List<Option> unnamedOptions() {
        Set<String> naming = analysis.book().namedOptions().stream()
                .map(option -> option.name().at().location().file())
                .collect(Collectors.toSet());
        Map<Decl.Option, List<Option.Use>> uses = new LinkedHashMap<>();
        analysis.book().decisions().forEach((key, declared) -> {
            Decision decision = find(key).orElseThrow();
            boolean named = naming.contains(declared.name().at().location().file());
            for (int i = 1; !named && i < declared.options().size(); i++) {
                uses.computeIfAbsent(declared.options().get(i), unused -> new ArrayList<>())
                        .add(new Option.Use(decision, decision.actions().get(i)));
            }
        });
        return uses.values().stream()
                .map(own -> {
                    Option.Use first = own.get(0);
                    boolean shared = uses.values().stream()
                                    .filter(other -> other.get(0)
                                            .action()
                                            .name()
                                            .equals(first.action().name()))
                                    .count()
                            > 1;
                    return new Option(
                            (shared ? first.decision().name() + "." : "")
                                    + first.action().name(),
                            first.action().meaning(),
                            own,
                            Optional.empty());
                })
                .toList();
    }

    /** The file's own strategies, with {@code default} and {@code random} unless it declares them. */
    public Node strategies() {
        Location start = analysis.book().start().location();
        Node.Mapping all = new Node.Mapping(List.of(), start)
                .with(Name.of(Strategies.DEFAULT, start), described("Takes the first legal option.", start));
        Node.Mapping random = described("Takes any legal option, and any of its items, at random.", start);
        for (Decision decision : decisions.values()) {
            random = random.with(Name.of(decision.name(), start), new Node.Text(Builtins.ANYTHING, start));
        }
        for (Decl.Strategy strategy : analysis.book().strategies()) {
            Location at = strategy.name().at().location();
            Node.Mapping lists = described(strategy.meaning(), at);
            if (strategy.base().isPresent()) {
                lists = lists.with(
                        Name.of("extends", at),
                        new Node.Text(strategy.base().get().text(), at));
            }
            for (Decl.Lines list : strategy.lists()) {
                List<Node> lines = list.lines().stream()
                        .<Node>map(line -> new Node.Text(line.text(), line.at().location()))
                        .toList();
                lists = lists.with(Name.of(list.decision().text(), at), new Node.Items(lines, at));
            }
            all = all.with(Name.of(ScenarioFields.spelt(strategy.name().text()), at), lists);
        }
        return all.find(RANDOM).isPresent() || decisions.isEmpty() ? all : all.with(Name.of(RANDOM, start), random);
    }

    /** What reads this scenario's lines, in which its characters, rows and params have names. */
    public LineReader readerFor(Scenario scenario, ScenarioFields fields) {
        Set<String> names = new HashSet<>(words);
        Fields own = analysis.book().fields(Owner.CHARACTER);
        for (Actor actor : scenario.characters()) {
            names.addAll(List.of(Words.key(actor.name()), actor.entry().key()));
            own.openGroups()
                    .forEach(group ->
                            fields.names(actor.values(), own, group).forEach(name -> names.add(Words.key(name))));
        }
        fields.tables()
                .values()
                .forEach(table -> scenario.get(table)
                        .items()
                        .forEach(row -> names.add(row.name().key())));
        Set<String> joined = new HashSet<>(
                scenario.get(Format.PARAMS).names().stream().map(Words::key).toList());
        // A word of several, such as "hold if" in a `say`, must not swallow the line's own words.
        names.stream()
                .filter(name -> Stream.of(name.split("-", -1))
                        .noneMatch(Set.of("if", "and", "or", "not", "then", "lowest", "highest")::contains))
                .forEach(joined::add);
        return new LineReader(Lines.names(analysis.book(), joined), names);
    }

    /** @param words the keys of all that a pick can name */
    public record LineReader(Predicate<String> known, Set<String> words) {
        /** @throws SourceError at the first mistake */
        public StrategyLine read(Line line) {
            return Syntax.strategyLine(line.text(), line.at(), known);
        }
    }

    private static Node.Mapping described(String description, Location at) {
        return new Node.Mapping(List.of(), at).with(Name.of("description", at), new Node.Text(description, at));
    }

    private Decision decision(Decl.Decision declared) {
        List<Action> actions = declared.options().stream()
                .map(option -> new Action(
                        ScenarioFields.spelt(option.name().text()),
                        option.items().isEmpty()
                                ? Action.Takes.NOTHING
                                : analysis.itemOf(option).isNumeric() ? Action.Takes.COUNT : Action.Takes.PICK,
                        option.meaning()))
                .toList();
        int always = IntStream.range(0, actions.size())
                .filter(i -> declared.options().get(i).items().isEmpty()
                        && declared.options().get(i).condition().isEmpty())
                .findFirst()
                .orElse(actions.size() - 1);
        String name = ScenarioFields.spelt(declared.name().text());
        return new Decision(
                name,
                declared.meaning(),
                actions,
                IntStream.rangeClosed(0, always)
                        .filter(i -> declared.fallsBackOn(declared.options().get(i)))
                        .mapToObj(actions::get)
                        .toList(),
                readings(declared),
                () -> isUnlisted(declared.name())
                        ? Features.of(analysis, declared, actions)
                        : readings(declared).stream().map(Feature::of).toList(),
                text -> line(text, name, actions));
    }

    /** Only the option is read here. The rest needs the scenario's names. */
    private static Line line(Node.Text typed, String decision, List<Action> actions) {
        String key = Words.key(typed.text().replace("(", " (")) + "-";
        Action action = Stream.concat(actions.stream(), Stream.of(ANYTHING))
                .filter(option -> key.startsWith(Words.key(option.name()) + "-"))
                .max(Comparator.comparingInt(option -> option.name().length()))
                .orElseThrow(() -> new Refusal(Words.unknown(
                        Words.quoted(decision) + " option",
                        typed.text().split("\\h", 2)[0],
                        actions.stream().map(Action::name).toList())));
        return new Line(typed.text(), typed.at(), action, 1, "", Optional.empty());
    }

    /** The numbers that change in play which a line can read by a plain name. */
    private List<Reading> readings(Decl.Decision declared) {
        Rulebook book = analysis.book();
        List<Decl.Field> own = Stream.concat(
                        book.fields(Owner.CHARACTER).all().stream(), book.readings().values().stream())
                .toList();
        Map<String, Reading> readings = new LinkedHashMap<>();
        Optional<Decl.Listing> listing = book.listing(Decl.Listing.READINGS);
        listing.ifPresent(list -> list.names()
                .forEach(name -> listed(name, declared).ifPresent(reading -> readings.put(reading.name(), reading))));
        addFields(readings, "", own);
        addFields(readings, "", book.fields(Owner.SHARED).all());
        analysis.variablesOf(declared).forEach((name, type) -> {
            if (type.isNumeric() && isUnlisted(declared.name())) {
                readings.put(Words.key(name), new Reading(Words.key(name), ""));
            } else if (type.is(Sort.CHARACTER)
                    && !Words.key(name).equals(declared.parameters().get(0).key())) {
                addFields(readings, Words.key(name) + ".", own);
            }
        });
        if (listing.isEmpty()) {
            readings.putIfAbsent("conflicts-left", new Reading("conflicts-left", "in this session, after this one"));
        }
        return List.copyOf(readings.values());
    }

    private boolean isUnlisted(Expr.Name declared) {
        return analysis.book()
                .listing(Decl.Listing.READINGS)
                .filter(listing -> listing.covers(declared))
                .isEmpty();
    }

    /** Unless it is a name that this decision lacks. */
    private Optional<Reading> listed(Decl.Listed listed, Decl.Decision declared) {
        Rulebook book = analysis.book();
        String key = listed.name().key();
        String head = key.split("\\.", -1)[0];
        Optional<Decl.Field> field = Optional.ofNullable(book.readings().get(key))
                .or(() -> Stream.of(Owner.CHARACTER, Owner.SHARED)
                        .map(book::fields)
                        .flatMap(fields -> fields.fitting(key).stream().flatMap(whole -> fields.find(whole).stream()))
                        .findFirst());
        boolean share = field.flatMap(Decl.Field::value)
                .filter(value ->
                        value instanceof Expr.Call call && call.name().key().equals("odds"))
                .isPresent();
        return Optional.of(new Reading(
                        key,
                        share,
                        listed.meaning().isEmpty()
                                ? field.map(Decl.Field::meaning).orElse("")
                                : listed.meaning()))
                .filter(unused -> field.isPresent()
                        || Builtins.isGlobal(key)
                        || analysis.variablesOf(declared).keySet().stream()
                                .map(Words::key)
                                .anyMatch(head::equals));
    }

    private void addFields(Map<String, Reading> readings, String prefix, Collection<Decl.Field> fields) {
        for (Decl.Field field : fields) {
            if (analysis.typeOf(field).isNumeric()
                    && !Fields.isAny(field)
                    && isUnlisted(field.name())
                    && !field.name().key().equals(Builtins.REMOVED)) {
                readings.put(
                        prefix + field.name().key(),
                        new Reading(prefix + field.name().key(), field.meaning()));
            }
        }
    }
}
