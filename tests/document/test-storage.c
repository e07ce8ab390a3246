/* A file is written whole or not at all, and a change by another program is noticed. */
#include "document/storage.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <string.h>

#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = file_read (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_saves (const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;

  storage_write (path, text, strlen (text), &error);
  g_assert_no_error (error);
  assert_holds (path, text);
}

/* Full disks, pipes, links and owners, as POSIX has them. */
#ifdef G_OS_UNIX
static void
assert_fails (const char *path)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (storage_write (path, "new", 3, &error));
  assert_contains (error->message, "this cannot be written: ");
  g_assert_null (strchr (error->message, '/'));
}

static int
count_files (const Scratch *scratch)
{
  g_autoptr (GDir) dir = g_dir_open (scratch->path, 0, NULL);
  int count = 0;

  while (g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

/* A limit on the size of files stands for a full disk, and holds for root too. */
static gboolean
write_to_full_disk (const char *path, GError **error)
{
  g_autofree char *text = g_strnfill (10000, 'x');
  struct rlimit roomy;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &roomy));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, roomy.rlim_max }));

  gboolean written = storage_write (path, text, strlen (text), error);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &roomy));
  return written;
}

static void
test_full_disk (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_write (&scratch, "a.puzzle", "old");
  g_autofree char *fresh = scratch_path (&scratch, "b.puzzle");
  g_autoptr (GError) error = NULL;

  g_assert_false (write_to_full_disk (path, &error));
  assert_contains (error->message, "this cannot be written: ");
  g_assert_false (write_to_full_disk (fresh, NULL));
  assert_holds (path, "old");
  g_assert_cmpint (count_files (&scratch), ==, 1);
}

static void
test_read_only (void)
{
  if (geteuid () == 0)
    {
      g_test_skip ("nothing is read-only for root");
      return;
    }

  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_write (&scratch, "a.puzzle", "old");

  g_assert_no_errno (g_chmod (scratch.path, 0500));
  assert_fails (path);
  g_assert_no_errno (g_chmod (scratch.path, 0700));
  g_assert_no_errno (g_chmod (path, 0400));
  assert_fails (path);
  assert_holds (path, "old");
}

static void
test_no_place_for_a_file (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *lost = scratch_path (&scratch, "missing/a.puzzle");
  g_autofree char *folder = scratch_path (&scratch, "folder");
  g_autofree char *fifo = scratch_path (&scratch, "pipe");

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_no_errno (mkfifo (fifo, 0600));
  assert_fails (lost);
  assert_fails (folder);
  assert_fails (fifo);
  g_assert_cmpint (count_files (&scratch), ==, 2);
}

static void
test_link_and_permissions_stay (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_write (&scratch, "a.puzzle", "old");
  g_autofree char *alias = scratch_path (&scratch, "link.puzzle");
  GStatBuf status;

  g_assert_no_errno (g_chmod (path, 0640));
  g_assert_no_errno (symlink ("a.puzzle", alias));
  assert_saves (alias, "new");
  assert_holds (path, "new");
  g_assert_true (g_file_test (alias, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

static void
test_other_names_stay (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_write (&scratch, "a.puzzle", "old and long");
  g_autofree char *twin = scratch_path (&scratch, "twin.puzzle");
  g_autofree char *dangling = scratch_path (&scratch, "dangling.puzzle");
  g_autofree char *target = scratch_path (&scratch, "target.puzzle");
  g_autofree char *loop = scratch_path (&scratch, "loop.puzzle");

  g_assert_no_errno (link (path, twin));
  g_assert_false (write_to_full_disk (path, NULL));
  assert_holds (twin, "old and long");
  assert_saves (path, "new");
  assert_holds (twin, "new");
  g_assert_no_errno (symlink ("target.puzzle", dangling));
  assert_saves (dangling, "through");
  assert_holds (target, "through");
  g_assert_no_errno (symlink ("loop.puzzle", loop));
  assert_fails (loop);
  g_assert_cmpint (count_files (&scratch), ==, 5);
}

static void
test_owner_stays (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_write (&scratch, "a.puzzle", "old");
  GStatBuf status;

  if (chown (path, 1234, 1235) != 0)
    {
      g_test_skip ("only root can give a file away");
      return;
    }
  assert_saves (path, "new");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_uid, ==, 1234);
  g_assert_cmpuint (status.st_gid, ==, 1235);
}

static void
test_longest_name (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *name = g_strnfill (255, 'n');
  g_autofree char *path = scratch_path (&scratch, name);

  assert_saves (path, "old");
  assert_saves (path, "new");
}
#endif

static void
test_change_is_noticed (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_path (&scratch, "a.puzzle");

  assert_saves (path, "old");

  g_autoptr (GBytes) bytes = storage_read (path, NULL);
  g_autofree char *fingerprint = storage_fingerprint (bytes);

  g_assert_false (storage_has_changed (path, fingerprint));
  assert_saves (path, "new");
  g_assert_true (storage_has_changed (path, fingerprint));
  g_assert_no_errno (g_remove (path));
  g_assert_false (storage_has_changed (path, fingerprint));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/storage/change-is-noticed", test_change_is_noticed);
#ifdef G_OS_UNIX
  g_test_add_func ("/storage/full-disk", test_full_disk);
  g_test_add_func ("/storage/read-only", test_read_only);
  g_test_add_func ("/storage/no-place-for-a-file", test_no_place_for_a_file);
  g_test_add_func ("/storage/link-and-permissions-stay", test_link_and_permissions_stay);
  g_test_add_func ("/storage/other-names-stay", test_other_names_stay);
  g_test_add_func ("/storage/owner-stays", test_owner_stays);
  g_test_add_func ("/storage/longest-name", test_longest_name);
#endif
  return g_test_run ();
}
