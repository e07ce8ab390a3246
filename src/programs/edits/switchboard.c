/* Every site gets a copy of itself for each of its edits. With two edits, the condition "x < n"
 * becomes
 *
 *   (tutor_at (7) ? (tutor_edit == 12 ? !!(x <= n) : !!(y < n)) : !!(x < n))
 *
 * The environment names one edit and its sites. tutor_at() says whether this is one of them. It
 * also notes that the site was reached, and counts a step, which ends an endless loop far sooner
 * than a time limit could.
 *
 * Each copy has a #line of its own. So the compiler's errors tell which edits do not compile, and
 * the program is built again without them. */
#include "programs/edits/switchboard.h"

#include "programs/edits/writing.h"
#include "programs/source/patch.h"

#include <string.h>

#define FIRST_EDIT_LINE 1000000
#define MOST_BUILDS 4
#define OUT_OF_STEPS 97

/* It includes no header, since a name of the student's might clash with one there. */
static const char runtime[] =
  "\n#define TUTOR_TEXT(word) #word\n"
  "#define TUTOR_NAME(prefix, name) __asm__ (TUTOR_TEXT (prefix) name)\n"
  "char *tutor_getenv (const char *) TUTOR_NAME (__USER_LABEL_PREFIX__, \"getenv\");\n"
  "void tutor_perror (const char *) TUTOR_NAME (__USER_LABEL_PREFIX__, \"perror\");\n"
  "static int tutor_edit, tutor_steps, tutor_most_steps;\n"
  "static char tutor_is_on[TUTOR_SITES + 1], tutor_reached[TUTOR_SITES + 1];\n"
  "static void tutor_begin (void) {\n"
  "  const char *rest = tutor_getenv (\"TUTOR_EDIT\");\n"
  "  int site, used;\n"
  "  __builtin_sscanf (rest, \"%d %d%n\", &tutor_edit, &tutor_most_steps, &used);\n"
  "  while (__builtin_sscanf (rest += used, \"%d%n\", &site, &used) == 1) tutor_is_on[site] = 1;\n"
  "  __builtin_memset (tutor_reached, '0', TUTOR_SITES);\n"
  "}\n"
  "static int tutor_at (int site) {\n"
  "  if (tutor_steps++ == 0) tutor_begin ();\n"
  "  if (tutor_steps == tutor_most_steps) __builtin_exit (" G_STRINGIFY (
    OUT_OF_STEPS) ");\n"
                  "  tutor_reached[site] = '1';\n"
                  "  return tutor_is_on[site];\n"
                  "}\n"
                  "__attribute__ ((destructor)) static void tutor_end (void) {\n"
                  "  static char text[TUTOR_SITES + 50];\n"
                  "  __builtin_sprintf (text, \"\\ntutor-steps %d %s\", tutor_steps, tutor_reached);\n"
                  "  tutor_perror (text);\n"
                  "}\n";

typedef struct
{
  gboolean is_dropped;
  int sites[MOST_CHANGES];
} Wiring;

/* A site, with its copies as far as they are written. */
typedef struct
{
  const Change *first;
  GString *copies;
} Junction;

struct Switchboard
{
  Inquiry *inquiry;
  const EditList *list;
  Wiring *wirings; /* one for each edit */
  int n_sites;
  Build *build;
};

/* For each form of site: what stands around a copy, and around all of them and the original. */
static const struct
{
  const char *before_copy;
  const char *after_copy;
  const char *before_all;
  const char *before_original;
  const char *after_original;
} forms[] = {
  [SITE_CONDITION] = { " ? !!(", ") : ", "(", " 0) : !!(", "))" },
  [SITE_VALUE] = { " ? (", ") : ", "(", " 0) : (", "))" },
  [SITE_EFFECT] = { " ? (void) (", ") : ", "(", " (void) 0) : (void) (", "))" },
  [SITE_STATEMENT] = { ") { ", " } ", "{ if (", " } else ", " }" },
  [SITE_BEFORE] = { ") { ", " } ", " if (", " } ", "" },
  [SITE_AFTER] = { ") { ", " } ", " if (", " } ", "" },
};

static const Edit *
get_edit (const Switchboard *self, int index)
{
  return &g_array_index (self->list->edits, Edit, index);
}

