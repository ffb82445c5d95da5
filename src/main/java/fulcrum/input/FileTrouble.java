package fulcrum.input;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Why a file could not be read or written, in a user's words. For the commonest causes Java gives only the path. */
public final class FileTrouble {
    private FileTrouble() {}

    public static String of(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is already there";
        }
        String reason = failure instanceof FileSystemException trouble ? trouble.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, "the system gave no reason");
    }
}
