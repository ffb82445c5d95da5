package fulcrum.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import fulcrum.input.Refusal;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RollTest {
    private static Distribution odds(String roll) {
        return Roll.parse(roll).distribution();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d%             | 1d100
            4 D f          | 4d{-1,0,1}
            4d6k3          | 4d6kh3
            2d20kl         | 2d20kl1
            3d6!           | 3d6x6
            3d6xo          | 3d6xo=6
            3d6!!          | 3d6!!x6
            3d6cs>4        | 3d6cs>=5
            d20+5>=15      | (d20)>=10
            2d20kh1>=11    | (2d20kh1)>10
            2d6>d8         | (2d6)>(d8)
            d6!-1          | (d6!)-1
            2+3*d4         | 2+(3*d4)
            -d6/2          | (0-d6)/2
            2\u00a0d6 − 1  | 2d6-1
            """)
    void spellingsThatMeanTheSame(String one, String other) {
        assertThat(odds(one)).isEqualTo(odds(other));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4d6kh3      | 4 dice with 6 sides, keeping the highest 3, added up
            d20+5>=15   | 1 if (a die with 20 sides plus 5) is at least 15, otherwise 0
            3d6cs>=5x6  | 3 dice with 6 sides, each that shows 6 adding another die (without limit), \
            counting 1 for each that shows 5 or more
            {d8,d6}kh1  | a die with 8 sides and a die with 6 sides, keeping the highest
            ceil(d6/2)  | (a die with 6 sides divided by 2), rounded up
            {2d6+d8+1}k2 | 2 dice with 6 sides and a die with 8 sides, as one pool, keeping the highest 2, added up, plus 1
            (d4)d6ro1/2 | ((a die with 4 sides) dice with 6 sides, rerolling 1 once, added up) divided by 2, rounded down
            """)
    void saysHowItWasRead(String roll, String words) {
        assertThat(Roll.parse(roll).words()).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6d6!>=4             | 6d6!cs>=4;6d6x>=4
            6d6!!>=4            | 6d6!!cs>=4;6d6!!x>=4
            1+4d6kh3>=9         | 1+4d6kh3cs>=9;1+(4d6kh3)>=9
            {d6,d8}>=4          | {d6,d8}cs>=4;({d6,d8})>=4
            4d6r1               | 4d6ro1;4d6rr1
            4d6d1               | dl
            d6ro<=6             | every face
            d1!                 | every face
            d2rr1!              | every face
            d6x5xo6             | only one of
            2d6 + ?             | character 7;"?"
            2d6 3               | character 5;space
            1.5*d6              | whole numbers
            (2d6                | ")";the roll ends
            d0                  | at least one side
            d6/(d3-2)           | divide by zero
            d1000001            | 1000001;1,000,000
            100001d6            | 100001;100,000
            1000d1000000        | too large
            50000d1000          | too large
            5000d100kh2500      | too large
            d1000000x>1         | too large
            100000*100000       | too large
            """)
    void refusesWithTheReason(String roll, String needles) {
        assertThatThrownBy(() -> Roll.parse(roll))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(needles.split(";"));
    }

    @Test
    void refusesTextTooLongOrTooDeep() {
        assertThatThrownBy(() -> Roll.parse("(".repeat(900) + "1" + ")".repeat(900)))
                .hasMessageContaining("50 deep");
        assertThatThrownBy(() -> Roll.parse("1+".repeat(1000) + "1")).hasMessageContaining("2,000 characters");
        assertThat(Roll.parse("1+".repeat(999) + "1").distribution().min()).isEqualTo(1000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2d6",
                "3d4xo",
                "2d4!kh1",
                "3d6!cs=1",
                "min(d6!,9)",
                "(d6!)>4",
                "{d6!,d6}kl1",
                "{d6!+2d8}kh2",
                "{d6!!+2d8}dh1",
                "ceil(min(d6!/2,3))",
                "0d6!"
            })
    void bounded(String roll) {
        assertThat(Roll.parse(roll).bounded()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "d6!",
                "2d4!!kl1",
                "3d6!dl1",
                "3d6!cs>4",
                "min(-d6!,9)",
                "(d4!)d6",
                "{d6!,d6}kh1",
                "dFx=-1",
                "{d6!+2d8}dl1",
                "{d6!!+2d8}kh1",
                "ceil(d6!/2)",
                "round(-d6!/2)"
            })
    void endless(String roll) {
        assertThat(Roll.parse(roll).bounded()).isFalse();
    }

    @Test
    void onlyAPlainDieHasFaces() {
        assertThat(Roll.parse("d{2,0,0}").faces()).contains(List.of(0, 0, 2));
        assertThat(Roll.parse("1d3").faces()).contains(List.of(1, 2, 3));
        assertThat(Roll.parse("2d3").faces()).isEmpty();
        assertThat(Roll.parse("d3!").faces()).isEmpty();
    }

    @Test
    void theFarthestTailsKeepTheirDigits() {
        // All 300 dice show 6; all 100 dice show 1; twenty sixes and then a one.
        assertThat(odds("300d6").chance(1800)).isCloseTo(Math.pow(6, -300), withinPercentage(1e-10));
        assertThat(odds("100d10kh50").chance(50)).isCloseTo(1e-100, withinPercentage(1e-10));
        assertThat(odds("d6!").chance(121)).isCloseTo(Math.pow(6, -21), withinPercentage(1e-10));
    }

    @Test
    void anEndlessTailIsCutWhereItNoLongerChangesADouble() {
        // A d2! passes 2n with chance 2^-n, and a double's last bit at 1 is worth 2^-52.
        assertThat(odds("d2!").max()).isBetween(2 * 53, 2 * 60);
    }

    @Test
    void anyTextGivesOddsOrARefusal() {
        List<String> pieces = List.of(("d6 2d4 3dF d d% 0 1 2 3 7 4294967297 ! !! x xo r ro rr k kh kl dh dl cs df "
                        + ">= <= > < = + - * / ( ) { } , min( max( ceil( round( [ ] [a] . é \ud83c \t")
                .split(" "));
        List<String> rolls = List.of(
                "4d6kh3",
                "{d8!!,d6!}kl1",
                "(d4)d6ro1cs>=4df=1",
                "max(2dF,d{0,1})*3>=2",
                "{2d4+d6!}kh2",
                "ceil(d6/2+d4/3)",
                "");
        Random random = new Random(1);
        int read = 0;
        for (int tries = 0; tries < 5_000; tries++) {
            StringBuilder text = new StringBuilder(rolls.get(random.nextInt(rolls.size())));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(at, at + random.nextInt(2), pieces.get(random.nextInt(pieces.size())));
            }
            try {
                Roll roll = Roll.parse(text.toString());
                assertThat(roll.distribution().chanceThat(outcome -> true))
                        .as(roll.words())
                        .isCloseTo(1, withinPercentage(1e-10));
                read++;
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageContaining(text.toString());
            }
        }
        assertThat(read).isGreaterThan(200);
    }
}