static gboolean
is_of_statements (const Change *change)
{
  return change->site.form >= SITE_STATEMENT;
}

/* The number of the site of @change, which is added if it is new. */
static int
find_junction (GArray *junctions, const Change *change)
{
  for (guint i = 0; i < junctions->len; i++)
    {
      Site site = g_array_index (junctions, Junction, i).first->site;

      if (site.form == change->site.form && site.from == change->site.from
          && site.end == change->site.end)
        return (int) i;
    }

  Junction junction = { change, g_string_new (NULL) };

  g_array_append_val (junctions, junction);
  return (int) junctions->len - 1;
}

static void
add_copy (const Code *code, Junction *junction, const Change *change, int edit)
{
  g_autofree char *copy = write_site (code, change);
  SiteForm form = change->site.form;

  g_string_append_printf (junction->copies, "\n#line %d\n%stutor_edit == %d%s%s%s",
                          FIRST_EDIT_LINE + edit, is_of_statements (change) ? "if (" : "", edit,
                          forms[form].before_copy, copy, forms[form].after_copy);
}

static void
patch_junction (Patch *patch, const Code *code, const Junction *junction, int number)
{
  const Change *change = junction->first;
  Site site = change->site;
  int next_token = site.form == SITE_AFTER ? site.end - 1 : site.from;
  g_autofree char *choice =
    g_strdup_printf ("%stutor_at (%d)%s%s\n#line %d\n%s", forms[site.form].before_all, number,
                     is_of_statements (change) ? ") {" : " ? (", junction->copies->str,
                     code_at (code, next_token)->line, forms[site.form].before_original);

  if (!change_is_insertion (change))
    {
      patch_wrap (patch, site.from, site.end, choice, forms[site.form].after_original);
      return;
    }

  /* Braces would end the life of a variable. */
  gboolean has_braces = change->statement->kind != STATEMENT_DECLARATION;
  g_autofree char *before =
    g_strconcat (has_braces ? "{" : "", site.form == SITE_BEFORE ? choice : "", NULL);
  g_autofree char *after =
    g_strconcat (site.form == SITE_AFTER ? choice : "", has_braces ? "}" : "", NULL);

  patch_wrap (patch, site.from, site.end, before, after);
}

static GBytes *
write_source (Switchboard *self)
{
  const Code *code = self->list->syntax->code;
  g_autoptr (GArray) junctions = g_array_new (FALSE, FALSE, sizeof (Junction));
  g_autoptr (Patch) patch = patch_new (self->list->syntax);
  GString *source = g_string_new (NULL);

  for (int i = 0; i < (int) self->list->edits->len; i++)
    for (int k = 0; k < get_edit (self, i)->n_changes && !self->wirings[i].is_dropped; k++)
      {
        const Change *change = &get_edit (self, i)->changes[k];
        int site = find_junction (junctions, change);

        self->wirings[i].sites[k] = site;
        add_copy (code, &g_array_index (junctions, Junction, site), change, i);
      }
  self->n_sites = (int) junctions->len;
  patch_before (patch, 0, "\n#define TUTOR_SITES %d%s#line %d\n", self->n_sites, runtime,
                code_at (code, 0)->line);
  for (int i = 0; i < self->n_sites; i++)
    {
      Junction *junction = &g_array_index (junctions, Junction, i);

      patch_junction (patch, code, junction, i);
      g_string_free (junction->copies, TRUE);
    }
  patch_apply (patch, source);
  return g_string_free_to_bytes (source);
}

/* An error on a line of the student's own comes from the choice around it. */
static gboolean
is_to_blame (const Switchboard *self, int index, int line)
{
  const Edit *edit = get_edit (self, index);

  for (int k = 0; k < edit->n_changes; k++)
    if (code_at (self->list->syntax->code, edit->changes[k].site.from)->line == line)
      return TRUE;
  return line == FIRST_EDIT_LINE + index;
}

