#include "programs/testing/judge.h"

gpointer
judge_new (gsize size, const JudgeFunctions *functions)
{
  Judge *judge = g_atomic_rc_box_alloc0 (size);

  judge->functions = functions;
  return judge;
}

const Judge *
judge_ref (const Judge *judge)
{
  return g_atomic_rc_box_acquire ((gpointer) judge);
}

static void
clear_judge (gpointer data)
{
  Judge *judge = data;

  if (judge->functions->clear != NULL)
    judge->functions->clear (judge);
}

void
judge_unref (const Judge *judge)
{
  g_atomic_rc_box_release_full ((gpointer) judge, clear_judge);
}

GPtrArray *
judges_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) judge_unref);
}

gboolean
judge_is_same (const Judge *judge, const Judge *other)
{
  if (judge == NULL || other == NULL)
    return FALSE;
  return judge->functions == other->functions && g_str_equal (judge->id, other->id);
}

void
judge_session_fail (JudgeSession *session, GError *error)
{
  gboolean is_first = g_atomic_pointer_compare_and_exchange (&session->error, NULL, error);

  if (!is_first)
    g_error_free (error);
}
