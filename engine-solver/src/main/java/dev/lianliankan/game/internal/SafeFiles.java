package dev.lianliankan.game.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writing that neither a crash nor a second writer can spoil. */
public final class SafeFiles {
  /** Work on a file. */
  public interface Work<T> {
    T run() throws IOException;
  }

  private SafeFiles() {}

  /** Whether there is anything in the file that could be lost. */
  public static boolean hasContent(Path file) throws IOException {
    try {
      return Files.size(file) > 0;
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  /** Leaves the old file or the new one, whole, whenever the process dies. */
  public static void replace(Path file, String text) throws IOException {
    Path target = resolve(file);
    Path temporary = target.resolveSibling(".lianliankan-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel out =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        keepPermissions(target, temporary);
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8));
        while (bytes.hasRemaining()) {
          out.write(bytes);
        }
        out.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void keepPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view != null && Files.exists(from)) {
      if (!Files.isWritable(from)) {
        throw new AccessDeniedException(from.toString(), null, "the file is read-only");
      }
      // A file system without permissions, such as FAT, shows the same ones and refuses any change.
      if (!view.readAttributes().permissions().equals(Files.getPosixFilePermissions(to))) {
        Files.setPosixFilePermissions(to, view.readAttributes().permissions());
      }
    }
  }

  /** Does the work while no other thread or process does any for this file. */
  public static <T> T locked(Path file, Work<T> work) throws IOException {
    // The file itself is replaced, so the lock is on one beside it, which stays.
    Path target = resolve(file);
    Path lock = target.resolveSibling(target.getFileName() + ".lock");
    // A file lock belongs to the process, and closing any channel drops it. So threads take turns
    // before they open one, on a monitor that even other class loaders share.
    synchronized (("dev.lianliankan " + lock).intern()) {
      try (FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        channel.lock();
        return work.run();
      }
    }
  }

  /** The file behind any links, in a directory that exists. */
  private static Path resolve(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "this is a directory");
    }
    if (Files.exists(file)) {
      if (!Files.isRegularFile(file)) {
        throw new FileSystemException(file.toString(), null, "this is not an ordinary file");
      }
      return file.toRealPath();
    }
    Path directory = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(directory)) {
      try {
        Files.createDirectories(directory);
      } catch (FileAlreadyExistsException e) {
        // To a caller, that exception means that the target itself is in the way.
        throw new FileSystemException(e.getFile(), null, "this is not a directory");
      }
    }
    return directory.toRealPath().resolve(file.getFileName());
  }
}
