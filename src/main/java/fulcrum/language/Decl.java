package fulcrum.language;

import java.util.List;
import java.util.Optional;

/** A declaration of a rules file, as it was typed. Each meaning is the comment beside it. */
public sealed interface Decl {
    /** Whose a field is. */
    enum Owner {
        SETTINGS,
        CHARACTER,
        SIDE,
        SCENE,
        SHARED,
        TABLE
    }

    /** What a field is for. */
    enum Role {
        /** A scenario may set it. */
        VALUE,
        /** A setting that closes a gap in the written rules. */
        RULING,
        /** It starts every conflict afresh. */
        EACH_CONFLICT,
        /** It lasts through the trial, and no scenario sets it. */
        IN_PLAY,
        MEANS,
        REPORT,
        /** A metric that is read after each conflict. */
        AVERAGE,
        READING,
        /** Of the scene: it names one side. */
        ONE_SIDE,
        /** Of the scene: it holds all the sides, by name. */
        NAMED_SIDES,
        /** It only gives a group its meaning. */
        GROUP
    }

    /** @param base the file or the game that this one extends */
    record Title(Place at, String title, Optional<Expr.Word> base) implements Decl {}

    /** What a scenario may write: {@code in VALUES}, or {@code of VALUES} for each item of a list or pool. */
    record Domain(Expr values, boolean each) {}

    /**
     * @param name with its groups before it, joined by dots
     * @param typed the default's own text
     * @param qualifier for an average, the conflicts that it counts; for an {@code any}, the group whose names it has
     */
    record Field(
            Owner owner,
            Role role,
            Expr.Name name,
            Optional<Expr> value,
            String typed,
            Optional<Domain> domain,
            Optional<Expr> qualifier,
            String meaning)
            implements Decl {
        /** One that is no more than its name. */
        static Field bare(Owner owner, Role role, Expr.Name name, String meaning) {
            return new Field(owner, role, name, Optional.empty(), "", Optional.empty(), Optional.empty(), meaning);
        }
    }

    /** The first of its lines names the columns. */
    record Table(Expr.Name name, List<Field> fields, List<List<Expr.Word>> lines, String meaning) implements Decl {}

    /** Also {@code conflict:} and {@code session starts:}, under keys that no rule can have. */
    record Rule(Expr.Name name, List<Expr.Name> parameters, List<Stmt> body, String meaning) implements Decl {
        public static final String CONFLICT = "conflict:";
        public static final String SESSION = "session starts:";
    }

    record Option(
            Expr.Name name,
            Optional<Expr.Selection> items,
            Optional<Expr> condition,
            List<Stmt> body,
            String meaning) {}

    /** @param otherwise the options that may be taken when no line applies; any may, if it is empty */
    record Decision(
            Expr.Name name,
            List<Expr.Name> parameters,
            List<Stmt.Let> lets,
            List<Option> options,
            List<Expr.Name> otherwise,
            String meaning)
            implements Decl {
        public boolean fallsBackOn(Option option) {
            return otherwise.isEmpty()
                    || otherwise.stream()
                            .anyMatch(named -> named.key().equals(option.name().key()));
        }
    }

    /** A decision's lines, kept as text, since they are read as a scenario's are. */
    record Lines(Expr.Name decision, List<Expr.Word> lines) {}

    record Strategy(Expr.Name name, Optional<Expr.Name> base, List<Lines> lists, String meaning) implements Decl {}

    /** One of a list of values for a name: an axis of a study, or a choice in a build. */
    record Axis(Expr.Name name, Expr values) {}

    record Build(Place at, List<Axis> choices, List<Expr> conditions) implements Decl {}

    /** Its body ends by returning what is studied. */
    record Study(Place at, String title, List<Axis> axes, List<Stmt> body) implements Decl {}

    record Requirement(Stmt.Require require) implements Decl {}

    /** A ruling that no setting changes. */
    record Ruling(String sentence) implements Decl {}

    /** A name in a {@link Listing}. */
    record Listed(Expr.Name name, String meaning) {}

    /** Which of a file's metrics, or of the names that its strategies can read, a user is shown. */
    record Listing(Expr.Name kind, List<Listed> names) implements Decl {
        public static final String METRICS = "metrics";
        public static final String READINGS = "readings";

        /** Whether it speaks for this declaration, which a house rule's are not. */
        public boolean covers(Expr.Name declared) {
            return declared.at().location().file().equals(kind.at().location().file());
        }
    }

    /** @param uses each a decision and one of its options, with a dot between */
    record NamedOption(Expr.Name name, List<Expr.Name> uses, Optional<Expr.Name> price, String meaning)
            implements Decl {}

    /** The file's story is what it says, with no working shown. */
    record StorySaid(Place at) implements Decl {}
}
