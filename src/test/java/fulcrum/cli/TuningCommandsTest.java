package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.variant.Lock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningCommandsTest {
    private static final String SAVED = """
            targets:
              - thief.score = 50%
            sweep: {aptitude: 4..5, naturals: [true], metric: thief.win}
            compare:
              clever: {aptitude: 7, life: 2}
            sensitivity: {vary: [aptitude]}
            tune:
              aptitude: 1..9
              targets: {thief.score: 70%}
            """;

    @TempDir
    Path folder = Path.of("");

    private Call run(String more, String line) throws IOException {
        Path file = Files.writeString(folder.resolve("lock.yaml"), Lock.YAML + more);
        Object[] words = Stream.of(line.split(" "))
                .map(word -> word.equals("FILE") ? file.toString() : word)
                .toArray();
        return Call.of(words);
    }

    private static String told(Call call) {
        return call.out().replace('\n', ' ');
    }

    @Test
    void aSweepNamesItsColumnsAsTypedAndLeavesOutWhatIsInvalid() throws IOException {
        Call call = run("", "sweep FILE --vary Thief.aptitude=4..5 --vary rules.life=0..1 --exact --format csv");
        assertThat(call.status()).isZero();
        assertThat(call.out())
                .startsWith("Thief.aptitude,rules.life,subject,metric,value,low,high\n4,1,thief,win,0.4,0.4,0.4\n")
                .contains("\n5,1,thief,life,1,1,1\n");
        assertThat(call.err()).contains("and 1 more are not valid scenarios", "must be at least 1");
    }

    @Test
    void tuneGivesEveryMetricOfTheBest() throws IOException {
        Call call = run("", "tune FILE --vary aptitude=1..9 --target thief.score=70% --exact --format csv");
        assertThat(call.status()).isZero();
        assertThat(call.out())
                .startsWith("aptitude,subject,metric,value,low,high\n7,thief,win,0.7,0.7,0.7\n")
                .contains("7,thief,life,3,3,3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run FILE                                 | 0 | The target is met.
            run FILE --set aptitude=7                | 1 | thief.score is 70.00%, 18.00 points too high
            sweep FILE                               | 0 | thief.win runs from 40.00% (aptitude=4, naturals=true)
            sweep FILE --vary aptitude=3..7          | 0 | thief.win rises from 30.00% at aptitude=3 to 70.00%
            sweep FILE --vary strength=3..7          | 0 | These values make no difference
            sweep FILE --vary thief.count=1..3       | 0 | stays at 50.00%
            compare FILE                             | 0 | clever raises thief.score from 50.00% to 70.00% (+20.00 points)
            compare FILE FILE                        | 0 | makes no difference
            compare FILE --with life=2 --with roll=d20 | 0 | both together
            sensitivity FILE                         | 0 | aptitude has the widest swing
            sensitivity FILE --of rulings            | 0 | no step makes any difference
            tune FILE                                | 0 | aptitude=7 meets the target
            tune FILE --target thief.score=50%       | 0 | The scenario already meets the target
            tune FILE --target thief.score>=95%      | 1 | The nearest is aptitude=9
            tune FILE --target thief.score>70%       | 0 | aptitude=8 meets the target
            tune FILE --target thief.score<50%       | 0 | aptitude=4 meets the target
            tune FILE --target thief.score>90%       | 1 | 90.00%, right on the line (wanted: above 90%)
            tune FILE --set lock.target=12           | 0 | -  # in entry 1, lock     check:       target: 12  # as set
            sweep FILE --vary initiative             | 0 | initiative=varied
            sweep FILE --vary life=1..2 --vary speed=4..5 | 0 | speed down, life across
            sensitivity FILE --vary aptitude=2,6     | 0 | swing (40.00 points from lowest to highest)
            """)
    void answersFromTheFileUnlessTheCommandLineSaysOtherwise(String line, int status, String answer)
            throws IOException {
        Call call = run(SAVED, line + " --exact");
        assertThat(call.status()).as(call::err).isEqualTo(status);
        assertThat(told(call)).contains(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sweep --vary 1.repeat=1..2                               | In 1 of 2 variants, up to 50.0
            compare --with 1.repeat=4                                | In 1 of 2 variants, up to 75.0
            sensitivity --vary 1.repeat                              | In 1 of 2 variants, up to 50.0
            tune --vary 1.repeat=1..2 --target all.conflicts>=1.5    | Note: 50.0
            """)
    void walkoversAreNoted(String line, String note) {
        // A shoot-out ends with one of the two removed, so every repeat of it is a walkover.
        Stream<String> more = Stream.of("scenarios/oneshot/shoot-out.yaml", "--trials", "2k");

        Call call = Call.of(Stream.concat(Stream.of(line.split(" +")), more).toArray());

        assertThat(call.err()).contains(note, "walkovers");
    }

    @Test
    void sensitivityLeavesOutThePartsOfWhatTheFileLacks() throws IOException {
        Call call = run("", "sensitivity FILE --of all --exact");
        assertThat(call.status()).isZero();
        assertThat(call.err()).doesNotContain("against");
    }

    @Test
    void aChangeThatDoesNothingMakesNoMeasurableDifference() throws IOException {
        Call call = run("", "compare FILE --with strength=9 --trials 20k");
        assertThat(call.status()).isZero();
        assertThat(told(call)).contains("strength=9 makes no measurable difference to thief.score");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sweep FILE                                        | Say what to vary
            sweep FILE --vary life=1..200 --vary speed=1..200 | 40,000 combinations, and the limit is 20,000
            sweep FILE --vary initiative=sped                 | Did you mean `speed`
            compare FILE                                      | Say what to compare
            compare FILE --with life=0                        | nothing to measure
            tune FILE --vary life=1..2                        | Say what to aim for
            """)
    void refusesAJobThatCannotBeDone(String line, String reason) throws IOException {
        Call call = run("", line);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(reason);
    }

    @Test
    void mistakesInSavedAnalysesAreAllToldAtTheirLines() throws IOException {
        Call call = run("targets: [thief.score = 60]\nsweep:\n  aptitud: 1..3\n", "check FILE");
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err())
                .contains("lock.yaml:9:11: ", "Is a `%` missing?", "lock.yaml:11:3: ", "Did you mean `aptitude`");
    }
}
