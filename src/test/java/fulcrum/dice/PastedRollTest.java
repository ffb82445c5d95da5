package fulcrum.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.input.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rolls copied from Roll20, Foundry or a rulebook are read as they were meant, or are refused. */
class PastedRollTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6x10          | 2d6*10 2d6x
            1d4X100+5       | 1d4*100+5 1d4X+5
            2d6x>=9         | 2d6 2d6x
            2d6!!10         | 2d6 2d6!!
            2d6ro7          | 2d6 2d6ro1
            2d6rr<1         | 2d6 2d6rr1
            3d6 x 5         | 3d6*5 3d6x5
            3d6 x5          | 3d6*5 3d6x5
            3d6 x 10        | 3d6*10
            3d6 x d4        | 3d6*d4
            3d6x2d4         | 3d6*2d4
            (2d6+3) x 10    | (2d6+3)*10
            2d6ro<2         | 2d6ro<=2 2d6ro1
            2d6ro<3         | 2d6ro<=3 2d6ro<=2
            2d6ro>5+1       | 2d6ro>=5+1 2d6ro6+1
            2d6r<2          | 2d6rr<=2 2d6ro1
            d20>10          | d20>=10 d20>=11 (d20)>10
            d100<45         | d100<=45 d100<=44
            2d20kh1>10      | 2d20kh1>=10 2d20kh1>=11
            {d20+5}>15      | {d20+5}>=15 {d20+5}>=16
            6d6>4           | 6d6cs>=4 6d6cs>4 (6d6)>4
            6d6!>4          | 6d6!cs>=4 6d6x>=4 6d6x>4
            1d20cs>19+5     | 1d20+5 1d20cs>=20+5 1d20cs>=19+5
            {3d10+2}>9      | 3d10cs>=7 (3d10+2)>=9 (3d10+2)>9
            {3d10-1}>=9     | 3d10cs>=10 (3d10-1)>=9
            {3d6}=6         | 3d6cs=6 (3d6)=6
            {2d6+d8}cs>4    | (2d6cs>=5+d8cs>=5) (2d6+d8)>=5
            {2d6+2d8}kh2>=4 | {2d6+2d8}kh2cs>=4 ({2d6+2d8}kh2)>=4
            {2d6-d8}kh1     | (2d6-d8)
            2d6kh1x         | 2d6xkh1
            4d6dl1rr1+2     | 4d6rr1dl1+2
            4d6!ro1         | 4d6ro1!
            4d6df=1         | 4d6cs>=4df=1 4d{-1,2,3,4,5,6}
            1d20rr1=1       | 1d20ro1 1d20rr1 (1d20rr1)=1
            3d10x2>=9       | 3d10xo>=9 3d10x>=9 3d10x2cs>=9 (3d10x2)>=9
            """)
    void aRollWithTwoMeaningsIsRefusedWithSpellingsThatWork(String roll, String spellings) {
        for (String spelling : spellings.split(" ")) {
            assertThatThrownBy(() -> Roll.parse(roll))
                    .isInstanceOf(Refusal.class)
                    .satisfies(refusal -> assertThat(
                                    String.valueOf(refusal.getMessage()).split(" "))
                            .contains(spelling));
            assertThat(Roll.parse(spelling).text()).isEqualTo(spelling);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [explode d6]+2        | AnyDice
            2+[highest 3 of 4d6]  | AnyDice
            d20+[1d4]+3           | label
            2d6[fire              | closing ]
            2d6[fire]3            | space
            ceil((d4/2)d6)        | must be whole
            ceil(d6/(d3-2))       | divide by zero
            """)
    void noPartOfARollIsSilentlyLost(String roll, String reason) {
        assertThatThrownBy(() -> Roll.parse(roll)).isInstanceOf(Refusal.class).hasMessageContaining(reason);
    }

    /** Each mean is the sum over equally likely outcomes, divided by their number. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # 1 1 2 2 3 3
            ceil(d6/2)                     | 12 | 6
            # 0 1 1 1 2 2
            round(d6/3)                    | 7  | 6
            # Halves go up: 0 -1 -1 -2
            round(-d4/2)                   | -4 | 4
            # 1 1 1 2, where rounding each half down would give 0 1 1 2
            floor(d2/2+d2/2)               | 5  | 4
            # Outside the brackets, / rounds down again: (1 1 2 2) / 2
            ceil(d4/2)/2                   | 2  | 4
            # Thirds are exact, so nothing is rounded up.
            ceil(d2/3+2/3-d1/3*3)          | 1  | 2
            # The best of 1|2, 1|2 and 1|2|3: one 1, seven 2s and four 3s
            {2d2+d3}kh1                    | 27 | 12
            {2d2+d3+10}kh1                 | 147 | 12
            # 1 2 2 2
            {2d2}kh1                       | 7  | 4
            {2d2kh1+d1}kh1                 | 7  | 4
            2d6[fire] + 3 [STR, @mod]      | 10 | 1
            [fire] 2d6 + [[1d4[cold]]]     | 19 | 2
            '2d6 + 3'                      | 10 | 1
            # Faces 11 to 20
            d20+5>15                       | 10 | 20
            (d20)>10                       | 10 | 20
            # Foundry's own spellings are strict: two faces of six, on three dice
            3d6cs>4                        | 6  | 6
            d6rr<3                         | 18 | 4
            # Keeping both dice changes nothing, so the order does not matter.
            2d6kh2rr1                      | 40 | 5
            # Each die is 10/9 dice, of which 3 in 10 count.
            9d10 x10 cs>=8                 | 3  | 1
            """)
    void isReadAsItWasMeant(String roll, double sum, int outcomes) {
        assertThat(Roll.parse(roll).distribution().mean()).isCloseTo(sum / outcomes, within(1e-12));
    }
}