/* Returns how many were dropped. */
static int
drop_faulty_edits (Switchboard *self, const char *errors)
{
  g_autoptr (GRegex) regex = g_regex_new ("^program\\.\\w+:(\\d+):[\\d:]* +(error|required from)",
                                          G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int count = 0;

  for (g_regex_match (regex, errors, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *digits = g_match_info_fetch (match, 1);
      int line = (int) g_ascii_strtoll (digits, NULL, 10);

      for (int i = 0; i < (int) self->list->edits->len; i++)
        if (!self->wirings[i].is_dropped && is_to_blame (self, i, line))
          {
            self->wirings[i].is_dropped = TRUE;
            count++;
          }
    }
  return count;
}

/* A C++ program spends most of a short run on loading its libraries, unless it is linked
 * statically. Without optimization, C makes no code for an inline function unless it is told to. */
static Build *
build_once (Switchboard *self, gboolean is_static, GString *errors)
{
  const char *for_language = self->list->syntax->is_cpp ? "-fpermissive" : "-fgnu89-inline";
  const char *flags[] = { "-O0", "-w", for_language, is_static ? "-static" : NULL, NULL };
  g_autoptr (GBytes) source = write_source (self);
  BuildLog log = { .errors = errors };
  Build *build = inquiry_build (self->inquiry, source, (BuildOptions){ flags, .log = &log });

  g_debug ("%u edits built in %.2f s. %.600s", self->list->edits->len, log.seconds, errors->str);
  return build;
}

Switchboard *
switchboard_new (Inquiry *inquiry, const EditList *list)
{
  g_autoptr (Switchboard) self = g_new0 (Switchboard, 1);
  gboolean is_static = list->syntax->is_cpp;

  self->inquiry = inquiry;
  self->list = list;
  self->wirings = g_new0 (Wiring, list->edits->len);
  for (int i = 0; i < MOST_BUILDS && list->edits->len > 0; i++)
    {
      g_autoptr (GString) errors = g_string_new (NULL);

      self->build = build_once (self, is_static, errors);
      if (self->build != NULL)
        return g_steal_pointer (&self);

      int n_dropped = drop_faulty_edits (self, errors->str);

      if (n_dropped > 0)
        continue;
      if (!is_static)
        break;
      /* Not every system has the static libraries. */
      is_static = FALSE;
    }
  return NULL;
}

void
switchboard_free (Switchboard *self)
{
  g_clear_pointer (&self->build, build_free);
  g_free (self->wirings);
  g_free (self);
}

gboolean
switchboard_may_matter (const Switchboard *self, int edit, const char *reached)
{
  if (self->wirings[edit].is_dropped)
    return FALSE;
  for (int k = 0; k < get_edit (self, edit)->n_changes; k++)
    if (reached == NULL || reached[self->wirings[edit].sites[k]] == '1')
      return TRUE;
  return FALSE;
}

static char *
write_setting (const Switchboard *self, int edit, int most_steps)
{
  GString *setting = g_string_new (NULL);

  g_string_printf (setting, "TUTOR_EDIT=%d %d", edit, most_steps);
  for (int k = 0; edit != NO_EDIT && k < get_edit (self, edit)->n_changes; k++)
    g_string_append_printf (setting, " %d", self->wirings[edit].sites[k]);
  return g_string_free (setting, FALSE);
}

SwitchedRun
switchboard_run (const Switchboard *self, int edit, TestInput *input, int most_steps,
                 double seconds)
{
  g_autofree char *setting = write_setting (self, edit, most_steps);
  g_autoptr (Trial) trial =
    inquiry_run (self->inquiry, self->build, (const char *[]){ setting, NULL }, input, seconds);
  SwitchedRun result = { trial_get_outcome (trial) };

  if (trial == NULL)
    return result;
  result.seconds = trial->run->seconds;
  if (trial->run->end == PROCESS_EXITED && trial->run->status == OUT_OF_STEPS)
    result.outcome = OUTCOME_UNKNOWN;

  const char *report = strstr (trial->run->errors, "\ntutor-steps ");
  char *rest = NULL;

  if (report == NULL)
    return result;
  result.steps = (int) g_ascii_strtoll (report + strlen ("\ntutor-steps "), &rest, 10);
  if (*rest == ' ' && strspn (rest + 1, "01") == (gsize) self->n_sites)
    result.reached = g_strndup (rest + 1, self->n_sites);
  return result;
}
