package fulcrum.engine.exact;

import fulcrum.input.Refusal;
import fulcrum.program.FarCounters;
import fulcrum.program.Program;
import fulcrum.program.Variable;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** Keeps a count of rounds out of the states, where all that reads it is a limit that no trial gets near. */
final class Counters {
    interface Driver<T> {
        /** @param guessed whether the code holds good only within its loops' limits, and has a fallback */
        T run(Code code, boolean guessed);
    }

    private Counters() {}

    /** Runs the driver on {@link FarCounters}' guess, and on the program itself if that turns out wrong. */
    static <T> T leftOut(Program program, Function<Program, Code> compiler, Driver<T> driver) {
        Code whole = compiler.apply(program);
        Set<Variable> needed = new HashSet<>();
        while (true) {
            FarCounters.Guess guess = FarCounters.guess(
                    program,
                    variable -> needed.contains(variable) ? Long.MIN_VALUE : whole.relevance.ceiling(variable));
            if (guess.counters().isEmpty()) {
                return driver.run(whole, false);
            }
            Code code = compiler.apply(guess.program());
            int before = needed.size();
            guess.counters().forEach((original, counter) -> {
                if (code.relevance.ceiling(counter) > counter.range().max() / 2) {
                    needed.add(original);
                }
            });
            if (needed.size() == before) {
                return tryFirst(code, whole, driver);
            }
        }
    }

    private static <T> T tryFirst(Code guessed, Code whole, Driver<T> driver) {
        try {
            return driver.run(guessed, true);
        } catch (TooManyStates evenSo) {
            throw evenSo;
        } catch (Refusal perhapsOfTheGuess) {
            return driver.run(whole, false);
        }
    }
}
