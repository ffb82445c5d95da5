package fulcrum.game;

import fulcrum.input.Refusal;
import fulcrum.scenario.Draft;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Node;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Reader;
import fulcrum.scenario.Source;
import fulcrum.strategy.Formula;
import fulcrum.strategy.Strategies;
import fulcrum.strategy.Strategy;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a file of one game may say: the game's declarations, within those that every game shares. */
public final class Format {
    public static final Field<String> TITLE = Field.of("title", Kind.TEXT, "what results call this scenario");
    public static final Field<Integer> SESSIONS =
            Field.whole("sessions", 1, 1, Limits.CONFLICTS_PLAYED, "how many times the list of conflicts is played");
    public static final Field<Long> TRIALS =
            Field.of("trials", new Kind.Text<>("a count, such as 1000000 or 1M", Format::trials), "how many to play");
    public static final Field<Long> SEED =
            Field.of("seed", new Kind.Text<>("a whole number", text -> Numerals.count(text.text())), "fixes the dice");
    public static final Field<Named<BigDecimal>> PARAMS = Field.of(
            "params",
            new MapOf<>(new Kind.Decimal(-1_000_000, 1_000_000, false)),
            "numbers that conditions can read and analyses can vary");
    public static final Field<Named<Formula>> MEASURES =
            Field.of("measures", new MapOf<>(Formula.KIND), "further metrics, named all.NAME");
    public static final Field<Formula> STOP_IF =
            Field.of("stop-if", Formula.KIND, "ends the trial, if it holds after a conflict");

    public static final Field<Node> ROSTERS =
            Field.of("rosters", new Kind.AsTyped("names, each with a sheet"), "spreadsheets of characters, a row each");
    public static final Field<Named<List<Name>>> TEAMS = Field.of(
            "teams", new MapOf<>(new ListOf<>(Kind.NAME, 1, Limits.CHARACTERS)), "names for several characters");

    private static final String BUILT_IN = "strategies.yaml";
    public static final Field<Node> GAME =
            Field.of("game", new Kind.AsTyped("the name of a game, or of its rules file"), "the game");
    private static final Field<Node> INCLUDE =
            Field.of("include", new Kind.AsTyped("a file, or a list of files"), "files beside this one, read first");
    static final List<Field<Node>> ANALYSES = Draft.ANALYSES.stream()
            .map(name -> Field.of(name, new Kind.AsTyped("a saved analysis"), "saved options of " + name))
            .toList();

    private final Game game;
    private final Form form;
    private final Map<String, Field<?>> settings = new LinkedHashMap<>();
    final Form character;
    final Field<FormValues> rules;
    final Field<Named<FormValues>> characters;
    final Field<Named<FormValues>> strategies;
    final Field<List<FormValues>> conflicts;
    private volatile @Nullable Strategies builtIn;

    public Format(Game game) {
        this.game = game;
        game.settings().forEach(setting -> settings.put(setting.key(), setting));
        character = form("character value", game.characterFields(), Actor.COUNT, Actor.STRATEGY);
        Form conflict = form("conflict value", game.conflictFields(), Conflict.NAME, Conflict.REPEAT, Conflict.FRESH);
        rules = Field.of("rules", new Form("setting", game.settings()), "changes to the settings and rulings");
        characters = Field.of("characters", new MapOf<>(character), "the characters, by name")
                .required();
        strategies = Strategies.field(game.decisions());
        conflicts = Field.of(
                        "conflicts",
                        new ListOf<>(conflict, 1, Limits.ENTRIES),
                        "the conflicts of one session, in order")
                .required();
        List<Field<?>> top = new ArrayList<>(List.of(GAME, TITLE, INCLUDE, rules, PARAMS));
        top.addAll(game.sections());
        top.addAll(
                List.of(ROSTERS, characters, TEAMS, strategies, conflicts, SESSIONS, MEASURES, STOP_IF, TRIALS, SEED));
        top.addAll(ANALYSES);
        form = new Form("section", top);
    }

    public Game game() {
        return game;
    }

    /** The whole file's form, from which a schema can be made. */
    public Form form() {
        return form;
    }

    /** The game's own strategies. */
    public List<Strategy> builtInStrategies() {
        return builtIn().map(library -> library.written(new Mistakes())).orElse(List.of());
    }

    Optional<Strategies> builtIn() {
        if (builtIn == null && game.strategies().isPresent()) {
            Named<FormValues> own =
                    Reader.strictly(strategies.kind(), game.strategies().get(), strategies.name());
            builtIn = new Strategies(game.decisions(), own, Optional::empty);
        } else if (builtIn == null && game.getClass().getResource(BUILT_IN) != null) {
            Mistakes mistakes = new Mistakes();
            Draft draft = Draft.of(Source.resource(game.getClass(), BUILT_IN), mistakes);
            FormValues read = Reader.strictly(new Form("section", List.of(strategies)), draft.root(), BUILT_IN);
            mistakes.refuseIfAny();
            builtIn = new Strategies(game.decisions(), read.get(strategies), Optional::empty);
        }
        return Optional.ofNullable(builtIn);
    }

    Optional<Field<?>> setting(String key) {
        return Optional.ofNullable(settings.get(key));
    }

    private static Form form(String noun, List<Field<?>> own, Field<?>... shared) {
        return new Form(noun, Stream.concat(own.stream(), Stream.of(shared)).toList());
    }

    private static long trials(Node.Text text) {
        long trials = Numerals.count(text.text());
        if (trials < 1) {
            throw new Refusal("`trials` must be at least 1.");
        }
        return trials;
    }
}
