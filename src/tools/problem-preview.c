#include "tools/problem-preview.h"

#include "judges/problem/authoring.h"
#include "judges/problem/language/description.h"

#include <string.h>

#define MOST_LINES 30
#define MOST_COLUMNS 60

static const int scales[N_PREVIEWS] = { 10, 35, 100 };

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t\r\n")] == '\0';
}

/* The top left corner of @input. */
static char *
cut_corner (const char *input)
{
  GString *corner = g_string_new (NULL);

  for (int line = 0; *input != '\0' && line < MOST_LINES; line++)
    {
      gsize length = strcspn (input, "\n");

      g_string_append_len (corner, input, (gssize) MIN (length, MOST_COLUMNS));
      g_string_append (corner, length > MOST_COLUMNS ? "…\n" : "\n");
      input += length + (input[length] == '\n');
    }
  if (*input != '\0')
    g_string_append (corner, "…");

  g_autofree char *text = g_string_free (corner, FALSE);

  return g_utf8_make_valid (g_strchomp (text), -1);
}

/* If the reference cannot be run, the sample alone still gives a draft. */
static void
make_draft (ProblemPreview *preview, GCancellable *cancellable)
{
  const char *const samples[] = { preview->sample, NULL };
  g_autoptr (Program) reference = NULL;

  if (is_blank (preview->sample))
    return;
  if (preview->reference != NULL)
    reference = program_load (preview->reference, &preview->reference_fault);
  if (reference != NULL)
    preview->description =
      problem_draft_description (samples, reference, cancellable, &preview->reference_fault);
  if (preview->description == NULL)
    preview->description =
      problem_draft_description (samples, NULL, cancellable, &preview->sample_fault);
}

void
problem_preview_make (ProblemPreview *preview, GCancellable *cancellable)
{
  if (preview->description == NULL)
    make_draft (preview, cancellable);
  if (preview->description == NULL || is_blank (preview->description))
    return;

  g_autoptr (Description) description =
    description_parse (preview->description, &preview->description_fault);

  if (description == NULL)
    return;
  preview->is_draft = description_is_draft (description);
  if (!is_blank (preview->sample))
    g_free (description_validate (description, preview->sample, &preview->sample_fault));
  for (guint32 i = 0; i < N_PREVIEWS && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (preview->seed * N_PREVIEWS + i);
      g_autofree char *input = description_draw (description, random, scales[i]);

      if (input != NULL)
        preview->inputs[i] = cut_corner (input);
    }
}

void
problem_preview_free (ProblemPreview *preview)
{
  g_free (preview->sample);
  g_free (preview->description);
  g_free (preview->reference);
  g_clear_error (&preview->sample_fault);
  g_clear_error (&preview->description_fault);
  g_clear_error (&preview->reference_fault);
  for (int i = 0; i < N_PREVIEWS; i++)
    g_free (preview->inputs[i]);
  g_free (preview);
}
