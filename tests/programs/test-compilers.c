/* A compiler outside /usr, builds that are kept, and the precompiled header. */
#include "programs/run.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

static const RunOptions limits = { .seconds = 5, .memory = 64 * MIB };

static Build *
build_source (Language language, const char *source, const BuildOptions *options,
              GCancellable *cancellable)
{
  g_autoptr (GBytes) bytes = g_bytes_new (source, strlen (source));
  g_autoptr (Program) program = program_new ("any", language, bytes);
  g_autoptr (GError) error = NULL;
  Build *build = build_new (program, options, cancellable, &error);

  g_assert_no_error (error);
  return build;
}

static int
get_status (const Build *build)
{
  g_autoptr (Run) run = run_new (build, "", &limits, NULL, NULL);

  g_assert_cmpint (run->end, ==, PROCESS_EXITED);
  return run->status;
}

/* This compiler links a library of its own, and works only in English. */
static void
test_outside_usr (void)
{
  g_autoptr (TempFolder) prefix = temp_folder_new (NULL);
  g_autofree char *bin = g_build_filename (prefix, "bin", NULL);
  g_autofree char *lib = g_build_filename (prefix, "lib", NULL);
  g_autofree char *compiler = g_build_filename (bin, "cc", NULL);
  g_autofree char *script =
    g_strdup_printf ("#!/bin/sh\n[ \"$LC_ALL\" = C ] && exec gcc \"$@\" -L'%s' -lown\n", lib);
  BuildOptions shared = { (const char *[]){ "-shared", "-fPIC", NULL } };
  g_autoptr (Build) library = build_source (LANGUAGE_C, "int own(){return 7;}", &shared, NULL);
  g_autoptr (GBytes) bytes = temp_folder_read (library->folder, library->product);

  g_mkdir (bin, 0700);
  g_mkdir (lib, 0700);
  temp_folder_write (bin, "cc", script, -1, NULL);
  temp_folder_write (lib, "libown.so", g_bytes_get_data (bytes, NULL),
                     (gssize) g_bytes_get_size (bytes), NULL);
  g_setenv ("CC", compiler, TRUE);

  g_autoptr (Build) build =
    build_source (LANGUAGE_C, "int own();int main(){return own();}", NULL, NULL);

  g_unsetenv ("CC");
  g_assert_cmpint (get_status (build), ==, 7);
}

/* With -v the messages name the folder of the build that really ran the compiler. */
static void
test_kept_build (void)
{
  BuildOptions options = { (const char *[]){ "-v", NULL }, .cached = TRUE };
  g_autoptr (Build) first = build_source (LANGUAGE_C, "int main(){return 3;}", &options, NULL);
  g_autoptr (Build) again = build_source (LANGUAGE_C, "int main(){return 3;}", &options, NULL);
  g_autoptr (Build) other = build_source (LANGUAGE_C, "int main(){return 4;}", &options, NULL);

  g_assert_nonnull (strstr (again->messages, first->folder));
  g_assert_cmpstr (again->standard, ==, first->standard);
  g_assert_cmpint (get_status (again), ==, 3);
  g_assert_cmpint (get_status (other), ==, 4);
}

static void
test_files_beside (void)
{
  g_autoptr (GHashTable) files =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_bytes_unref);
  BuildOptions options = { .cached = TRUE, .files = files };

  for (const char *digit = "56"; *digit != '\0'; digit++)
    {
      g_hash_table_insert (files, (char *) "n.h", g_bytes_new (digit, 1));

      g_autoptr (Build) build =
        build_source (LANGUAGE_C, "int main(){return\n#include \"n.h\"\n;}", &options, NULL);

      g_assert_cmpint (get_status (build), ==, *digit - '0');
    }
}

/* With -v the messages show whether the compiler was given a header to include. */
static gboolean
builds_with_header (GCancellable *cancellable)
{
  BuildOptions options = { (const char *[]){ "-v", NULL } };
  g_autoptr (Build) build = build_source (
    LANGUAGE_CPP, "#include <bits/stdc++.h>\nint main(){return std::max(__LINE__,1);}", &options,
    cancellable);

  g_assert_cmpint (get_status (build), ==, 2);
  return strstr (build->messages, "'-include'") != NULL;
}

static char *
find_header (void)
{
  g_autofree char *folder =
    g_build_filename (g_get_user_cache_dir (), "search-tutor", "programs", NULL);
  g_auto (GStrv) names = temp_folder_list (folder);

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".gch"))
      return g_build_filename (folder, *name, NULL);
  return NULL;
}

static void
test_header (void)
{
  if (g_test_subprocess ())
    {
      g_assert_false (builds_with_header (NULL));
      return;
    }
  /* The header is there by the time that the first session has ended. */
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
  g_assert_true (builds_with_header (NULL));

  g_autofree char *header = find_header ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_true (g_file_set_contents (header, "damaged", -1, NULL));
  g_assert_false (builds_with_header (cancellable));
  g_assert_false (g_file_test (header, G_FILE_TEST_EXISTS));
  g_cancellable_cancel (cancellable);
}

int
main (int argc, char **argv)
{
  g_autoptr (TempFolder) home = NULL;

  support_init (&argc, &argv);
  if (!g_test_subprocess ())
    {
      home = temp_folder_new (NULL);
      g_setenv ("XDG_CACHE_HOME", home, TRUE);
    }
  g_unsetenv ("CC");
  g_unsetenv ("CXX");
  g_test_add_func ("/compilers/outside-usr", test_outside_usr);
  g_test_add_func ("/compilers/kept-build", test_kept_build);
  g_test_add_func ("/compilers/files-beside", test_files_beside);
  g_test_add_func ("/compilers/header", test_header);
  return g_test_run ();
}
