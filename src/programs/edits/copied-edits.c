/* Students copy a line for each direction, and a macro repeats its number wherever it is used. One
 * slip is then in several places, and to mend one of them may mend no input. These edits make the
 * same small change in all of those places. */
#include "programs/edits/kinds.h"

/* What must be the same, besides the change itself, for two places to count as copies. */
typedef enum
{
  LIKENESS_NONE,
  LIKENESS_BEFORE, /* the token before it, as the "<=" of "x <= n" */
  LIKENESS_AFTER,  /* the token after it, as the "n" of the same */
  N_LIKENESSES
} Likeness;

/* NULL for an edit that is not looked for in copies. Equal keys are the same pointer. */
static const char *
make_key (EditList *list, const Edit *edit, Likeness likeness)
{
  const Code *code = list->syntax->code;
  const Change *change = &edit->changes[0];
  const char *neighbor = "";

  if (!edit->kind->is_often_copied || edit->n_changes > 1)
    return NULL;
  /* Another name in any other places can just switch a piece of the program off. */
  if (g_ascii_isalpha (*change->text) && !code_is_any (code, change->from - 1, "< <= > >= == !="))
    return NULL;
  if (likeness != LIKENESS_NONE)
    neighbor = code_text (code, likeness == LIKENESS_BEFORE ? change->from - 1 : change->end);
  return edit_list_format (list, "%s\n%s\n%s", spell_tokens (list, change->from, change->end),
                           change->text, neighbor);
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  return ((const Change *) first)->from - ((const Change *) second)->from;
}

static void
join_copies (EditList *list, guint n_edits, Likeness likeness)
{
  g_autofree const char **keys = g_new (const char *, n_edits);

  for (guint i = 0; i < n_edits; i++)
    keys[i] = make_key (list, &g_array_index (list->edits, Edit, i), likeness);
  for (guint i = 0; i < n_edits; i++)
    {
      const char *key = keys[i];
      g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

      for (guint k = i; key != NULL && k < n_edits; k++)
        if (keys[k] == key)
          {
            g_array_append_val (changes, g_array_index (list->edits, Edit, k).changes[0]);
            keys[k] = NULL;
          }
      g_array_sort (changes, compare_places);
      if (changes->len > 1)
        edit_list_add_joined (list, &g_array_index (changes, Change, 0), (int) changes->len);
    }
}

void
repeat_in_copies (EditList *list)
{
  guint n_edits = list->edits->len;

  for (Likeness likeness = 0; likeness < N_LIKENESSES; likeness++)
    join_copies (list, n_edits, likeness);
}
