/* The reference is run on a few inputs of each draft, as they are and with some spare numbers after
 * them. If the spare numbers change its answer, it read past the end of the input. A reference in C
 * or C++ also gets a function that counts, as it exits, the words that it has not read. Those
 * should be just the spare ones. */
#include "judges/problem/choose-draft.h"

#include "judges/problem/language/description.h"
#include "judges/problem/reference.h"

#include <string.h>

#define N_INPUTS 10
#define MOST_DRAWS 30
#define LEAST_ACCEPTED 2
#define SCALE 40
#define SECONDS 0.2
#define MEMORY (512 * MIB)
#define MOST_TIMEOUTS 2
#define SPARE_NUMBERS "2 1 3 1 2 2 3 1\n1 2 1 3 3 2 1 2\n"
#define ONLY_SPARE_LEFT "words left: 16\n"
#define BEST_RATING 4
/* The drafts come likeliest first, so a later one has to do clearly better. */
#define LEAST_LEAD 5

/* It follows the program, so it undoes the macros that contestants like, and uses odd names. */
static const char word_counter[] =
  "\n#undef int\n#undef getchar\n#undef cin\n"
  "#include <stdio.h>\n"
  "static int st_next_ (void) {\n"
  "#ifdef _GLIBCXX_IOSTREAM\n"
  "  int st_char_ = std::cin.rdbuf ()->sbumpc ();\n"
  "  if (st_char_ != EOF) return st_char_;\n"
  "#endif\n"
  "  return fgetc (stdin);\n"
  "}\n"
  "__attribute__ ((destructor)) static void st_count_ (void) {\n"
  "  int st_words_ = 0, st_last_ = ' ', st_char_;\n"
  "  for (; (st_char_ = st_next_ ()) != EOF; st_last_ = st_char_)\n"
  "    st_words_ += st_char_ > ' ' && st_last_ <= ' ';\n"
  "  fprintf (stderr, \"words left: %d\\n\", st_words_);\n"
  "}\n";

typedef struct
{
  const Build *build;
  GCancellable *cancellable;
  int n_timeouts;
} Reading;

/* NULL if the reference is in another language, or does not build with the counter. */
static Build *
build_with_counter (const Program *reference, GHashTable *headers, GCancellable *cancellable)
{
  if (reference->language != LANGUAGE_C && reference->language != LANGUAGE_CPP)
    return NULL;

  GByteArray *joined = g_bytes_unref_to_array (g_bytes_ref (reference->source));

  g_byte_array_append (joined, (const guint8 *) word_counter, strlen (word_counter));

  g_autoptr (GBytes) source = g_byte_array_free_to_bytes (joined);
  g_autoptr (Program) counting = program_new (reference->path, reference->language, source);

  return build_problem_program (counting, headers, MEMORY, cancellable, NULL);
}

/* NULL if it does not succeed. */
static Run *
run_reference (Reading *reading, const char *input)
{
  RunOptions options = { .seconds = SECONDS, .memory = MEMORY };
  g_autoptr (Run) run = run_new (reading->build, input, &options, reading->cancellable, NULL);

  if (run != NULL && run->end == PROCESS_OUT_OF_TIME)
    reading->n_timeouts++;
  if (run == NULL || !run_succeeded (run))
    return NULL;
  return g_steal_pointer (&run);
}

/* 0 if it is refused. */
static int
rate_input (Reading *reading, const char *input)
{
  g_autoptr (Run) plain = run_reference (reading, input);

  if (plain == NULL)
    return 0;

  g_autofree char *longer = g_strconcat (input, SPARE_NUMBERS, NULL);
  g_autoptr (Run) with_spare = run_reference (reading, longer);

  if (with_spare == NULL || !g_str_equal (plain->output, with_spare->output))
    return 1;
  if (strstr (with_spare->errors, ONLY_SPARE_LEFT) == NULL)
    return 2;
  return BEST_RATING;
}

/* Ten times the mean over the inputs that it accepts. To refuse one says little about its layout,
 * since no draft knows the promises that the reference asserts. */
static int
rate_draft (const char *draft, const Build *build, GCancellable *cancellable)
{
  g_autoptr (Description) description = description_parse (draft, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Reading reading = { build, cancellable };
  int n_accepted = 0;
  int sum = 0;

  for (int i = 0; i < MOST_DRAWS && n_accepted < N_INPUTS && reading.n_timeouts < MOST_TIMEOUTS;
       i++)
    {
      g_autofree char *input = description_draw (description, random, SCALE);
      int rating = input != NULL ? rate_input (&reading, input) : 0;

      sum += rating;
      n_accepted += rating > 0;
    }
  return 10 * sum / MAX (n_accepted, LEAST_ACCEPTED);
}

const char *
choose_draft (const char *const *drafts, const Program *reference, GHashTable *headers,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (Build) build = build_with_counter (reference, headers, cancellable);
  const char *best = drafts[0];
  int to_beat = -1;

  if (build == NULL)
    build = build_problem_program (reference, headers, MEMORY, cancellable, error);
  if (build == NULL)
    return NULL;
  for (int i = 0; drafts[i] != NULL && to_beat < 10 * BEST_RATING; i++)
    {
      int rating = rate_draft (drafts[i], build, cancellable);

      if (rating <= to_beat)
        continue;
      best = drafts[i];
      to_beat = rating + LEAST_LEAD;
    }
  return best;
}
