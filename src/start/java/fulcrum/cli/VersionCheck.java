package fulcrum.cli;

/** The entry point. It alone is compiled for Java 8, so that a Java too old for the rest can still say so. */
public final class VersionCheck {
    private static final double CLASS_VERSION_OF_JAVA_17 = 61;

    private VersionCheck() {}

    public static void main(String[] arguments) {
        if (Double.parseDouble(System.getProperty("java.class.version")) < CLASS_VERSION_OF_JAVA_17) {
            System.err.println("fulcrum: Java 17 or later is needed, and " + System.getProperty("java.home")
                    + " is Java " + System.getProperty("java.version") + ". Set JAVA_HOME to a newer one.");
            System.exit(Status.REFUSED);
        }
        Main.main(arguments);
    }
}
