package fulcrum.rules.check;

import fulcrum.game.GameReader;
import fulcrum.game.Games;
import fulcrum.input.Refusal;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Hook;
import fulcrum.language.Place;
import fulcrum.language.Stmt;
import fulcrum.language.Syntax;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Source;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every declaration of a game, after those of a house rule have replaced the ones that they extend. */
public final class Rulebook {
    private static final int MOST_FILES = 16;

    /** @param lines those of each file: the first names the columns */
    public record Table(Expr.Name name, String meaning, Fields fields, List<List<List<Expr.Word>>> lines) {}

    private final List<Source> sources = new ArrayList<>();
    private final Map<Owner, Fields> fields = new EnumMap<>(Map.of(
            Owner.SETTINGS, new Fields(Owner.SETTINGS, "`rules`"),
            Owner.CHARACTER, new Fields(Owner.CHARACTER, "a character"),
            Owner.SIDE, new Fields(Owner.SIDE, "a side"),
            Owner.SCENE, new Fields(Owner.SCENE, "the scene"),
            Owner.SHARED, new Fields(Owner.SHARED, "the trial")));
    private final Map<String, Decl.Field> reports = new LinkedHashMap<>();
    private final Map<String, Decl.Field> readings = new LinkedHashMap<>();
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<String, Decl.Rule> rules = new LinkedHashMap<>();
    private final Map<String, Decl.Decision> decisions = new LinkedHashMap<>();
    private final Map<String, Decl.Strategy> strategies = new LinkedHashMap<>();
    private final Map<String, Decl.Study> studies = new LinkedHashMap<>();
    private final List<Stmt.Require> requirements = new ArrayList<>();
    private final IdentityHashMap<Decl, Decl> replaced = new IdentityHashMap<>();
    private final List<String> rulings = new ArrayList<>();
    private final Map<String, Decl.Listing> listings = new HashMap<>();
    private final Map<String, Decl.NamedOption> options = new LinkedHashMap<>();
    private final Map<String, String> groupMeanings = new HashMap<>();
    private final Set<String> onlySaid = new HashSet<>();
    private final Mistakes mistakes;
    private Optional<Decl.Build> build = Optional.empty();
    private String title = "";
    private boolean whole = true;

    public Rulebook(Source source, Mistakes mistakes) {
        this.mistakes = mistakes;
        read(source);
    }

    /** The file, then the one that it extends, and so on. */
    public List<Source> sources() {
        return Collections.unmodifiableList(sources);
    }

    public String title() {
        return title;
    }

    /** The start of the file, for what belongs to no line. */
    public Place start() {
        Source source = sources.get(0);
        return new Place(
                new Location(source.name(), 1, 1),
                source.text().lines().findFirst().orElse(""),
                0);
    }

    /** Whether every declaration could be read. If not, names are missing through no fault of their readers. */
    public boolean isWhole() {
        return whole;
    }

    /** For any owner but a table. */
    public Fields fields(Owner owner) {
        return Objects.requireNonNull(fields.get(owner));
    }

    public Collection<Decl.Field> reports() {
        return reports.values();
    }

    public Map<String, Decl.Field> readings() {
        return Collections.unmodifiableMap(readings);
    }

    public Map<String, Table> tables() {
        return Collections.unmodifiableMap(tables);
    }

    public Map<String, Decl.Rule> rules() {
        return Collections.unmodifiableMap(rules);
    }

    public Map<String, Decl.Decision> decisions() {
        return Collections.unmodifiableMap(decisions);
    }

    public Collection<Decl.Strategy> strategies() {
        return strategies.values();
    }

    public Collection<Decl.Study> studies() {
        return studies.values();
    }

    public List<Stmt.Require> requirements() {
        return Collections.unmodifiableList(requirements);
    }

    public Optional<Decl.Build> build() {
        return build;
    }

    public Optional<Decl.Rule> hook(Hook hook) {
        return Optional.ofNullable(rules.get(hook.key()));
    }

    /** What a hook that {@linkplain Hook#isWord is a word} says. */
    public Optional<Expr.Word> word(Hook hook) {
        return literal(hook, Expr.Word.class);
    }

    /** How many sides a conflict needs, if the rules say. */
    public Optional<Integer> fewestSides() {
        return literal(Hook.FEWEST_SIDES, Expr.Numeral.class)
                .map(numeral -> numeral.number().intValue());
    }

