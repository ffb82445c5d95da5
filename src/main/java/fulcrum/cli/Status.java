package fulcrum.cli;

/** The exit statuses. */
final class Status {
    static final int SUCCESS = 0;
    static final int TARGET_MISSED = 1;
    static final int REFUSED = 2;
    static final int FAULT = 3;
    static final int INTERRUPTED = 130;

    private Status() {}
}
