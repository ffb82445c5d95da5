package fulcrum.input;

/** Bad input, or a job past a stated limit. The message is whole and meant for the user; it needs no stack trace. */
public class Refusal extends RuntimeException {
    public Refusal(String message) {
        super(message);
    }
}