    private <T extends Expr> Optional<T> literal(Hook hook, Class<T> kind) {
        return hook(hook).stream()
                .flatMap(rule -> rule.body().stream())
                .flatMap(line -> line.expressions().stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }

    public List<String> rulings() {
        return Collections.unmodifiableList(rulings);
    }

    public Optional<Decl.Listing> listing(String kind) {
        return Optional.ofNullable(listings.get(kind));
    }

    public Collection<Decl.NamedOption> namedOptions() {
        return options.values();
    }

    /** For a group of the scene. */
    public String meaningOf(String group) {
        return groupMeanings.getOrDefault(group, "");
    }

    public boolean showsAllWorking() {
        return onlySaid.isEmpty();
    }

    /** Whether a story shows the working of the rules at this place. */
    public boolean showsWorking(Place at) {
        return !onlySaid.contains(at.location().file());
    }

    /** The rule or decision that a call means, from within this declaration. */
    public Optional<Decl> callee(String key, @Nullable Decl caller) {
        if (key.equals(Builtins.ORIGINAL) && !rules.containsKey(key)) {
            return Optional.ofNullable(replaced.get(caller));
        }
        return Optional.ofNullable(rules.containsKey(key) ? rules.get(key) : decisions.get(key));
    }

    /** Every rule and decision, those that a house rule replaced included. */
    public Stream<Decl> routines() {
        return Stream.<Collection<? extends Decl>>of(rules.values(), decisions.values(), replaced.values())
                .flatMap(Collection::stream);
    }

    /** The fields of every owner, tables included. */
    public Stream<Fields> owners() {
        return Stream.concat(fields.values().stream(), tables.values().stream().map(Table::fields));
    }

    private void read(Source source) {
        sources.add(source);
        Syntax.File file = Syntax.file(source.name(), source.text(), mistakes);
        whole &= file.whole();
        List<Decl.Title> titles = file.declarations().stream()
                .filter(Decl.Title.class::isInstance)
                .map(Decl.Title.class::cast)
                .toList();
        titles.stream()
                .skip(1)
                .forEach(extra -> mistakes.add(extra.at().mistake("a file has one `game` line. Keep one.")));
        titles.stream().findFirst().flatMap(Decl.Title::base).ifPresent(base -> extend(source, base));
        title = titles.isEmpty()
                ? source.name().replaceAll(".*[/\\\\]|(?i)\\.rules.*", "")
                : titles.get(0).title();
        file.declarations().forEach(this::add);
    }

    private void extend(Source source, Expr.Word base) {
        try {
            Source other = GameReader.reads(base.text()) ? source.beside(base.text()) : Games.shipped(base.text());
            if (sources.size() == MOST_FILES
                    || sources.stream().anyMatch(known -> known.name().equals(other.name()))) {
                throw new Refusal("a file cannot extend itself, even by way of another, nor more than " + MOST_FILES
                        + " in a row.");
            }
            read(other);
        } catch (Refusal unreadable) {
            whole = false;
            mistakes.add(base.at().mistake("cannot extend it: " + unreadable.getMessage()));
        }
    }

    private void add(Decl declaration) {
        if (declaration instanceof Decl.Field field) {
            add(field, fields(field.owner()));
        } else if (declaration instanceof Decl.Table table) {
            Table known = tables.computeIfAbsent(
                    table.name().key(),
                    key -> new Table(
                            table.name(),
                            table.meaning(),
                            new Fields(
                                    Owner.TABLE,
                                    "a row of " + Words.quoted(table.name().text())),
                            new ArrayList<>()));
            table.fields().forEach(field -> add(field, known.fields()));
            known.lines().add(table.lines());
        } else if (declaration instanceof Decl.Rule rule) {
            replace(rule, rule.name(), rules.put(rule.name().key(), rule), Decl.Rule::name);
            replace(rule, rule.name(), decisions.remove(rule.name().key()), Decl.Decision::name);
        } else if (declaration instanceof Decl.Decision decision) {
            replace(decision, decision.name(), decisions.put(decision.name().key(), decision), Decl.Decision::name);
            replace(decision, decision.name(), rules.remove(decision.name().key()), Decl.Rule::name);
        } else if (declaration instanceof Decl.Strategy strategy) {
            replace(strategy, strategy.name(), strategies.put(strategy.name().key(), strategy), Decl.Strategy::name);
        } else if (declaration instanceof Decl.Study study) {
            studies.put(study.title(), study);
        } else if (declaration instanceof Decl.Build choices) {
            build = Optional.of(choices);
        } else if (declaration instanceof Decl.Requirement requirement) {
            requirements.add(requirement.require());
        } else if (declaration instanceof Decl.Ruling ruling) {
            rulings.add(ruling.sentence());
        } else if (declaration instanceof Decl.Listing listing) {
            replace(listing, listing.kind(), listings.put(listing.kind().key(), listing), Decl.Listing::kind);
        } else if (declaration instanceof Decl.NamedOption option) {
            replace(option, option.name(), options.put(option.name().key(), option), Decl.NamedOption::name);
        } else if (declaration instanceof Decl.StorySaid story) {
            onlySaid.add(story.at().location().file());
        }
    }

    private void add(Decl.Field field, Fields owner) {
        String key = field.name().key();
        if (field.role() == Role.GROUP) {
            groupMeanings.putIfAbsent(key, field.meaning());
            return;
        }
        Decl.Field before = switch (field.role()) {
            case REPORT, AVERAGE -> reports.put(field.owner() + key, field);
            case READING -> readings.put(key, field);
            default -> owner.put(field).orElse(null);
        };
        replace(field, field.name(), before, Decl.Field::name);
    }

    private <D extends Decl> void replace(
            Decl later, Expr.Name name, @Nullable D earlier, Function<D, Expr.Name> nameOf) {
        if (earlier == null) {
            return;
        }
        Location first = nameOf.apply(earlier).at().location();
        if (first.file().equals(name.at().location().file())) {
            mistakes.add(name.at()
                    .mistake(Words.quoted(name.text()) + " is declared twice: it is already on line " + first.line()
                            + ". Keep one."));
        }
        replaced.put(later, earlier);
    }
}
