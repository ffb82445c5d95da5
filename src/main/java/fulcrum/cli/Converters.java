package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Location;
import fulcrum.scenario.Node;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Words;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads options' values as forgivingly as a scenario file's, and holds them to their limits. */
final class Converters {
    private Converters() {}

    /** Lets picocli name the option whose value was refused. */
    abstract static class Refusing<T> implements ITypeConverter<T> {
        abstract T read(String typed);

        @Override
        public final T convert(String typed) {
            try {
                return read(typed);
            } catch (Refusal refusal) {
                throw new TypeConversionException(refusal.getMessage());
            }
        }
    }

    static final class Trials extends Refusing<Long> {
        @Override
        Long read(String typed) {
            return count(typed, Effort.MOST_TRIALS);
        }
    }

    static final class Threads extends Refusing<Integer> {
        @Override
        Integer read(String typed) {
            return (int) count(typed, Effort.MOST_THREADS);
        }
    }

    static final class Seconds extends Refusing<Integer> {
        private static final int MOST = 3600;

        @Override
        Integer read(String typed) {
            return (int) count(typed.replaceFirst("(?<=\\d) ?s$", ""), MOST);
        }
    }

    static final class File extends Refusing<Path> {
        @Override
        Path read(String typed) {
            // To Java an empty name is the current folder, but it is usually a shell variable that was never set.
            if (typed.isBlank()) {
                throw new Refusal("the name is empty.");
            }
            try {
                // A shell leaves the ~ in --out=~/reports, and Windows leaves any.
                return typed.startsWith("~/")
                        ? Path.of(System.getProperty("user.home"), typed.substring(2))
                        : Path.of(typed);
            } catch (InvalidPathException invalid) {
                throw new Refusal(Words.quoted(typed) + " cannot be a file's name here. If it has accents, run Fulcrum"
                        + " in a UTF-8 locale, such as LC_ALL=C.UTF-8.");
            }
        }
    }

    static final class Seed extends Refusing<Long> {
        @Override
        Long read(String typed) {
            return Numerals.count(typed);
        }
    }

    static final class Precision extends Refusing<Double> {
        private static final double FINEST = 1e-6;
        private static final double COARSEST = 0.5;

        /** From here up, a bare number may as well mean points as a fraction. */
        private static final double AMBIGUOUS = 0.05;

        @Override
        Double read(String typed) {
            double share = Numerals.decimal(typed.replace("±", "")).doubleValue();
            if (share >= AMBIGUOUS && !typed.contains("%")) {
                throw new Refusal("is a % missing? Write it as in 0.1%.");
            }
            if (share < FINEST || share > COARSEST) {
                throw new Refusal("it must be from 0.0001% to 50%, not " + typed + ".");
            }
            return share;
        }
    }

    /** One of an enum's constants, as a word. */
    static <E extends Enum<E>> ITypeConverter<E> word(Class<E> type) {
        return new Refusing<>() {
            @Override
            E read(String typed) {
                return Kind.oneOf(type)
                        .parse(
                                new Node.Text(typed, Location.of(typed)),
                                type.getSimpleName().toLowerCase(Locale.ROOT));
            }
        };
    }

    /** A count from 1 up to a limit. */
    static long count(String typed, long most) {
        if (typed.matches("[0-9]{1,3}(\\.[0-9]{3})+")) {
            throw new Refusal(typed + " could be a decimal. Write " + typed.replace(".", "") + " if you mean that.");
        }
        if (typed.contains("%")) {
            throw new Refusal("it needs a count, not a percentage.");
        }
        long count = Numerals.count(typed);
        if (count < 1 || count > most) {
            throw new Refusal("it must be from 1 to the limit of " + Numbers.count(most) + ", not " + typed + ".");
        }
        return count;
    }
}
