package fulcrum.engine.sample.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.engine.sample.lanes.Gates.Kind;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** So few registers are often constant, alike or overwritten by their own gate. The oracle keeps each as a number. */
class GatesTest {
    private static final int REGISTERS = Lanes.FIRST_FREE + 6;

    @Property(tries = 150, seed = "22")
    void foldingAndSharingPlanesChangeNoBit(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int trials) {
        Play play = new Play(seed, trials);
        for (int step = 0; step < 300; step++) {
            play.step();

            assertThat(play.played()).isEqualTo(play.expected());
        }
    }

    private static final class Play {
        private final SplittableRandom random;
        private final Lanes lanes;
        private final BigInteger inUse;
        private final BigInteger[] bits = new BigInteger[REGISTERS];

        Play(long seed, int trials) {
            random = new SplittableRandom(seed);
            lanes = Lanes.forTrials(trials, REGISTERS, new LaneCounts(0, 0));
            lanes.begin(0, trials);
            inUse = BigInteger.ONE.shiftLeft(trials).subtract(BigInteger.ONE);
            Arrays.fill(bits, BigInteger.ZERO);
        }

        void step() {
            int result = register();
            if (random.nextInt(3) == 0) {
                long[] plane = lanes.output(result);
                Arrays.setAll(plane, word -> random.nextLong());
                set(result, number(plane));
                return;
            }
            Kind kind = Kind.values()[random.nextInt(Kind.values().length)];
            int[] code = {kind.ordinal(), result, input(), input(), input(), random.nextInt(2)};
            if (kind == Kind.HALF_ADDER || kind == Kind.FULL_ADDER) {
                add(code, kind == Kind.HALF_ADDER);
            } else if (kind.isChain()) {
                chain(code, kind);
            } else {
                set(result, gate(kind, get(code[2]), get(code[3]), get(code[4]), code[5]));
                new Gates(code).run(lanes);
            }
        }

        BigInteger[] played() {
            BigInteger[] played = bits.clone();
            for (int register = Lanes.FIRST_FREE; register < REGISTERS; register++) {
                played[register] = number(lanes.copy(Operand.of(register, false), lanes.scratch(0)));
            }
            return played;
        }

        BigInteger[] expected() {
            return bits;
        }

        private void add(int[] code, boolean half) {
            code[4] = half ? Operand.NO : code[4];
            do {
                code[5] = register();
            } while (Operand.number(code[5]) == Operand.number(code[1]));
            BigInteger sum = gate(Kind.XOR_XOR, get(code[2]), get(code[3]), get(code[4]), 0);
            set(code[1], gate(Kind.MAJORITY, get(code[2]), get(code[3]), get(code[4]), 0));
            set(code[5], sum);
            new Gates(code).run(lanes);
        }

        private void chain(int[] gate, Kind kind) {
            Kind link = Kind.valueOf(kind.name().replace("_CHAIN", ""));
            int[] code = {
                gate[0],
                gate[1],
                gate[2],
                random.nextInt(2),
                gate[4],
                gate[5],
                link.ordinal(),
                Operand.NO,
                input(),
                input(),
                input(),
                random.nextInt(2)
            };
            BigInteger fed = gate(link, get(code[8]), get(code[9]), get(code[10]), code[11]);
            set(code[1], gate(link, get(code[2]), notIf(fed, code[3]), get(code[4]), code[5]));
            new Gates(code).run(lanes);
        }

        private static BigInteger gate(Kind kind, BigInteger a, BigInteger b, BigInteger c, int inner) {
            return switch (kind) {
                case AND -> a.and(b);
                case XOR -> a.xor(b);
                case AND_AND -> notIf(a.and(b), inner).and(c);
                case AND_XOR -> notIf(a.and(b), inner).xor(c);
                case XOR_AND -> notIf(a.xor(b), inner).and(c);
                case XOR_XOR -> notIf(a.xor(b), inner).xor(c);
                case SELECT -> a.and(c).or(b.andNot(c));
                case MAJORITY -> a.and(b).or(a.and(c)).or(b.and(c));
                default -> a;
            };
        }

        private int register() {
            return Operand.of(random.nextInt(Lanes.FIRST_FREE, REGISTERS), random.nextBoolean());
        }

        private int input() {
            return random.nextInt(6) == 0 ? random.nextInt(2) : register();
        }

        private BigInteger get(int operand) {
            return notIf(bits[Operand.number(operand)], operand);
        }

        private void set(int operand, BigInteger value) {
            bits[Operand.number(operand)] = notIf(value, operand).and(inUse);
        }

        private static BigInteger notIf(BigInteger value, int operand) {
            return Operand.isInverted(operand) ? value.not() : value;
        }

        private BigInteger number(long[] plane) {
            BigInteger number = BigInteger.ZERO;
            for (int word = lanes.words - 1; word >= 0; word--) {
                number = number.shiftLeft(Long.SIZE).or(new BigInteger(Long.toUnsignedString(plane[word])));
            }
            return number;
        }
    }
}
